import { cardElement } from "../kit/cards.js";
import { createCut } from "../kit/cut.js";
import { all, fill } from "../kit/dom.js";
import { createFrame } from "../kit/frame.js";
import { t } from "../kit/i18n.js";
import { look } from "../kit/looks/tibeb.js";
import { fly, glide } from "../kit/motion.js";
import { fact } from "../kit/seats.js";
import { createBeforePlay } from "./before-play.js";
import { inOrder, trickFan } from "./cards.js";
import { createControls } from "./controls.js";
import { withEnding } from "./ending.js";
import { createHand } from "./hand.js";
import { narrate } from "./narration.js";
import { createOffers } from "./offers.js";
import { createOrder } from "./order.js";
import { createPiles } from "./piles.js";
import { createTricks } from "./tricks.js";
import { createTurn } from "./turn.js";

export { roundDetails } from "./ending.js";
export { describeRules, ruleApplies, ruleGroups } from "./house-rules.js";

/** @import { Game, Json, TableState } from "../kit/types.js" */
/**
 * @typedef {{frame: ReturnType<typeof createFrame>, order: ReturnType<typeof createOrder>,
 *   offers: ReturnType<typeof createOffers>, turn: ReturnType<typeof createTurn>}} Parts
 */

// What a later moment needs is fetched once the table stands, in case the line is down by then.
const PREFETCH_MS = 6000;
const prefetch = () => Promise.allSettled([import("./choices.js"), import("./final-hands.js")]);

/** @type {Game["createTable"]} */
export function createTable(root, host) {
  /** @type {TableState} */
  let state;
  let isDestroyed = false;
  const frame = createFrame(root, host, {
    game: "conquer",
    look,
    narrate,
    clockwise: false,
    redraw,
  });
  const order = createOrder(host.memoryKey);
  const offers = createOffers(host, order, redraw);
  const turn = createTurn({
    frame,
    order,
    offers,
    redraw,
    settle: () => glide(frame.element, redraw),
  });
  const parts = { frame, order, offers, turn };
  const [hand, stepFor] = [createHand(parts), createControls(parts)];
  const [cut, beforePlay] = [createCut(frame), createBeforePlay(frame)];
  const [piles, tricks] = [createPiles(turn), createTricks(turn)];
  fill(frame.middle, piles.element, tricks.element, beforePlay.element, cut.element);
  // The keyboard meets things in the order of a turn: hand, table, buttons.
  frame.actions.before(frame.middle);
  const prefetching = setTimeout(prefetch, PREFETCH_MS);

  // A paused room is read-only too, but its player may go on sorting.
  const isReplay = () => Boolean(state.readOnly && !host.memoryKey);

  const cutting = () => ({
    prompt: frame.myTurn ? t("cut.prompt") : undefined,
    actions: [cut.action],
    primary: "cut",
  });

  function redraw() {
    if (isDestroyed) return;
    const { view } = state;
    const isDealt = view.wild.length > 0;
    offers.refresh();
    const openHand = (/** @type {string[]} */ held) =>
      trickFan({ cards: [...held].sort(inOrder("suit", view.wild)) }, view.wild);
    frame.show(state, (seat) => view.opened[seat] && openedMark(), openHand);
    frame.element.classList.toggle("no-hand", !view.hand?.length);
    cut.element.hidden = view.phase !== "cut";
    beforePlay.element.hidden = !["call", "look", "monte"].includes(view.phase);
    piles.element.hidden = !isDealt;
    tricks.element.hidden = !isDealt || !beforePlay.element.hidden;
    if (!cut.element.hidden) cut.show(state, view.stock_count);
    if (!beforePlay.element.hidden) beforePlay.show(state);
    hand.show(view, isReplay());
    piles.show(view);
    tricks.show(state);
    frame.step(view.phase === "cut" ? cutting() : stepFor(state));
    // The hand gives up its second line before any trick goes out of sight.
    for (const mayWrap of isReplay() ? [false] : [true, false]) {
      hand.layOut(mayWrap);
      if (tricks.fit()) break;
    }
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
    const top = (take?.base ? piles.base : piles.pile).lastChild;
    const swapped = () => swap && all(tricks.element, `[data-trick="${swap.trick}"]`)[0];
    glide(frame.element, redraw, {
      from(card) {
        if (frame.hand.contains(card)) return swapped() ?? (take ? piles.pile : piles.stock);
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
    stage: frame,
    show(next) {
      state = withEnding(next);
      order.update(state.view, frame.pending ? (turn.playing ?? []) : []);
      if (isReplay()) order.arrange([], []);
      offers.follow(state, !isReplay());
      turn.update(state);
      if (state.events.length) animate(state.events);
      else redraw();
    },
    destroy() {
      isDestroyed = true;
      clearTimeout(prefetching);
      frame.destroy();
    },
  };
}

const openedMark = () => fact("opened", t("conquer.opened_mark"), t("conquer.opened"));
