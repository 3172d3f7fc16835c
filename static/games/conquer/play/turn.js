import { serverPhrase, t } from "../../../kit/i18n.js";
import { absorbDoubleTap, announce, toast } from "../../../kit/notify.js";
import { cardOf } from "../cards.js";
import { claim } from "./order.js";
import { adding, drawing, nextStep, placesOf, taking, throwing, wayOut } from "./step.js";

/** @import { Frame } from "../../../kit/frame.js" */
/** @import { Json, TableState } from "../../../kit/types.js" */
/** @import { Offers } from "./offers.js" */
/** @import { Group, Order } from "./order.js" */
/** @import { Act, Situation } from "./step.js" */

/**
 * Holds the player's pick, and carries out what step.js makes of each press.
 * @param {{frame: Frame, order: Order, offers: Offers, redraw: () => void, settle: () => void,
 *   carry: (move: Json, keys: string[]) => (isPlayed: boolean) => void}} parts
 */
export function createTurn({ frame, order, offers, redraw, settle, carry }) {
  /** @type {Json} */
  let view;
  /** @type {TableState["prospects"]} */
  let prospects;
  let [moment, unaided] = ["", false];

  /** @returns {Situation} */
  const situation = () => ({
    view,
    myTurn: frame.myTurn,
    groups: order.groups().map(({ keys }) => keys),
    picked: turn.picked,
    offers: offers.now(),
    win: (prospects ?? offers.now())?.win,
    hint: turn.hinted,
    unaided,
  });

  /** They show cards, so they don't open once the table has gone: the phone may have been passed. */
  async function loadChoices() {
    const choices = await import("./choices.js").catch(() => void toast(t("kit.offline")));
    return frame.element.isConnected ? choices : undefined;
  }

  /** @type {(act: Act) => Promise<Json | undefined>} */
  async function choose({ moves = [], warning, refusal }) {
    if (refusal) toast(serverPhrase(refusal));
    if (moves.length < 2 && !warning) return moves[0];
    const choices = await loadChoices();
    if (warning && !(await choices?.meansIt(moves[0], warning))) return undefined;
    return moves.length > 1 ? choices?.choosePlace(moves, view) : moves[0];
  }

  /**
   * The cards set off at once, as for the move that is `meant`, and come back if none is played.
   * @type {(meant: Json, keys: string[], decide: () => Act | Promise<Act>) => Promise<void>}
   */
  async function play(meant, keys, decide) {
    if (!frame.myTurn || turn.playing) return;
    const began = moment;
    turn.playing = keys;
    redraw();
    const land = carry(meant, keys);
    const move = await choose(await decide());
    // The clock may have run out while a question was open.
    land(Boolean(move && began === moment && (await frame.send(move))));
    turn.playing = null;
    redraw();
  }

  /** @type {(meant: Json, keys: string[], decide: (now: Situation) => Act) => Promise<void>} */
  const playOffered = (meant, keys, decide) =>
    play(meant, keys, async () => {
      await offers.settled();
      if (offers.now()) return decide(situation());
      toast(t("kit.offline"));
      return {};
    });

  /** The keys of the cards that a move plays. Of two twins, the picked or the grouped one goes. */
  function keysOf(/** @type {Json | undefined} */ move) {
    if (move?.type === "go_out") return order.keys();
    if (move?.card) return claim([move.card], [...turn.picked, ...order.keys().reverse()]);
    const ready = order.groups().filter((group) => !group.kept && offers.readingOf(group)?.value);
    const free = new Set([...ready.flatMap(({ keys }) => keys), ...order.keys()]);
    return claim(move?.tricks?.flat() ?? [], [...free]);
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
    /** The swap or the addition that a win or a hint has put on the gold button. */
    suggested() {
      const moves = situation().win || turn.hinted ? turn.step().act?.moves : undefined;
      return moves?.[0].trick === undefined ? undefined : moves;
    },
    places: (/** @type {string | undefined} */ key) => (key ? placesOf(situation(), key) : []),
    mayThrow: (/** @type {string | undefined} */ key) =>
      Boolean(key && offers.now() && throwing(situation(), key).moves),
    /** The stock is not marked while it would, or might, give a win up. */
    invitesDraw: () => turn.isIn("draw") && (unaided || situation().win === null),
    mayTake: (/** @type {"take" | "base"} */ source) =>
      turn.isIn("draw") && Boolean(taking(situation(), source).moves),

    update(/** @type {TableState} */ state) {
      ({ view, prospects, unaided = false } = state);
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
      const arranged = (/** @type {Situation} */ now) => ({ moves: [wayOut(now)?.move] });
      if (moves && act.goesOut) return playOffered(moves[0], order.keys(), arranged);
      if (moves) return play(moves[0], keysOf(moves[0]), () => act);
      // The same button is about to say Lay.
      absorbDoubleTap();
      turn.rearrange(() => (group ? order.group(group) : order.ungroup(ungroup ?? [])));
    },

    draw() {
      if (!turn.isIn("draw")) return;
      if (situation().win === undefined) return playOffered({ type: "draw" }, [], drawing);
      return play({ type: "draw" }, [], () => drawing(situation()));
    },
    throw: (/** @type {string} */ key) =>
      playOffered({ type: "discard" }, [key], (now) => throwing(now, key)),
    add: (/** @type {string} */ key, /** @type {number} */ trick) =>
      playOffered({ trick }, [key], (now) => adding(now, key, trick)),
    take: (/** @type {"take" | "base"} */ source) =>
      playOffered({ type: source }, [], (now) => {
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
