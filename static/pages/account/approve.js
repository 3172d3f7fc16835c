// Another browser asks to be me, and I pick the number that it shows.

import { toastIfRefused } from "../../kit/actions.js";
import { h, slowButton } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog, toast } from "../../kit/notify.js";
import { api } from "../../kit/site.js";
import { loadAccountKit, showStrip } from "./strip.js";

/** @typedef {{id: string, numbers: number[]}} SignInRequest */

/** @type {SignInRequest[]} */
let waiting = [];
/** Those that have been answered or put aside here. */
const done = new Set();
/** @type {HTMLElement | undefined} */
let strip;

/** Takes all the requests that wait for me, latest first. */
export async function showSignInRequests(/** @type {SignInRequest[]} */ requests) {
  waiting = requests;
  await loadAccountKit();
  draw();
}

function draw() {
  const open = waiting.filter(({ id }) => !done.has(id));
  strip?.remove();
  if (!open.length) return;
  const action = { label: t("identity.asked_look"), press: () => choose(open[0]) };
  strip = showStrip(t("identity.asked"), action, () => {
    for (const { id } of open) done.add(id);
  });
  // A stranger can cause it, so it must not move the cards under a finger.
  strip.classList.add("over");
}

function choose(/** @type {SignInRequest} */ { id, numbers }) {
  const answer = (/** @type {number | null} */ number) => () =>
    toastIfRefused(async () => {
      const path = `/api/players/me/sign-in-requests/${id}`;
      const { status } = await api(path, { method: "PUT", body: { number } });
      done.add(id);
      box.close();
      draw();
      toast(t(`identity.answered.${status}`));
    });
  const choices = numbers.map((number) =>
    slowButton(number, answer(number), { class: "button number" }),
  );
  const box = dialog(
    t("identity.asked_title"),
    h("p", {}, t("identity.asked_how")),
    h("div", { class: "row even" }, choices),
    h("p", { class: "soft" }, t("identity.asked_warning")),
    slowButton(t("identity.not_me"), answer(null), { autofocus: true }),
  );
}
