import { keyed } from "../../kit/cards.js";
import { createCut } from "../../kit/cut.js";
import { fill } from "../../kit/dom.js";
import { createFrame } from "../../kit/frame.js";
import { t } from "../../kit/i18n.js";
import { look } from "../../kit/looks/adire.js";
import { draggable, glide } from "../../kit/motion.js";
import { fact, wonPile } from "../../kit/seats.js";
import { createChoice } from "./choice.js";
import { createHand } from "./hand.js";
import { createLots } from "./lots.js";
import { narrate } from "./narration.js";
import { advise } from "./next-step.js";
import { cardsOf, createRecent } from "./recent.js";
import { withEnding } from "./round-end.js";

export { roundDetails } from "./round-end.js";
export { look };
export const tipPhase = "play";

/** @import { Action, Game, Json, Step, TableState } from "../../kit/types.js" */

/** @type {Game["createTable"]} */
export function createTable(root, host) {
  /** @type {TableState} */
  let state;
  const frame = createFrame(root, host, {
    game: "elewenjewe",
    look,
    narrate,
    clockwise: ({ rules }) => !rules.anticlockwise,
    redraw: draw,
  });
  const choice = createChoice(frame, host, draw);
  const cut = createCut(frame, "cut");
  const recent = createRecent();
  const lots = createLots(frame, choice);
  const hand = createHand(frame, choice);
  fill(frame.middle, lots.element, cut.element, recent.element);
  // The keyboard meets things in the order of a turn: hand, table, buttons.
  frame.hand.after(frame.middle);

  draggable(frame.element, {
    cards: ".held-cards button, .lots button.card",
    targets: ".lots > *, .middle, .held-cards button, [data-move]:not([data-move=hint])",
    drop(dragged, target) {
      const [key, onto] = [dragged.dataset.key ?? "", target.dataset.key];
      if (!hand.cards.contains(dragged)) {
        if (onto && hand.cards.contains(target)) choice.pair(onto, key);
      } else if (!hand.cards.contains(target)) {
        choice.pair(key, onto);
        if (target.dataset.move) choice.play(target.dataset.move);
        else choice.playAsDropped();
      }
    },
  });

  /** @type {() => Action[]} */
  function actions() {
    const { view, rules, seat } = state;
    if (view.phase === "cut") return [cut.action];
    if (view.claim && view.waiting_on.includes(seat)) {
      return ["challenge", "accept"].map((type) => ({
        id: type,
        label: t(`elewenjewe.${type}`),
        press: frame.myTurn && (() => frame.send({ type })),
      }));
    }
    return ["trail", ...(rules.esun ? ["build"] : []), "capture"].map((type) => ({
      id: type,
      label: t(`elewenjewe.${type === "capture" ? "scoop" : type}`),
      press: choice.allows(type) && (() => choice.play(type)),
    }));
  }

  /** @type {() => Step} */
  function nextStep() {
    const { view } = state;
    const step = { actions: actions(), hint: choice.allows("hint") && choice.hint };
    if (frame.pending) return { ...step, prompt: t("elewenjewe.sending") };
    if (view.phase === "ended") return { ...step, prompt: t("elewenjewe.round_over") };
    if (!frame.myTurn) return step;
    const { card, cards } = choice.pick();
    const advice = advise(state, choice.pick());
    const picked = card ? { type: advice.primary, card, cards } : undefined;
    const move = view.claim ? { type: advice.primary } : picked;
    return { ...step, ...advice, move, urgent: view.claim && cardsOf(view.claim) };
  }

  function draw() {
    const { view } = state;
    frame.show(state, (seat) => {
      const [count, lost] = [view.captured_counts[seat], view.penalties[seat]];
      return [
        wonPile(count, t("elewenjewe.won", { count })),
        lost > 0 && fact("error", `−${lost}`, t("elewenjewe.lost", { count: lost })),
      ];
    });
    lots.element.hidden = view.phase === "cut";
    cut.element.hidden = view.phase !== "cut";
    if (view.phase === "cut") cut.show(view.stock_count);
    recent.show(state);
    hand.show(state);
    frame.step(nextStep());
    lots.show(state);
  }

  /** @type {(seat?: number) => Element | undefined} Where a seat's won cards lie. */
  const pileOf = (seat = -1) => (seat === state.seat ? hand.won : frame.seat(seat));

  /** @type {(card: string | undefined, events: Json[]) => Element | undefined} */
  function sourceOf(card, events) {
    const mover = events.find((event) => event.card === card);
    const payer = events.find((event) => event.paid?.includes(card));
    return mover ? frame.seat(mover.seat) : payer ? pileOf(payer.seat) : hand.stock;
  }

  return {
    stage: frame,
    show(given) {
      const takers = recent.won();
      state = withEnding(given);
      const { view, events } = state;
      // One joker may be in the hand and the other on the table, so they are keyed together.
      const loose = keyed([...(view.hand ?? []), ...view.table]);
      choice.update(state, loose.splice(0, view.hand?.length ?? 0), loose);
      if (!events.length) return draw();
      const scoop = events.find(({ type }) => type === "capture");
      glide(frame.element, draw, {
        from: ({ dataset }) => sourceOf(dataset.card, events),
        to: (card) => pileOf(takers.has(card) ? takers.get(card) : scoop?.seat),
      });
      const deal = events.find(({ type }) => type === "deal");
      if (deal) frame.deal(hand.stock, Math.min(deal.count, 2));
    },
    destroy: frame.destroy,
  };
}
