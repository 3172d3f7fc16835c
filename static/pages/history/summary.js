// A match in a list, or an evening: the chain of matches that an open table played.

import { formatDateTime } from "../../kit/dates.js";
import { h } from "../../kit/dom.js";
import { list, nameOf, points, t } from "../../kit/i18n.js";
import { url } from "../../kit/site.js";
import { isMine } from "../../room/tally/credit.js";
import { nameElement } from "./format.js";

/** @import { Json } from "../../kit/types.js" */

/** @type {(match: Json) => string} What the matches that share an item of a list have in common. */
export const eveningOf = (match) => match.evening?.id ?? match.id;

/** @type {(match: Json) => any[]} Not those who came and went without finishing a round. */
export const linesOf = (match) =>
  match.lines.filter((/** @type {Json} */ line) => line.rounds || line.result !== "replaced");

/** @type {(match: Json, me?: string) => string} */
export function outcome(match, me) {
  const winners = linesOf(match).filter((line) => line.result === "won");
  // A finished match has none if its winner held two seats, and the other one counts.
  if (!winners.length) return t(`history.status.${match.status}`);
  if (winners.length === 1 && isMine(winners[0], me)) return t("history.you_won");
  return t("history.winners", { names: list(winners.map(nameOf)), count: winners.length });
}

export function eveningTitle(/** @type {Json} */ { matches, playing }) {
  const count = matches.reduce(
    (/** @type {number} */ sum, /** @type {Json} */ part) => sum + part.rounds,
    0,
  );
  return playing ? t("history.status.playing") : t("history.evening", { count });
}

/** @type {(match: Json, me?: string) => HTMLElement} */
export function matchItem(match, me) {
  const { evening } = match;
  const { id, started_at } = evening ?? match;
  /** @type {any[]} */
  const lines = evening?.lines ?? linesOf(match);
  const totals = lines.map((line) =>
    h(
      "span",
      { class: line.result === "won" ? "chip winner" : "chip" },
      nameElement(line),
      line.rounds > 0 && [" ", h("b", {}, points(line.points))],
    ),
  );
  const title = evening ? eveningTitle(evening) : outcome(match, me);
  const link = h(
    "a",
    { class: "stack", href: url(`/m/${id}`) },
    h("span", { class: "row" }, h("b", { class: "grow" }, title), " ", t(`game.${match.game}`)),
    h("span", { class: "row" }, totals),
    h(
      "span",
      { class: "row soft" },
      h("time", { class: "grow", datetime: started_at }, formatDateTime(started_at)),
      match.with_bots && t("history.with_bots"),
    ),
  );
  return h("li", { class: "panel", "data-match": id, "data-status": match.status }, link);
}
