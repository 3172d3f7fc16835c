// The ways to tell the player something: to a screen reader, in passing, or in a dialog.
import { closeOnBack } from "./back.js";
import { all, button, h, icon } from "./dom.js";
import { t } from "./i18n.js";

/** @typedef {import("./dom.js").Child} Child */

const DOUBLE_TAP_MS = 400;
export const CROSS = "M6 6l12 12M18 6 6 18";

// While a dialog is open the rest of the page is inert: not heard, and drawn beneath it.
const topLayer = () => all(document, "dialog[open]").at(-1) ?? document.body;
const voice = () => h("div", { class: "unseen voice", role: "log", "aria-live": "polite" });
document.body.append(voice());

/** Has a screen reader say this, after whatever it is saying. */
export function announce(/** @type {string} */ text) {
  const log = topLayer().querySelector(":scope > .voice");
  log?.append(h("p", {}, text));
  if (log && log.children.length > 8) log.firstChild?.remove();
}

/** @type {{log?: (text: string) => void, decision?: HTMLElement}} What a table on show adds. */
export const atTable = {};

/** Puts the table's timed decision in the top dialog, where it can be seen and pressed. */
export function raiseDecision() {
  const { decision } = atTable;
  const box = all(document, "dialog[open]").at(-1);
  if (!box) decision?.remove();
  else if (decision && decision.parentNode !== box) box.append(decision);
  if (!box || !decision) return;
  // The room stays when the decision goes, so that nothing moves under a finger twice.
  box.classList.add("deciding");
  box.style.setProperty("--decision", `${decision.offsetHeight}px`);
}

/** Tells the player something: in the table's log if there is one, and else for a few seconds. */
export function toast(/** @type {string} */ text) {
  atTable.log?.(text);
  if (!atTable.log || isCovered()) flash(text);
}

/** Whether a dialog hides the page. */
export const isCovered = () => topLayer() !== document.body;

/** Shows a line for a few seconds, above whatever is open. */
export function flash(/** @type {string} */ text) {
  document.querySelector(".toast")?.remove();
  const line = topLayer().appendChild(h("p", { class: "toast", role: "alert" }, text));
  setTimeout(() => line.remove(), 2500 + 45 * text.length);
}

/** @type {MouseEvent | undefined} */
let lastTap;
addEventListener(
  "click",
  (event) => {
    lastTap = event;
  },
  true,
);

/** Whether the code that is running was set off by a tap or a key. */
export const isAnsweringTap = () => Boolean(lastTap?.eventPhase);

/** Covers the spot just tapped for a moment, so that a second tap misses what appears there. */
export function absorbDoubleTap() {
  if (!lastTap?.detail || performance.now() - lastTap.timeStamp > DOUBLE_TAP_MS) return;
  const shield = topLayer().appendChild(h("div", { class: "shield" }));
  Object.assign(shield.style, { left: `${lastTap.clientX}px`, top: `${lastTap.clientY}px` });
  shield.onmousedown = (event) => event.preventDefault();
  setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}

/**
 * Opens a modal dialog, which Back closes, and which then leaves the page.
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function dialog(title, ...content) {
  const close = () => box.close();
  const cross = { class: "button plain", "aria-label": t("kit.close") };
  /** @type {HTMLDialogElement} */
  const box = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "head" }, h("h2", {}, title), button(icon(CROSS), close, cross)),
    h("div", { class: "body stack scroller" }, ...content),
    voice(),
  );
  const forget = closeOnBack(close);
  // Not left to the close event, which on a slow phone may come after the second tap.
  box.close = () => {
    HTMLDialogElement.prototype.close.call(box);
    forget();
    absorbDoubleTap();
  };
  box.addEventListener("close", () => {
    forget();
    box.remove();
    raiseDecision();
  });
  box.addEventListener("click", (event) => event.target === box && close());
  document.body.appendChild(box).showModal();
  if (!box.querySelector("[autofocus]")) all(box, ".primary")[0]?.focus({ preventScroll: true });
  raiseDecision();
  absorbDoubleTap();
  return box;
}

/** @typedef {(question: string, yes: string, detail?: Child) => Promise<boolean>} Question */

/** @type {(isAdvised: boolean) => Question} The gold goes to the answer that is advised. */
const asking = (isAdvised) => (question, yes, detail) =>
  new Promise((resolve) => {
    const answer = (/** @type {boolean} */ agreed) => () => {
      box.close();
      resolve(agreed);
    };
    const look = (/** @type {boolean} */ isGold) => (isGold ? "button primary" : "button");
    const no = button(t("kit.cancel"), answer(false), { class: look(!isAdvised), autofocus: true });
    const buttons = [no, button(yes, answer(true), { class: look(isAdvised) })];
    const box = dialog(question, detail, h("div", { class: "row even" }, buttons));
    box.addEventListener("close", () => resolve(false));
  });

/** Asks before doing something. `yes` names the deed: "Remove Ada", not "OK". */
export const confirm = asking(true);

/** Asks before a move that loses something, so the gold is on Cancel. */
export const warn = asking(false);
