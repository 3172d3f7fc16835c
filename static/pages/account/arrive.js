// Signs this device in with a transfer link, a recovery code or another device's approval.

import { onPress, toastIfRefused } from "../../kit/actions.js";
import { all, byId, fill, h, slowButton } from "../../kit/dom.js";
import { loadPhrases, refusalReason, t } from "../../kit/i18n.js";
import { api, recall, remember, url } from "../../kit/site.js";

const here = byId("arrival").dataset;
const field = /** @type {HTMLInputElement} */ (byId("code"));
const onward = url(here.room ? `/r/${here.room}` : "/me");

// With the same key a transfer works again, if its answer was lost. It outlasts a reload.
const key = recall("arrivalKey") ?? crypto.getRandomValues(new Uint32Array(5)).join("-");
remember("arrivalKey", key);

/** @type {(code: string, merge?: boolean) => Promise<void>} */
async function use(code, merge) {
  await api("/api/passes/use", { body: { code, key, merge } });
  for (const spent of ["arrivalKey", "asked"]) remember(spent, null);
  location.replace(onward);
}

function showOffer(/** @type {boolean} */ isShown) {
  for (const way of all(document, "[data-way]")) way.hidden = isShown;
  byId("offer").hidden = !isShown;
}

/** @type {(code: string, owner: {id: string, name: string}) => void} */
function offer(code, owner) {
  const names = { name: owner.name, here: here.name ?? "" };
  const say = (/** @type {string} */ phrase, look = "") =>
    h("p", { class: look }, t(phrase, names));
  /** @type {(phrase: string, merge: boolean | undefined, look: string) => HTMLElement} */
  const choice = (phrase, merge, look) => {
    const press = () => toastIfRefused(() => use(code, merge));
    return slowButton(t(phrase, names), press, { class: `button ${look}` });
  };
  let content = [say("identity.offer"), choice("identity.go_on", undefined, "primary")];
  if (here.id === owner.id) {
    content = [
      say("identity.same"),
      h("a", { class: "button", href: onward }, t("identity.check")),
    ];
  } else if (here.id) {
    content = [
      say("identity.two"),
      choice("identity.merge", true, "primary"),
      say("identity.merge_about", "soft"),
      choice("identity.switch", false, ""),
      say("identity.switch_about", "soft"),
    ];
  }
  fill(byId("offer"), content);
  showOffer(true);
  byId("offer").focus();
}

async function check(code = field.value) {
  try {
    offer(code, await api("/api/passes/check", { body: { code, key } }));
  } catch (error) {
    fill(byId("refusal"), refusalReason(error));
    byId("refusal").hidden = false;
    showOffer(false);
  }
}

// The fragment stays in the address, for a chat app's "Open in browser".
function followLink() {
  if (!location.pathname.endsWith("/arrive") || !location.hash) return;
  field.value = location.hash.slice(1);
  check();
}

function approved(/** @type {string} */ code) {
  // Someone who is signed in has a choice to make. After a failure the offer is the way to retry.
  return here.id ? check(code) : use(code).catch(() => check(code));
}

loadPhrases("pages/account").then(async () => {
  onPress(byId("entry"), check);
  addEventListener("hashchange", followLink);
  followLink();
  if (here.room) (await import("./ask.js")).offerMembers(here.room, here.id, approved);
});
