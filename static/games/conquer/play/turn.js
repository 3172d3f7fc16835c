import { serverPhrase, t } from "../../../kit/i18n.js";
import { absorbDoubleTap, announce, toast } from "../../../kit/notify.js";
import { cardOf } from "../cards.js";
import { adding, nextStep, placesOf, taking, throwing } from "./step.js";

/** @import { Frame } from "../../../kit/frame.js" */
/** @import { Json, TableState } from "../../../kit/types.js" */
/** @import { Offers } from "./offers.js" */
/** @import { Group, Order } from "./order.js" */
/** @import { Act, Situation } from "./step.js" */

export const loadChoices = () => import("./choices.js").catch(() => void toast(t("kit.offline")));

/**
 * Holds the player's pick, and carries out what step.js makes of each press.
 * @param {{frame: Frame, order: Order, offers: Offers, redraw: () => void, settle: () => void}} parts
 */
export function createTurn({ frame, order, offers, redraw, settle }) {
  /** @type {Json} */
  let view;
  let [moment, unaided] = ["", false];

  /** @returns {Situation} */
  const situation = () => ({
    view,
    myTurn: frame.myTurn,
    groups: order.groups().map(({ keys }) => keys),
    picked: turn.picked,
    offers: offers.now(),
    hint: turn.hinted,
    unaided,
  });

  /** @type {(act: Act) => Promise<Json | undefined>} */
  async function choose({ moves = [], warning, refusal }) {
    if (refusal) toast(serverPhrase(refusal));
    if (moves.length < 2 && !warning) return moves[0];
    const choices = await loadChoices();
    return warning ? choices?.confirmThrow(moves[0], warning) : choices?.choosePlace(moves, view);
  }

  /** @type {(keys: string[], decide: () => Act | Promise<Act>) => Promise<void>} */
  async function play(keys, decide) {
    if (!frame.myTurn || turn.playing) return;
    const began = moment;
    turn.playing = keys;
    redraw();
    const move = await choose(await decide());
    // The clock may have run out while a question was open.
    if (move && began === moment) await frame.send(move);
    turn.playing = null;
    redraw();
  }

  /** As `play`, for a gesture that may come before the offers do. */
  const playOffered = (/** @type {string[]} */ keys, /** @type {(s: Situation) => Act} */ decide) =>
    play(keys, async () => {
      await offers.settled();
      if (offers.now()) return decide(situation());
      toast(t("kit.offline"));
      return {};
    });

  /** The keys of the cards that a move lays, so that of two twins the grouped one goes. */
  function keysOf(/** @type {Json | undefined} */ move) {
    if (move?.type === "go_out") return order.keys();
    if (!move?.tricks) return move?.card ? turn.picked : [];
    const laid = order.groups().filter((group) => !group.kept && offers.readingOf(group)?.value);
    return laid.flatMap(({ keys }) => keys);
  }

  const turn = {
    /** @type {string[]} In the order in which they were picked. */
    picked: [],
    /** @type {string[] | null} The cards of the move that is being made. */
    playing: null,
    /** @type {Situation["hint"]} */
    hinted: undefined,

    step: () => nextStep(situation()),
    /** Whether the player can move now, in one of these phases. */
    isIn: (/** @type {string[]} */ ...phases) =>
      frame.myTurn && !turn.playing && phases.includes(view.phase),
    /** The picked card, if it is the only one and can be played now. */
    single: () => (turn.isIn("discard") && turn.picked.length === 1 ? turn.picked[0] : undefined),
    places: (/** @type {string | undefined} */ key) => (key ? placesOf(situation(), key) : []),
    mayThrow: (/** @type {string | undefined} */ key) =>
      Boolean(key && offers.now() && throwing(situation(), key).moves),
    mayTake: (/** @type {"take" | "base"} */ source) =>
      turn.isIn("draw") && Boolean(taking(situation(), source).moves),

    update(/** @type {TableState} */ state) {
      ({ view, unaided = false } = state);
      const next = `${view.round} ${view.phase} ${offers.position()}`;
      if (next !== moment) turn.hinted = undefined;
      moment = next;
      turn.picked = turn.picked.filter((key) => order.keys().includes(key));
    },

    pick(/** @type {string} */ key) {
      const others = turn.picked.filter((other) => other !== key);
      turn.picked = turn.picked.includes(key) ? others : [...others, key];
      turn.hinted = undefined;
      redraw();
    },

    /** A change to the hand's order, which uses up the pick. */
    rearrange(/** @type {() => unknown} */ how = () => {}) {
      how();
      turn.picked = [];
      turn.hinted = undefined;
      settle();
    },

    /** Does what a button says. */
    perform(/** @type {Act} */ act) {
      const { group, ungroup, moves } = act;
      if (moves) return play(keysOf(moves[0]), () => act);
      // The same button is about to say Lay.
      absorbDoubleTap();
      turn.rearrange(() => (group ? order.group(group) : order.ungroup(ungroup ?? [])));
    },

    draw: () => turn.isIn("draw") && frame.send({ type: "draw" }),
    throw: (/** @type {string} */ key) => playOffered([key], (now) => throwing(now, key)),
    add: (/** @type {string} */ key, /** @type {number} */ trick) =>
      playOffered([key], (now) => adding(now, key, trick)),
    take: (/** @type {"take" | "base"} */ source) =>
      playOffered([], (now) => {
        const act = taking(now, source);
        turn.playing = keysOf(act.moves?.[0]);
        // Or a second press of the pile would throw the picked card.
        turn.picked = [];
        return act;
      }),

    /** Picked cards join the group. With none, its choices open. */
    async pressTag(/** @type {Group} */ group) {
      if (turn.picked.length) {
        return turn.rearrange(() => order.move(turn.picked, group.keys, undefined, true));
      }
      const [choices] = await Promise.all([loadChoices(), offers.settled()]);
      await choices?.reviewGroup(group, offers.readingOf(group), order, view.wild);
      turn.rearrange();
    },

    /** Groups the best tricks, and leaves the player's pairs as they are. */
    async arrange() {
      const pairs = order.groups().filter((group) => offers.readingOf(group)?.kind === "pair");
      const keep = pairs.flatMap(({ keys }) => keys.map(cardOf));
      const answer = await frame.ask({ what: "arrange", keep });
      if (!answer) return;
      if (!answer.tricks.length) return toast(t("conquer.nothing_to_arrange"));
      const tricks = answer.tricks.map((/** @type {Json} */ { cards }) => cards);
      turn.rearrange(() => order.arrange(tricks, pairs));
      announce(t("conquer.arranged", { count: tricks.length, total: answer.total }));
    },

    /** Sets the suggested move up, and leaves it to the player to make. */
    async hint() {
      const began = moment;
      const answer = await frame.ask({ what: "hint" });
      if (!answer || began !== moment) return;
      const { move, why } = answer;
      if (move.type !== "go_out" && move.tricks?.length) order.propose(move.tricks);
      const copies = order.keys().filter((key) => cardOf(key) === move.card?.slice(0, 2));
      turn.picked = copies.slice(-1);
      turn.hinted = { move, why };
      settle();
    },
  };
  return turn;
}

/** @typedef {ReturnType<typeof createTurn>} Turn */
