// Names and tables, as the history pages show them.
import { h } from "../../kit/dom.js";
import { nameOf } from "../../kit/i18n.js";

/** @import { Child } from "../../kit/dom.js" */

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
