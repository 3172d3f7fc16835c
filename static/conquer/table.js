import { cardElement } from "../kit/cards.js";
import { all, fill } from "../kit/dom.js";
import { createCut, createFrame } from "../kit/frame.js";
import { t } from "../kit/i18n.js";
import { fly, glide } from "../kit/motion.js";
import { fact } from "../kit/seats.js";
import { inOrder, trickFan } from "./cards.js";
import { createControls } from "./controls.js";
import { createHand } from "./hand.js";
import { createDeal, createMiddle } from "./middle.js";
import { announceEvent, prompt, withEnding } from "./narration.js";
import { createOrder } from "./order.js";
import { createStaging } from "./staging.js";
import { createTurn } from "./turn.js";

export { describeRules, roundDetails } from "./narration.js";

/** @import { Game, Json, TableState } from "../kit/types.js" */
/**
 * @typedef {{frame: ReturnType<typeof createFrame>, order: ReturnType<typeof createOrder>,
 *   staging: ReturnType<typeof createStaging>, turn: ReturnType<typeof createTurn>,
 *   rearrange: (how: () => unknown) => void, settle: () => void}} Parts
 */

/** @type {Game["createTable"]} */
export function createTable(root, host) {
  /** @type {TableState} */
  let state;
  let isDestroyed = false;
  const frame = createFrame(root, host, { game: "conquer", clockwise: false, redraw });
  const order = createOrder(host.memoryKey);
  const staging = createStaging(order, host, redraw);
  const turn = createTurn({ frame, host, order, staging, redraw });
  const parts = { frame, order, staging, turn, rearrange, settle };
  const hand = createHand(parts);
  const controls = createControls(parts);
  const [cut, deal, middle] = [createCut(frame), createDeal(frame), createMiddle(turn)];
  fill(frame.middle, middle.strip, middle.field, deal.element, cut.element);
  // The keyboard meets things in the order of a turn: hand, table, buttons.
  frame.actions.before(controls.tools, frame.middle);

  // A paused room is read-only too, but its player may go on sorting.
  const isReplay = () => Boolean(state.readOnly && !host.memoryKey);

  function settle() {
    glide(frame.element, redraw);
  }

  /** A change to the hand's order, which uses up the picked cards. */
  function rearrange(/** @type {() => unknown} */ how) {
    how();
    turn.picked = [];
    settle();
  }

  function redraw() {
    if (isDestroyed) return;
    const { view } = state;
    const isDealt = view.wild.length > 0;
    frame.show({ ...state, hands: null }, (seat) => view.opened[seat] && openedMark());
    // The frame would show open hands without their wild cards marked.
    state.hands?.forEach((held, seat) => {
      const cards = [...held].sort(inOrder("suit", view.wild));
      if (seat !== state.seat) frame.seat(seat).append(trickFan({ cards }, view.wild));
    });
    if (frame.pending || !turn.playing) frame.prompt(prompt(state, parts));
    frame.element.classList.toggle("replayed", isReplay());
    frame.element.classList.toggle("no-hand", !isDealt || state.seat === null);
    controls.tools.hidden = isReplay();
    cut.element.hidden = view.phase !== "cut";
    deal.element.hidden = !["call", "look", "monte"].includes(view.phase);
    middle.strip.hidden = !isDealt;
    middle.field.hidden = !isDealt || !deal.element.hidden;
    if (!cut.element.hidden) cut.show(state, view.stock_count);
    if (!deal.element.hidden) deal.show(state, turn.hinted);
    controls.show(state);
    hand.show(view, isReplay());
    middle.show(state);
  }

  /** Draws the new state, with each card coming from where the events say that it was. */
  function animate(/** @type {Json[]} */ events) {
    const last = (/** @type {string[]} */ ...types) =>
      events.filter(({ type }) => types.includes(type)).at(-1);
    const [take, play] = [last("take"), last("meld", "lay_off", "discard")];
    const played = all(frame.hand, ".card")
      .filter(({ dataset }) => !order.keys().includes(dataset.key ?? ""))
      .map((card) => ({ card: card.dataset.card, rect: card.getBoundingClientRect() }));
    const top = middle.pile.lastChild;
    glide(frame.element, redraw, {
      from(card) {
        if (frame.hand.contains(card)) return take ? middle.pile : middle.stock;
        if (!play || (middle.pile.contains(card) && !last("discard"))) return null;
        const rect = played.find((own) => own.card === card.dataset.card)?.rect;
        return rect ? { getBoundingClientRect: () => rect } : frame.seat(play.seat);
      },
      to: (card) => (card === top && take?.seat !== state.seat ? frame.seat(take?.seat) : null),
    });
    state.players.forEach((_, seat) => {
      if (seat !== state.seat && (last("deal") || last("draw")?.seat === seat)) {
        fly(cardElement(null), middle.stock, frame.seat(seat), last("deal") ? 90 * seat : 0);
      }
    });
  }

  return {
    show(next) {
      state = withEnding(next);
      const { view, events, seat } = state;
      order.update(view, frame.pending ? (turn.playing ?? []) : []);
      if (isReplay()) order.reset();
      staging.about(isReplay() ? "" : `${view.round} ${view.wild} ${view.opened[seat ?? 0]}`);
      turn.update(state);
      middle.follow(state);
      for (const event of events) announceEvent(event, state);
      if (events.length) animate(events);
      else redraw();
    },
    destroy() {
      isDestroyed = true;
      frame.destroy();
    },
  };
}

const openedMark = () => fact("opened", t("conquer.opened_mark"), t("conquer.opened"));
