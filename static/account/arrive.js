// Signs this device in with a transfer link or a recovery code.

import { onPress, toastIfRefused } from "../kit/actions.js";
import { byId, fill, h, slowButton } from "../kit/dom.js";
import { loadPhrases, refusalReason, t } from "../kit/i18n.js";
import { api, url } from "../kit/site.js";

const here = byId("arrival").dataset;
const field = /** @type {HTMLInputElement} */ (byId("code"));

/** @type {(code: string, owner: {id: string, name: string}) => void} */
function offer(code, owner) {
  const names = { name: owner.name, here: here.name ?? "" };
  const say = (/** @type {string} */ phrase, look = "") =>
    h("p", { class: look }, t(phrase, names));
  /** @type {(phrase: string, merge: boolean | undefined, look: string) => HTMLElement} */
  const choice = (phrase, merge, look) => {
    const use = async () => {
      await api("/api/passes/use", { body: { code, merge } });
      location.replace(url("/me"));
    };
    return slowButton(t(phrase, names), () => toastIfRefused(use), { class: `button ${look}` });
  };
  let content = [say("identity.offer"), choice("identity.go_on", undefined, "primary")];
  if (here.id === owner.id) content = [say("identity.same")];
  else if (here.id) {
    content = [
      say("identity.two"),
      choice("identity.merge", true, "primary"),
      say("identity.merge_about", "soft"),
      choice("identity.switch", false, ""),
      say("identity.switch_about", "soft"),
    ];
  }
  fill(byId("offer"), content);
  [byId("entry").hidden, byId("offer").hidden] = [true, false];
  byId("offer").focus();
}

async function check() {
  const code = field.value;
  try {
    offer(code, await api("/api/passes/check", { body: { code } }));
  } catch (error) {
    fill(byId("refusal"), refusalReason(error));
    [byId("refusal").hidden, byId("entry").hidden, byId("offer").hidden] = [false, false, true];
  }
}

// The fragment stays in the address, for a chat app's "Open in browser".
function followLink() {
  if (!location.pathname.endsWith("/arrive") || !location.hash) return;
  field.value = location.hash.slice(1);
  check();
}

loadPhrases("account").then(() => {
  onPress(byId("entry"), check);
  addEventListener("hashchange", followLink);
  followLink();
});
