// A match in a list. The API gives an open table's in parts, each with the whole as its `evening`.

import { formatDateTime } from "../../kit/dates.js";
import { h } from "../../kit/dom.js";
import { list, nameOf, points, t } from "../../kit/i18n.js";
import { scorers } from "../../kit/scores.js";
import { url } from "../../kit/site.js";
import { nameElement } from "./format.js";

/** @import { MatchLine, MatchRecord } from "../../kit/server.js" */

/** @type {(match: MatchRecord) => string} What the matches that share an item of a list have in common. */
export const eveningOf = (match) => match.evening?.id ?? match.id;

/** @type {(line: MatchLine, me?: string) => boolean} */
export const isMine = (line, me) => !!me && (line.id === me || line.played_by.includes(me));

/** @type {(match: MatchRecord) => MatchLine[]} Of the whole match. */
export const linesOf = (match) => scorers((match.evening ?? match).lines);

/** @type {(match: MatchRecord, me?: string) => string} */
export function outcome(match, me) {
  const winners = linesOf(match).filter((line) => line.result === "won");
  let said = t("history.winners", { names: list(winners.map(nameOf)), count: winners.length });
  if (!winners.length) said = t(`history.status.${(match.evening ?? match).status}`);
  if (winners.length === 1 && isMine(winners[0], me)) said = t("history.you_won");
  return match.practice ? `${t("history.practice_mark")} · ${said}` : said;
}

/** @type {(match: MatchRecord, me?: string) => HTMLElement} */
export function matchItem(match, me) {
  const { id, status, started_at } = match.evening ?? match;
  const totals = linesOf(match).map((line) =>
    h(
      "span",
      { class: line.result === "won" ? "chip winner" : "chip" },
      nameElement(line),
      line.rounds > 0 && [" ", h("b", {}, points(line.points))],
    ),
  );
  const title = outcome(match, me);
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
  return h("li", { class: "panel", "data-match": id, "data-status": status }, link);
}
