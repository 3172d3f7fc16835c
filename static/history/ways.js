// What the pages of history do alike.
import { busy, button, copyFrom, fill, h } from "../kit/dom.js";
import { dialog, toast } from "../kit/speak.js";
import { nameOf, reason, t } from "../kit/words.js";

/** @import { Child } from "../kit/dom.js" */

const { lang } = document.documentElement;
// English is written many ways, and the browser knows its reader's.
const locale = navigator.language.startsWith(lang) ? navigator.language : lang;

export const figure = (/** @type {number} */ n) =>
  n.toLocaleString(locale, { maximumFractionDigits: 1 }).replace("-", "−");

export const day = (/** @type {string} */ time) =>
  new Date(time).toLocaleDateString(locale, { dateStyle: "medium" });

export const moment = (/** @type {string} */ time) =>
  new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

export const named = (/** @type {{name: string | null}} */ player) => h("bdi", {}, nameOf(player));

/** @type {(label: string, headings: Child[], rows: HTMLElement[]) => HTMLElement} */
export function sheet(label, headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "div",
    { class: "scroller", role: "group", tabindex: 0, "aria-label": label },
    h("table", { class: "sheet" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
  );
}

/** Does something that waits on the server, and shows its refusal. */
export const attempt = (/** @type {() => Promise<unknown>} */ work) =>
  work().catch((error) => toast(reason(error)));

/** @type {(control: HTMLElement, work: () => Promise<unknown>) => void} For a template's button. */
export function onPress(control, work) {
  control.addEventListener(control instanceof HTMLFormElement ? "submit" : "click", (event) => {
    event.preventDefault();
    busy(control.querySelector("button") ?? control, () => attempt(work));
  });
}

/** @type {(error: unknown, again: () => unknown) => HTMLElement} */
export const failure = (error, again) =>
  h(
    "div",
    { class: "row" },
    h("p", { class: "error grow", role: "alert" }, reason(error)),
    button(t("history.try_again"), again),
  );

/** @type {(root: HTMLElement, content: () => Promise<Child | Child[]>) => Promise<void>} */
export async function load(root, content) {
  fill(root, h("p", { class: "soft" }, t("history.loading")));
  fill(root, await content().catch((error) => failure(error, () => load(root, content))));
}

/** @type {(label: string, text: string) => HTMLElement} Text in a field, with a Copy button. */
export function copyable(label, text) {
  const field = h("input", { class: "grow", readonly: true, value: text, "aria-label": label });
  const copy = async () =>
    toast(t((await copyFrom(field)) ? "history.copied" : "history.copy_by_hand"));
  return h("div", { class: "row" }, field, button(t("history.copy"), copy));
}

/** @type {(title: string, link: string) => void} */
export function offerLink(title, link) {
  const about = h("p", { class: "soft" }, t("history.link_about"));
  dialog(title, copyable(t("history.link"), link), about);
}
