// The table once cards are dealt: the hand, the piles, the tricks and the buttons.
import { cardElement } from "../../../kit/cards.js";
import { all } from "../../../kit/dom.js";
import { carry, fly, glide } from "../../../kit/motion.js";
import { createControls } from "./controls.js";
import { createHand } from "./hand.js";
import { createOffers } from "./offers.js";
import { createOrder } from "./order.js";
import { createPiles } from "./piles.js";
import { createTricks } from "./tricks.js";
import { createTurn } from "./turn.js";

/** @import { Frame } from "../../../kit/frame.js" */
/** @import { Json, TableHost, TableState } from "../../../kit/types.js" */
/**
 * @typedef {{frame: Frame, order: ReturnType<typeof createOrder>,
 *   offers: ReturnType<typeof createOffers>, turn: ReturnType<typeof createTurn>}} Parts
 */

/**
 * @param {Frame} frame
 * @param {TableHost} host
 * @param {() => void} redraw Draws the whole table.
 */
export function createPlay(frame, host, redraw) {
  /** @type {TableState} */
  let state;
  const order = createOrder(host.memoryKey);
  const offers = createOffers(host, order, redraw);
  const settle = () => glide(frame.element, redraw);
  const turn = createTurn({ frame, order, offers, redraw, settle, carry: setOff });
  const parts = { frame, order, offers, turn };
  const [hand, stepFor] = [createHand(parts), createControls(parts)];
  const [piles, tricks] = [createPiles(turn), createTricks(turn)];
  frame.middle.prepend(piles.element, tricks.element);

  // A paused room is read-only too, but its player may go on sorting.
  const isReplay = () => Boolean(state.readOnly && !host.memoryKey);

  /** @type {(move: Json, keys: string[]) => (isPlayed: boolean) => void} Ahead of the answer. */
  function setOff({ type, trick }, keys) {
    const heap = all(piles.element, `[data-move="${type}"]`)[0];
    if (heap) return carry(all(heap, ".card:last-child"), frame.hand, "edge");
    const cards = keys.flatMap((key) => all(frame.hand, `[data-key="${key}"]`));
    const [onto = tricks.element] = all(tricks.element, `[data-trick="${trick}"]`);
    return carry(cards, type === "discard" ? piles.pile : onto);
  }

  /** Draws the new state, with each card coming from where the events say that it was. */
  function animate(/** @type {Json[]} */ events) {
    const last = (/** @type {string[]} */ ...types) =>
      events.filter(({ type }) => types.includes(type)).at(-1);
    const [take, swap] = [last("take"), last("swap")];
    const play = last("meld", "lay_off", "swap", "discard");
    const played = all(frame.hand, ".card")
      .filter(({ dataset }) => !order.keys().includes(dataset.key ?? ""))
      .map((card) => ({ card: card.dataset.card, rect: card.getBoundingClientRect() }));
    const top = (take?.base ? piles.base : piles.pile).lastElementChild;
    const swapped = () => swap && all(tricks.element, `[data-trick="${swap.trick}"]`)[0];
    const lifted = (take ? top : piles.stock.lastElementChild)?.getBoundingClientRect();
    glide(frame.element, redraw, {
      from(card) {
        const isMine = frame.hand.contains(card);
        if (isMine) return swapped() ?? (lifted && { getBoundingClientRect: () => lifted });
        const isThrown = last("discard") && !card.matches(".buried");
        if (!play || (piles.pile.contains(card) && !isThrown)) return null;
        const rect = played.find((own) => own.card === card.dataset.card)?.rect;
        return rect ? { getBoundingClientRect: () => rect } : frame.seat(play.seat);
      },
      to(card) {
        const taker = card === top ? take : card.matches(".trick .wild") && swap;
        return taker && taker.seat !== state.seat ? frame.seat(taker.seat) : null;
      },
    });
    const drawer = last("draw")?.seat;
    if (last("deal")) frame.deal(piles.stock);
    else if (drawer !== undefined && drawer !== state.seat) {
      fly(cardElement(null), piles.stock, frame.seat(drawer));
    }
  }

  return {
    /** Takes a new state in, and has the table drawn. */
    follow(/** @type {TableState} */ next) {
      state = next;
      order.update(state.view, frame.pending ? (turn.playing ?? []) : []);
      if (isReplay()) order.arrange([], []);
      offers.follow(state, !isReplay());
      turn.update(state);
      if (state.events.length) animate(state.events);
      else redraw();
    },

    /** Draws the cards, and gives the next step. */
    draw(/** @type {boolean} */ showsTricks) {
      const { view } = state;
      offers.refresh();
      piles.element.hidden = !view.wild.length;
      tricks.element.hidden = piles.element.hidden || !showsTricks;
      hand.show(view, isReplay());
      piles.show(view);
      tricks.show(state);
      return stepFor(state);
    },

    /** The hand gives up its second line before any trick goes out of sight. */
    fit() {
      for (const mayWrap of isReplay() ? [false] : [true, false]) {
        hand.layOut(mayWrap);
        if (tricks.fit()) break;
      }
    },
  };
}
