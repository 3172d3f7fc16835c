// A line at the top of the page, for a question or a notice. It covers none of the game.

import { button, h, icon } from "../../kit/dom.js";
import { loadStyle } from "../../kit/games.js";
import { loadPhrases, t } from "../../kit/i18n.js";
import { announce, CROSS } from "../../kit/notify.js";

/** Loads this folder's phrases and styles into a page that did not come with them. */
export const loadAccountKit = () =>
  Promise.all([loadStyle("pages/account/account.css"), loadPhrases("pages/account")]);

/**
 * @param {string} question
 * @param {{label: string, press: () => unknown} | undefined} action
 * @param {() => unknown} dismissed
 */
export function showStrip(question, action, dismissed) {
  const dismiss = () => {
    strip.remove();
    dismissed();
  };
  /** @type {HTMLElement} */
  const strip = h(
    "aside",
    { class: "top-strip", "aria-label": question },
    h("p", {}, question),
    action && button(action.label, action.press),
    button(icon(CROSS), dismiss, { class: "button plain", "aria-label": t("kit.close") }),
  );
  const bar = /** @type {HTMLElement} */ (document.querySelector(".bar"));
  // The two share one row of the table's grid.
  if (bar.parentNode === document.body) document.body.insertBefore(h("div"), bar).append(bar);
  bar.before(strip);
  announce(question);
  return strip;
}
