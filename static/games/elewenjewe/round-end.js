// How a round ended: on the table, and on the score sheet.

import { h } from "../../kit/dom.js";
import { list, nameOf, signed, t } from "../../kit/i18n.js";
import { personTable } from "../../kit/scores.js";
import { captioned, lastTurns, turnElement } from "./recent.js";

/** @import { Game, Json, TableState } from "../../kit/types.js" */

const HEADINGS = ["scores.player", "elewenjewe.cards", "elewenjewe.score"];

/**
 * The round that has just ended, in place of the next one's cut for as long as nobody can cut.
 * @type {(state: TableState) => TableState}
 */
export function withEnding(state) {
  const { view, readOnly } = state;
  if (!readOnly || view.phase !== "cut" || !view.last_round?.details) return state;
  const { table, captured_counts, penalties, dealer } = view.last_round.details;
  const ended = { phase: "ended", waiting_on: [], stock_count: 0, captured: null };
  const shown = { ...view, ...ended, table, captured_counts, penalties, dealer };
  return { ...state, view: shown, clock: null };
}

function chargeElement(/** @type {Json} */ { reason, points, cards }) {
  const costs = [
    cards && t("elewenjewe.cards_paid", { count: cards }),
    points && t("elewenjewe.points_lost", { count: points }),
  ].filter(Boolean);
  const cost = list(costs) || t("elewenjewe.warning");
  return h("small", { class: "charge" }, t(`elewenjewe.charge.${reason}`, { cost }));
}

/** @type {Game["roundDetails"]} */
export function roundDetails(lastRound, players) {
  const { captured_counts, scores, table, aside_count } = lastRound.details;
  /** @type {Json[]} */
  const charges = lastRound.details.charges;
  const rows = players.map((player, seat) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        h(
          "span",
          { class: "person" },
          h(
            "span",
            {},
            h("bdi", { translate: "no" }, nameOf(player)),
            charges.filter((charge) => charge.seat === seat).map(chargeElement),
          ),
        ),
      ),
      h("td", {}, captured_counts[seat]),
      h("td", { class: "sum" }, signed(scores[seat])),
    ),
  );
  const headings = HEADINGS.map((code) => t(code));
  const best = Math.max(...scores);
  const names = players.filter((_, seat) => scores[seat] === best).map(nameOf);
  const lead = { names: list(names), count: names.length, score: signed(best) };
  return h(
    "div",
    { class: "stack" },
    h("p", {}, t("elewenjewe.best", lead)),
    personTable(t("scores.title"), headings, rows),
    lastTurns({ last_round: lastRound })
      .filter((turn) => turn.type !== "trail")
      .reverse()
      .map((turn) => turnElement(turn, players)),
    table.length > 0 && captioned(t("elewenjewe.unclaimed"), table),
    aside_count > 0 && h("div", { class: "soft" }, t("elewenjewe.aside", { count: aside_count })),
  );
}
