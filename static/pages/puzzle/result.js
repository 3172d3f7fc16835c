// How a puzzle went: in words, for friends, and as a line to share.

import { button, h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";

/** @import { PuzzleResult, Solver } from "../../kit/server.js" */

// More would wrap in a chat.
const MOST_SQUARES = 9;

const outcomeOf = (/** @type {Pick<PuzzleResult, "outcome" | "tries">} */ { outcome, tries }) =>
  t(`puzzle.${outcome}`, { count: tries });

/** @type {(result: PuzzleResult, isDaily: boolean) => string} */
export const summary = (result, isDaily) =>
  [outcomeOf(result), isDaily && result.streak && t("puzzle.streak", { count: result.streak })]
    .filter(Boolean)
    .join(" ");

/** @type {(title: string, result: PuzzleResult) => string} It names no card and no move. */
export function lineToShare(title, result) {
  const squares = `${"🟥".repeat(Math.min(result.tries - 1, MOST_SQUARES))}🟩`;
  return `${title}\n${squares} ${summary(result, true)}`;
}

export function friendsButton(/** @type {Solver[]} */ friends) {
  const row = (/** @type {Solver} */ friend) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", { translate: "no" }, friend.name)),
      h("td", {}, outcomeOf(friend)),
    );
  const open = () =>
    dialog(t("puzzle.friends"), h("table", { class: "solvers" }, h("tbody", {}, friends.map(row))));
  return friends.length > 0 && button(t("puzzle.friends"), open);
}
