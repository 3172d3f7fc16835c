// The table's sentences: its rules, what has happened, what to do now, and how a game ended.
import { cardText } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { list, nameOf, t } from "../kit/i18n.js";
import { announce, toast } from "../kit/notify.js";
import { cardOf, faceName, inOrder, labelName, labelNames, trickFan } from "./cards.js";

/** @import { Game, Json, TableState } from "../kit/types.js" */

const SPOKEN = "cut call keep monte agree draw drew take meld open lay_off discard".split(" ");
const SHOWN = "refuse redeal reshuffle go_out double no_winner".split(" ");

/** The code of an event's phrase, where its type alone doesn't tell. */
function kindOf(/** @type {Json} */ { type, agree, opens, card, doubles }) {
  if (type === "vote") return agree ? "agree" : "refuse";
  if (type === "draw" && card) return "drew";
  return opens ? "open" : doubles?.length ? "double" : type;
}

/** @type {(event: Json, state: TableState) => void} Announces an event, and shows the rare ones. */
export function announceEvent(event, { players, view }) {
  const kind = kindOf(event);
  if (!SHOWN.includes(kind) && !SPOKEN.includes(kind)) return;
  const trick = view.tricks[event.trick];
  const sentence = t(`conquer.event.${kind}`, {
    name: nameOf(players[event.seat]),
    owner: trick ? nameOf(players[trick.owner]) : "",
    card: event.card ? labelName(event.card, view.wild) : "",
    cards: event.wild ? list(event.wild.map(faceName)) : "",
    tricks: event.tricks?.map((/** @type {string[]} */ c) => labelNames(c, view.wild)).join("; "),
    value: event.value,
  });
  (SHOWN.includes(kind) ? toast : announce)(sentence);
}

/** @type {Game["describeRules"]} */
export const describeRules = (rules) =>
  [
    "rounds",
    `opposite_suits.${rules.opposite_suits}`,
    `lay_off.${rules.lay_off}`,
    `own_runs_grow.${rules.own_runs_grow}`,
  ].map((rule) => t(`conquer.says.${rule}`, { count: rules.rounds }));

/**
 * What the player can do now, or undefined while they wait.
 * @param {TableState} state
 * @param {import("./table.js").Parts} parts
 */
export function prompt({ view, seat, players }, { frame, turn, staging }) {
  const say = (/** @type {string} */ code, params = {}) => t(`conquer.prompt.${code}`, params);
  if (view.phase === "ended") return verdict(view.last_round.details, players);
  if (frame.pending) return say("sending");
  if (!frame.myTurn) return undefined;
  if (view.phase === "cut") return t("cut.prompt");
  if (!turn.isIn("draw", "discard")) return say(view.phase);

  const [wayOut, key, count] = [turn.wayOut(), turn.single(), turn.picked.length];
  const { total, needed } = staging.staged();
  if (count > 1) return say("group", { count });
  if (key) {
    const card = cardText(cardOf(key));
    const fits = turn.places(key).length > 0;
    if (cardOf(key) === view.barred) return say(fits ? "barred_fits" : "barred", { card });
    return say(fits ? "fits" : "throw", { card });
  }
  if (wayOut) return say(`${wayOut.double ? "double" : "out"}.${view.phase}`);
  if (view.phase === "draw") {
    if (!turn.mayTake()) return say("draw");
    const card = cardText(view.discard);
    return say(view.opened[seat ?? 0] ? "take" : "open_and_take", { card, total });
  }
  if (turn.mayLay()) return say(needed ? "open" : "lay", { total });
  return total ? say("short", { total, needed }) : say("pick");
}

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
    },
    tricks: laidOut(details),
    hand: seat === null ? null : hands[seat],
    hand_counts: seats.map(({ length }) => length),
    opened: seats.map((_, at) => details.tricks.some((/** @type {Json} */ k) => k.owner === at)),
  };
  return { ...state, view: { ...view, ...ending }, hands: state.hands && hands };
}

/** @type {(details: Json, players: TableState["players"]) => string} */
function verdict({ winner, doubles }, players) {
  if (winner === null) return t("conquer.event.no_winner");
  return t(`conquer.won.${doubles[0] ?? "single"}`, { name: nameOf(players[winner]) });
}

/** @type {Game["roundDetails"]} */
export function roundDetails({ details }, players) {
  const { winner, wild, scores, hands, discard, lay_offs } = details;
  /** @type {(code: string, cards: string[]) => HTMLElement | false} */
  const captioned = (code, cards) =>
    cards.length > 0 && h("figure", {}, trickFan({ cards }, wild), h("figcaption", {}, t(code)));
  const account = (/** @type {number} */ seat) => {
    const points = t(scores[seat] < 0 ? "conquer.pays" : "conquer.collects", {
      count: Math.abs(scores[seat]),
    });
    const tricks = laidOut(details).filter(({ owner }) => owner === seat);
    const added = lay_offs
      .filter((/** @type {Json} */ { trick }) => details.tricks[trick].owner !== seat)
      .map((/** @type {Json} */ { card }) => card);
    return h(
      "div",
      { "data-seat": seat },
      h(
        "h3",
        {},
        h("bdi", {}, nameOf(players[seat])),
        " ",
        h("span", {}, winner !== null && points),
      ),
      h(
        "div",
        { class: "row" },
        tricks.map((trick) => trickFan(trick, wild)),
        seat === winner && [
          captioned("conquer.added", added),
          captioned("conquer.threw", [discard]),
        ],
        captioned("conquer.held", [...hands[seat]].sort(inOrder("suit", wild))),
      ),
    );
  };
  const seats = players.map((_, seat) => (seat + (winner ?? 0)) % players.length);
  const joker = t("conquer.joker_was", { cards: list(wild.map(faceName)) });
  return h(
    "div",
    { class: "stack conquer-result" },
    h("p", {}, h("b", {}, verdict(details, players))),
    seats.map(account),
    h("p", { class: "soft" }, joker),
  );
}
