// How a game ended.
import { fill, h } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";

/** @import { Game, Json, TableState } from "../../kit/types.js" */

/** @type {(details: Json) => Json[]} The tricks at a game's end, and the winner's pairs. */
const laidOut = ({ tricks, pairs, winner }) => [
  ...tricks,
  ...pairs.map((/** @type {string[]} */ cards) => ({ owner: winner, kind: "pair", cards })),
];

/**
 * A won game's view is already the next one's cut. While nobody can cut, this is the state with
 * the cards as they last lay. Otherwise it is the state itself.
 * @type {(state: TableState) => TableState}
 */
export function withEnding(state) {
  const { view, seat } = state;
  const { details, round } = view.last_round ?? {};
  const hasEnded = view.phase === "over" ? round === view.round : state.readOnly;
  if (!details || !hasEnded || state.events.some(({ type }) => type === "redeal")) return state;
  const { wild, cut_card, discard, dealer, hands } = details;
  const seats = /** @type {string[][]} */ (hands);
  const ending = {
    ...{
      phase: "ended",
      waiting_on: [],
      round,
      wild,
      cut_card,
      discard,
      dealer,
      stock_count: null,
      base: null,
    },
    tricks: laidOut(details),
    hand: seat === null ? null : hands[seat],
    hand_counts: seats.map(({ length }) => length),
    opened: seats.map((_, at) => details.tricks.some((/** @type {Json} */ k) => k.owner === at)),
  };
  return { ...state, view: { ...view, ...ending }, hands: state.hands && hands };
}

/** @type {(details: Json, players: TableState["players"]) => string} */
export function verdict({ winner, doubles, last_card_from: from }, players) {
  if (winner === null) return t("conquer.event.no_winner");
  const took = ["discard", "base"].includes(from) ? from : undefined;
  const how = doubles[0] === "wild_throw" && took ? `wild_throw_${took}` : (doubles[0] ?? took);
  return t(`conquer.won.${how ?? "single"}`, { name: nameOf(players[winner]) });
}

/** @type {Game["roundDetails"]} The verdict at once, and the hands when their module has come. */
export function roundDetails({ details }, players) {
  const hands = h("div", { class: "stack conquer-result" });
  const winning = details.winner !== null && h("div", { class: "conquer-result winning" });
  import("./final-hands.js").then(
    ({ finalHands }) => {
      const accounts = finalHands(details, players);
      if (winning) fill(winning, accounts.shift());
      fill(hands, accounts);
    },
    () => fill(hands, h("p", {}, t("kit.offline"))),
  );
  const said = h("p", {}, h("b", {}, verdict(details, players)));
  return h("div", { class: "stack" }, said, winning, hands);
}
