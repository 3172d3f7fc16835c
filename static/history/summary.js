// A match in a list.
import { h } from "../kit/dom.js";
import { list, nameOf, t } from "../kit/i18n.js";
import { url } from "../kit/site.js";
import { formatDateTime, formatNumber, nameElement } from "./format.js";

/** @import { Json } from "../kit/types.js" */

/** @type {(match: Json, me?: string) => Json | undefined} The seat that a player has, or last had. */
export function seatOf({ players, handovers }, me) {
  const mine = (/** @type {Json} */ person) => Boolean(me) && person.id === me;
  const given = handovers.find((/** @type {Json} */ change) => mine(change.former));
  return players.find(mine) ?? players[given?.seat];
}

/** @type {(match: Json, me?: string) => string} */
export function outcome({ status, winners, players }, me) {
  if (status !== "finished") return t(`history.status.${status}`);
  if (me && winners.length === 1 && players[winners[0]].id === me) return t("history.you_won");
  const names = list(winners.map((/** @type {number} */ seat) => nameOf(players[seat])));
  return t("history.winners", { names, count: winners.length });
}

/** @type {(match: Json, me?: string) => HTMLElement} */
export function matchItem(match, me) {
  /** @type {Json[]} */
  const best = [...match.players].sort((a, b) => match.totals[b.seat] - match.totals[a.seat]);
  const totals = best.map((player) =>
    h(
      "span",
      { class: match.winners.includes(player.seat) ? "chip winner" : "chip" },
      nameElement(/** @type {any} */ (player)),
      match.scores.length > 0 && [" ", h("b", {}, formatNumber(match.totals[player.seat]))],
    ),
  );
  const kind = t(`game.${match.game}`);
  const link = h(
    "a",
    { class: "stack", href: url(`/m/${match.id}`) },
    h("span", { class: "row" }, h("b", { class: "grow" }, outcome(match, me)), " ", kind),
    h("span", { class: "row" }, totals),
    h(
      "span",
      { class: "row soft" },
      h("time", { class: "grow", datetime: match.started_at }, formatDateTime(match.started_at)),
      match.with_bots && t("history.with_bots"),
    ),
  );
  return h("li", { class: "panel", "data-match": match.id, "data-status": match.status }, link);
}
