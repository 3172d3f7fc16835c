import { cardText, fan, JOKER } from "../../kit/cards.js";
import { all } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { carry } from "../../kit/motion.js";
import { warn } from "../../kit/notify.js";
import { missedBy } from "./missed.js";
import { advise } from "./next-step.js";

/** @import { Card, Json, TableHost, TableState } from "../../kit/types.js" */
/** @typedef {ReturnType<typeof createChoice>} Choice */
/** @typedef {{key: string, cards: Card[], owner?: number}} Lot A loose card, or a whole pile. */
/** @typedef {{card: Card, key: string}[]} Keyed */

/** Where a trailed card waits for its place: at the near edge, clear of the cards in the middle. */
function footOf(/** @type {HTMLElement} */ lots) {
  const { x, bottom, width } = lots.getBoundingClientRect();
  return { getBoundingClientRect: () => new DOMRect(x, bottom - 40, width, 40) };
}

/**
 * The move that the player is putting together: a card from the hand, and lots from the table.
 * @param {import("../../kit/frame.js").Frame} frame
 * @param {TableHost} host
 * @param {() => void} redraw
 */
export function createChoice(frame, host, redraw) {
  /** @type {TableState} */
  let state;
  /** @type {Keyed} */
  let held = [];
  /** @type {Lot[]} */
  let lots = [];
  /** @type {string | undefined} */
  let chosen;
  /** @type {Set<string>} */
  let picked = new Set();
  /** @type {Promise<Json | undefined> | undefined} What each card could take, this turn. */
  let captures;
  /** @type {Json[] | undefined} The same, once the player has asked for a hint. */
  let shown;
  /** @type {{about?: string, refusals?: Json, hint?: Json, answered?: Promise<void>}} */
  let known = {};
  let position = "";
  let deciding = false;

  const card = () => held.find(({ key }) => key === chosen)?.card;
  const taking = () => lots.filter(({ key }) => picked.has(key)).flatMap(({ cards }) => cards);
  /** @type {(found: Json[] | undefined, card?: Card) => Card[] | undefined} */
  const reachIn = (found, card) => found?.find((capture) => capture.card === card)?.cards;

  const pick = () => ({ card: card(), cards: taking(), ...known });

  /** Forgets what was known of an earlier pick, and asks the server about this one. */
  function check() {
    const question = { what: "check", card: card(), cards: taking() };
    const about = position + JSON.stringify(question);
    if (about === known.about) return;
    /** @type {typeof known} */
    const asked = { about };
    known = asked;
    if (!position || !question.card || !question.cards.length) return;
    asked.answered = host.ask(question).then(
      (refusals) => {
        asked.refusals = refusals;
        if (known === asked) redraw();
      },
      // The buttons work without the answer.
      () => {},
    );
  }

  function pickAll(/** @type {Card[]} */ cards) {
    picked = new Set(lots.filter((lot) => cards.includes(lot.cards[0])).map(({ key }) => key));
  }

  function choose(/** @type {string | undefined} */ key) {
    if (key === chosen) return;
    if (card() === JOKER) picked.clear();
    chosen = key;
    if (card() === JOKER && state.view.joker_scoop) pickAll(state.view.joker_scoop);
  }

  /** A change to the choice, which stands still while its move is on its way. */
  function change(/** @type {() => unknown} */ how) {
    if (frame.pending || deciding) return;
    how();
    check();
    redraw();
  }

  function allows(/** @type {string} */ type) {
    if (!frame.myTurn || state.view.phase !== "play") return false;
    if (type === "hint") return true;
    const complete = Boolean(chosen) && (type === "trail" || picked.size > 0);
    return complete && state.view.actions.includes(type);
  }

  async function meansToTrail(/** @type {Card} */ played) {
    const missed = missedBy(pick(), await captures);
    if (!missed.length) return true;
    const question = t("elewenjewe.could_scoop", { card: cardText(played), count: missed.length });
    return warn(question, t("elewenjewe.trail_anyway"), fan(missed));
  }

  async function play(/** @type {string} */ type) {
    const [played, asked] = [card(), position];
    if (!played || deciding || !allows(type)) return;
    const isTrail = type === "trail";
    const [lots] = all(frame.middle, ".lots");
    const [first] = isTrail ? [] : all(lots, ":scope > [aria-pressed=true]");
    const land = carry(all(frame.hand, "[aria-pressed=true]"), first ?? footOf(lots));
    deciding = true;
    const sure = !isTrail || (await meansToTrail(played));
    deciding = false;
    const move = isTrail ? { type, card: played } : { type, card: played, cards: taking() };
    // The clock may have run out while the question was open.
    land(sure && position === asked && (await frame.send(move)));
  }

  return {
    allows,
    pick,
    play,
    chosen: () => chosen,
    held: () => held,
    lots: () => lots,
    has: (/** @type {string} */ key) => picked.has(key),
    reach: (/** @type {Card | undefined} */ card) => reachIn(shown, card),
    pickCard: (/** @type {string} */ key) => change(() => choose(key === chosen ? undefined : key)),
    pickLot: (/** @type {string} */ key) => change(() => picked.delete(key) || picked.add(key)),

    /** @type {(cardKey: string, lotKey?: string) => void} What a drag picks. */
    pair: (cardKey, lotKey) =>
      change(() => {
        choose(cardKey);
        if (lotKey) picked.add(lotKey);
      }),

    /** @type {(next: TableState, hand: Keyed, loose: Keyed) => void} */
    update(next, hand, loose) {
      const { view } = next;
      const before = card();
      state = next;
      held = hand;
      lots = [
        ...loose.map(({ card, key }) => ({ key, cards: [card] })),
        ...view.piles.map((/** @type {Lot} */ pile) => ({ ...pile, key: pile.cards.join() })),
      ];
      const moved = next.events.some((event) => event.card && event.seat === next.seat);
      if (moved || card() !== before) chosen = undefined;
      picked = new Set(lots.map(({ key }) => key).filter((key) => !moved && picked.has(key)));
      const mine = view.phase === "play" && view.waiting_on.includes(next.seat) && !next.readOnly;
      const now = mine ? JSON.stringify([hand, lots]) : "";
      if (now === position) return check();
      position = now;
      shown = captures = undefined;
      if (mine && card() === JOKER && view.joker_scoop) pickAll(view.joker_scoop);
      check();
      // Asked ahead, so that Trail need not wait to learn whether to warn.
      if (mine && next.hints && !next.unaided) {
        captures = host.ask({ what: "captures" }).catch(() => undefined);
      }
    },

    /** A drop on the cloth makes the gold button's move. If there is a choice, it only picks. */
    async playAsDropped() {
      if (!picked.size) return play("trail");
      if (!allows("build")) return play("capture");
      const asked = known;
      await asked.answered;
      const { primary } = advise(state, pick());
      if (known === asked && primary) await play(primary);
    },

    async hint() {
      const asked = position;
      const [answer, reach] = await Promise.all([frame.ask({ what: "hint" }), captures]);
      if (!answer || position !== asked) return;
      change(() => {
        shown = reach?.captures;
        chosen = held.find(({ card }) => card === answer.move.card)?.key;
        pickAll(answer.move.cards ?? []);
        check();
        known.hint = answer;
      });
    },
  };
}
