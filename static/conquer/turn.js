import { cardText } from "../kit/cards.js";
import { h } from "../kit/dom.js";
import { serverPhrase, t } from "../kit/i18n.js";
import { confirm, toast } from "../kit/notify.js";
import { cardOf, trickFan } from "./cards.js";
import { ASK_FROM, choose, createAnswers } from "./staging.js";

/** @import { Frame } from "../kit/frame.js" */
/** @import { Json, TableHost, TableState } from "../kit/types.js" */
/** @import { Order } from "./order.js" */
/** @import { Staging } from "./staging.js" */

/**
 * The cards that the player has picked, and the moves that they make with them.
 * @param {{frame: Frame, host: TableHost, order: Order, staging: Staging, redraw: () => void}} parts
 */
export function createTurn({ frame, host, order, staging, redraw }) {
  /** @type {Json} */
  let view;
  /** @type {number | null} */
  let seat;
  const answers = createAnswers(host, redraw);
  const isOpened = () => view.opened[seat ?? 0];

  /** @type {(keys: string[], decide: () => Promise<Json | false | undefined>) => Promise<void>} */
  async function play(keys, decide) {
    if (!turn.isIn("draw", "discard")) return;
    const position = answers.subject();
    turn.playing = keys;
    redraw();
    const move = await decide();
    // The clock may have run out while a question was open.
    if (move && position === answers.subject()) await frame.send(move);
    turn.playing = null;
    redraw();
  }

  /** @type {(key: string) => Json} */
  const placesOf = (key) => ({ what: "places", card: cardOf(key) });

  /** @type {(trick: Json, moves: Json[]) => Promise<Json | undefined>} */
  function chooseEnd({ cards }, moves) {
    const choices = moves.reverse().map((move) => {
      const grown = move.end === "low" ? [move.card, ...cards] : [...cards, move.card];
      const end = t(`conquer.end.${move.end}`, { card: cardText(move.card.slice(-2)) });
      const fan = trickFan({ cards: grown }, view.wild, true);
      return { value: move, label: [fan, end] };
    });
    return choose(t("conquer.which_end"), choices);
  }

  const turn = {
    /** @type {string[]} In the order in which they were picked. */
    picked: [],
    /** @type {string[] | null} The cards of the move that is being made. */
    playing: null,
    /** @type {Json | undefined} The move that a hint proposed. */
    hinted: undefined,

    /** Whether the player can move now, in one of these phases. */
    isIn: (/** @type {string[]} */ ...phases) =>
      frame.myTurn && !turn.playing && phases.includes(view.phase),
    /** The picked card, if it is the only one and can be played now. */
    single: () => (turn.isIn("discard") && turn.picked.length === 1 ? turn.picked[0] : undefined),
    hasTrickPicked: () => turn.isIn("discard") && turn.picked.length >= ASK_FROM,
    mayLay: () =>
      staging.staged().isEnough && (turn.isIn("discard") || (turn.isIn("draw") && view.can_take)),
    mayTake: () => turn.isIn("draw") && view.can_take && (isOpened() || turn.mayLay()),

    /** @returns {Json[]} The moves that add this card to a trick, once they are known. */
    places(/** @type {string | undefined} */ key) {
      if (!key || !turn.isIn("discard") || !view.tricks.length) return [];
      return answers.now(placesOf(key))?.moves ?? [];
    },

    /** @returns {Json | undefined} Asked ahead, so that Go out takes one tap and no wait. */
    wayOut() {
      const isOpen = view.phase === "discard" || view.can_take;
      const answer = isOpen ? answers.now({ what: "go_out" }) : undefined;
      return answer?.move ? answer : undefined;
    },

    update(/** @type {TableState} */ state) {
      ({ view, seat } = state);
      const isMine = view.waiting_on.includes(seat) && !state.readOnly;
      const position = isMine
        ? JSON.stringify([view.phase, view.hand, view.tricks, view.discard])
        : "";
      if (position !== answers.subject()) turn.hinted = undefined;
      answers.about(position);
      turn.picked = turn.picked.filter((key) => order.keys().includes(key));
    },

    pick(/** @type {string} */ key) {
      const others = turn.picked.filter((other) => other !== key);
      turn.picked = turn.picked.includes(key) ? others : [...others, key];
      redraw();
    },

    draw: () => turn.isIn("draw") && frame.send({ type: "draw" }),
    goOut: () => play(order.keys(), async () => turn.wayOut()?.move),

    /**
     * Lays the staged tricks, which before the draw takes the discard too. Picked cards count as
     * one more trick, and for a player who has opened as the only one.
     */
    lay() {
      const own = turn.hasTrickPicked() ? order.group(turn.picked) : undefined;
      const staged = () => staging.staged(own && isOpened() ? [own] : undefined);
      turn.picked = [];
      return play([...staged().keys, ...(own?.keys ?? [])], async () => {
        await staging.settled();
        const { keys, tricks, isEnough } = staged();
        if (own && !staging.trickOf(own)) return void toast(staging.whyNot(own));
        // Short of 41, the new trick stays staged, and the prompt tells what is missing.
        if (own && !isEnough) return;
        turn.playing = keys;
        return { type: view.phase === "draw" ? "take" : "meld", tricks };
      });
    },

    take() {
      // Or a second press of the pile would throw the picked card.
      turn.picked = [];
      return isOpened() ? frame.send({ type: "take" }) : turn.lay();
    },

    throw: (/** @type {string} */ key) =>
      play([key], async () => {
        const card = cardOf(key);
        // Thrown last, a wild card wins double, and nobody needs to be warned of that.
        if (view.wild.includes(card) && view.hand.length > 1 && card !== view.barred) {
          const why = h("p", {}, t("conquer.wild_warning", { card: cardText(card) }));
          if (!(await confirm(t("conquer.throw_wild"), t("conquer.throw_it"), why))) return false;
        }
        return { type: "discard", card };
      }),

    add: (/** @type {string} */ key, /** @type {number} */ trick) =>
      play([key], async () => {
        const target = view.tricks[trick];
        /** @type {Json[] | undefined} */
        const all = (await answers.soon(placesOf(key)))?.moves;
        if (!all) return void toast(t("kit.offline"));
        const moves = all.filter((move) => move.trick === trick);
        if (moves.length > 1) return chooseEnd(target, moves);
        // A card with no place here is sent all the same, for the refusal that says why.
        return moves[0] ?? { type: "lay_off", card: cardOf(key), trick };
      }),

    /** Sets the suggested move up, and leaves it to the player to make. */
    async hint() {
      const position = answers.subject();
      const answer = await frame.ask({ what: "hint" });
      if (!answer || position !== answers.subject()) return;
      const { move, why } = answer;
      if (move.type !== "go_out" && move.tricks?.length) {
        for (const group of order.groups()) group.kept = Boolean(staging.trickOf(group));
        order.stage(move.tricks);
      }
      const copies = order.keys().filter((key) => cardOf(key) === move.card?.slice(0, 2));
      turn.picked = copies.slice(-1);
      turn.hinted = move;
      toast(serverPhrase(why));
    },
  };
  return turn;
}

/** @typedef {ReturnType<typeof createTurn>} Turn */
