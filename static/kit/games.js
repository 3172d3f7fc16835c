import { h } from "./dom.js";
import { describeRules } from "./house-rules.js";
import { loadPhrases } from "./i18n.js";
import { asset, notLoaded } from "./site.js";

/**
 * Loads a game's folder: its table.js, table.css and phrases.
 * @param {string} id
 * @returns {Promise<import("./types.js").Game>}
 */
export async function loadGame(id) {
  const [game] = await Promise.all([
    import(`../games/${id}/table.js`),
    loadPhrases(`games/${id}`),
    loadStyle("kit/table.css"),
    loadStyle(`games/${id}/table.css`),
  ]).catch(notLoaded);
  return { ...game, describeRules: (rules) => describeRules(game.houseRules, rules) };
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** Adds a stylesheet from static/ to the page, once. */
export function loadStyle(/** @type {string} */ path) {
  const href = asset(path);
  if (!styles.has(href) && ![...document.styleSheets].some((sheet) => sheet.href === href)) {
    const loaded = new Promise((onload, onerror) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
    styles.set(href, loaded);
  }
  return styles.get(href);
}
