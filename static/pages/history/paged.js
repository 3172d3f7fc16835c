import { all, button, fill, h, set } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { announce } from "../../kit/notify.js";
import { api } from "../../kit/site.js";
import { retryNotice } from "./loading.js";

/**
 * A list that grows by a page at a time. The browser's history notes how far it had grown and been
 * scrolled when one of its links was followed, so that Back returns to the same place.
 * @template {{id: string}} Item
 * @param {HTMLElement} root
 * @param {string} path
 * @param {(item: Item) => HTMLElement} draw
 * @param {(item: Item) => string} [keyOf] Of items with one key, only the first is drawn.
 * @returns {(filters: Record<string, string>, empty: string) => Promise<void>} Starts it afresh.
 */
export function pagedList(root, path, draw, keyOf = (item) => item.id) {
  const list = h("ul", { class: "items stack" });
  const foot = h("div", { class: "stack" }, h("p", { class: "soft" }, t("history.loading")));
  fill(root, list, foot);
  const drawn = new Set();
  const isNew = (/** @type {Item} */ item) => !drawn.has(keyOf(item)) && drawn.add(keyOf(item));
  let [latest, pages] = [0, 0];
  /** @type {{pages: number, scrolled: number} | undefined} */
  let place = history.state?.[root.id];
  list.onclick = () => {
    const here = { pages, scrolled: scrollY };
    history.replaceState({ ...history.state, [root.id]: here }, "");
  };

  /** @type {(filters: Record<string, string>, empty: string, cursor?: string) => Promise<void>} */
  async function show(filters, empty, cursor = "") {
    const request = ++latest;
    if (!cursor && request > 1) place = undefined;
    set(root, { "aria-busy": true });
    const page = await api(`${path}?${new URLSearchParams({ ...filters, cursor })}`).catch(
      (error) => ({ error, items: [] }),
    );
    // A slow answer must not replace that to a later question.
    if (request !== latest) return;
    set(root, { "aria-busy": false });
    if (!cursor) {
      fill(list);
      drawn.clear();
      pages = 0;
    }
    /** @type {HTMLElement[]} */
    const items = page.items.filter(isNew).map(draw);
    list.append(...items);
    if (!page.error) pages++;
    if (page.next && (!items.length || pages < (place?.pages ?? 0))) {
      return show(filters, empty, page.next);
    }
    const from = (/** @type {string} */ next) => () => show(filters, empty, next);
    if (page.error) fill(foot, retryNotice(page.error, from(cursor)));
    else if (page.next) fill(foot, button(t("history.more"), from(page.next)));
    else fill(foot, !list.children.length && h("p", { class: "panel soft" }, empty));
    if (place) scrollTo(0, place.scrolled);
    else if (cursor && items.length) all(items[0], "a")[0]?.focus();
    place = undefined;
    if (!page.error && Object.values(filters).some(Boolean)) {
      announce(t("history.found", { count: list.children.length }));
    }
  }
  return show;
}
