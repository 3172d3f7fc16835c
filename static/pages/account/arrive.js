// Signs this device in with a transfer link, a recovery code or another device's approval.

import { onPress, toastIfRefused } from "../../kit/actions.js";
import { formatDate } from "../../kit/dates.js";
import { all, byId, fill, h, slowButton } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { loadPhrases, refusalReason, t } from "../../kit/i18n.js";
import { api, recall, remember, url } from "../../kit/site.js";

/** @import { PassInfo, Side } from "../../kit/server.js" */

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

/** @type {(phrase: string, name: string, side: Side, colour: number) => HTMLElement} */
const card = (phrase, name, { face, matches, last_played }, colour) =>
  h(
    "li",
    {},
    h("small", {}, t(phrase)),
    avatar({ name, face, colour }),
    h("bdi", {}, name),
    t("identity.matches", { count: matches }),
    last_played && h("small", {}, t("identity.last_played", { date: formatDate(last_played) })),
  );

/** @type {(code: string, owner: PassInfo) => void} */
function offer(code, owner) {
  const names = { name: owner.name };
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
  } else if (owner.sides) {
    // Both are often called the same, so the words go by where each one is.
    const [mine, theirs] = owner.sides;
    content = [
      h("h2", {}, t("identity.two")),
      h(
        "ul",
        { class: "sides" },
        card("identity.side.here", here.name ?? "", mine, 3),
        card("identity.side.arriving", owner.name, theirs, 0),
      ),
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
