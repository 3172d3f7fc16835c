// Numbers, dates, names and tables, as the history pages show them.
import { h } from "../kit/dom.js";
import { nameOf } from "../kit/i18n.js";

/** @import { Child } from "../kit/dom.js" */

const { lang } = document.documentElement;
// English is written many ways, and the browser knows its reader's.
const locale = navigator.language.startsWith(lang) ? navigator.language : lang;

export const formatNumber = (/** @type {number} */ n) =>
  n.toLocaleString(locale, { maximumFractionDigits: 1 }).replace("-", "−");

export const formatDate = (/** @type {string} */ time) =>
  new Date(time).toLocaleDateString(locale, { dateStyle: "medium" });

export const formatDateTime = (/** @type {string} */ time) =>
  new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

export const nameElement = (/** @type {{name: string | null}} */ player) =>
  h("bdi", {}, nameOf(player));

/** @type {(label: string, headings: Child[], rows: HTMLElement[]) => HTMLElement} */
export function dataTable(label, headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "div",
    { class: "scroller", role: "group", tabindex: 0, "aria-label": label },
    h("table", { class: "sheet" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
  );
}
