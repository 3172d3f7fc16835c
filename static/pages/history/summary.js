// A match in a list. The API gives an open table's in parts, each with the whole as its `evening`.

import { formatDateTime } from "../../kit/dates.js";
import { h } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { list, nameOf, points, t } from "../../kit/i18n.js";
import { margin, scorers } from "../../kit/scores.js";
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

export const scoreChip = (/** @type {MatchLine} */ line) =>
  h(
    "span",
    { class: line.result === "won" ? "chip winner" : "chip" },
    avatar(line),
    nameElement(line),
    line.rounds > 0 && [" ", h("b", {}, points(line.points))],
  );

/** @type {(match: MatchRecord, me?: string) => HTMLElement} */
export function matchItem(match, me) {
  const { id, status, started_at } = match.evening ?? match;
  const lines = linesOf(match);
  const face = lines[0]?.result === "won" && avatar(lines[0]);
  const lead = margin(lines);
  const link = h(
    "a",
    { class: "stack played", href: url(`/m/${id}`) },
    h("span", { class: "swatch cloth dyed", "data-game": match.game }, face),
    h("span", {}, h("b", {}, outcome(match, me)), " ", lead && h("small", {}, lead)),
    h("span", { class: "row" }, lines.map(scoreChip)),
    h(
      "span",
      { class: "row soft" },
      h("span", {}, t(`game.${match.game}`)),
      h("time", { datetime: started_at }, formatDateTime(started_at)),
      match.with_bots && h("span", {}, t("history.with_bots")),
      match.real_cards && h("span", {}, t("history.real_cards")),
    ),
  );
  return h("li", { class: "panel", "data-match": id, "data-status": status }, link);
}
