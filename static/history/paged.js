import { all, button, fill, h, set } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { announce } from "../kit/notify.js";
import { api } from "../kit/site.js";
import { retryNotice } from "./loading.js";

/** @import { Json } from "../kit/types.js" */

/**
 * A list that grows by a page at a time.
 * @param {HTMLElement} root
 * @param {string} path
 * @param {(item: Json) => HTMLElement} draw
 * @returns {(filters: Record<string, string>, empty: string) => Promise<void>} Starts it afresh.
 */
export function pagedList(root, path, draw) {
  const list = h("ul", { class: "items stack" });
  const foot = h("div", { class: "stack" }, h("p", { class: "soft" }, t("history.loading")));
  fill(root, list, foot);
  let latest = 0;

  /** @type {(filters: Record<string, string>, empty: string, cursor?: string) => Promise<void>} */
  async function show(filters, empty, cursor = "") {
    const request = ++latest;
    set(root, { "aria-busy": true });
    const page = await api(`${path}?${new URLSearchParams({ ...filters, cursor })}`).catch(
      (error) => ({ error, items: [] }),
    );
    // A slow answer must not replace that to a later question.
    if (request !== latest) return;
    set(root, { "aria-busy": false });
    /** @type {HTMLElement[]} */
    const items = page.items.map(draw);
    if (!cursor) fill(list);
    list.append(...items);
    if (cursor && items.length) all(items[0], "a")[0]?.focus();
    const from = (/** @type {string} */ next) => () => show(filters, empty, next);
    if (page.error) fill(foot, retryNotice(page.error, from(cursor)));
    else if (page.next) fill(foot, button(t("history.more"), from(page.next)));
    else fill(foot, !list.children.length && h("p", { class: "panel soft" }, empty));
    if (!page.error && Object.values(filters).some(Boolean)) {
      announce(t("history.found", { count: list.children.length }));
    }
  }
  return show;
}
