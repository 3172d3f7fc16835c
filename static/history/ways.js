// What the pages of history do alike.
import { button, fill, h } from "../kit/dom.js";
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

/** A listener that does one thing at a time, and shows the server's refusal. */
export function attempt(/** @type {() => Promise<unknown>} */ action) {
  let busy = false;
  return async (/** @type {Event | undefined} */ event = undefined) => {
    event?.preventDefault();
    if (busy) return;
    busy = true;
    await action().catch((error) => toast(reason(error)));
    busy = false;
  };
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
  async function copy() {
    field.select();
    // Plain HTTP has only the older way.
    const copied = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    toast(t(copied ? "history.copied" : "history.copy_by_hand"));
  }
  return h("div", { class: "row" }, field, button(t("history.copy"), copy));
}

/** @type {(title: string, link: string) => void} */
export function offerLink(title, link) {
  const about = h("p", { class: "soft" }, t("history.link_about"));
  dialog(title, copyable(t("history.link"), link), about);
}
