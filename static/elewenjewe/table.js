import {
  cardElement,
  cardName,
  cardNames,
  cardText,
  fitCards,
  JOKER,
  keyed,
} from "../kit/cards.js";
import { arrowKeys, button, enable, fill, h, set, sync } from "../kit/dom.js";
import { createCut, createFrame } from "../kit/frame.js";
import { nameOf, t } from "../kit/i18n.js";
import { draggable, fly, glide } from "../kit/motion.js";
import { fact } from "../kit/seats.js";
import { createChoice } from "./choice.js";
import { announceEvent, createRecent, showWon, withEnding } from "./narration.js";

export { describeRules, ruleApplies } from "./house-rules.js";
export { roundDetails } from "./narration.js";

/** @import { Card, Game, TableState } from "../kit/types.js" */
/** @typedef {{key: string, cards: Card[], owner?: number}} Lot A loose card, or a whole pile. */

/** @type {Game["createTable"]} */
export function createTable(root, host) {
  /** @type {TableState} */
  let state;
  /** @type {{card: Card, key: string}[]} */
  let held = [];
  const frame = createFrame(root, host, { game: "elewenjewe", clockwise: true, redraw: draw });
  const choice = createChoice(frame, host, draw);
  const cut = createCut(frame);
  const recent = createRecent(frame);
  const lots = h("div", { class: "lots", role: "group", "aria-label": t("elewenjewe.table") });
  const cards = h("div", { class: "held-cards" });
  const stock = h("span", { class: "stock", role: "img" });
  const won = button("", () => showWon(frame, () => state), { class: "button won" });
  const buttons = {
    hint: button(t("table.hint"), choice.hint),
    trail: button(t("elewenjewe.trail"), () => choice.play("trail")),
    build: button(t("elewenjewe.build"), () => choice.play("build")),
    capture: button(t("elewenjewe.scoop"), () => choice.play("capture")),
  };
  buttons.capture.classList.add("primary");
  for (const [type, element] of Object.entries(buttons)) element.dataset.move = type;
  fill(frame.middle, arrowKeys(lots), cut.element, recent.element);
  fill(frame.hand, stock, arrowKeys(cards), won);
  fill(frame.actions, Object.values(buttons));
  // The keyboard meets things in the order of a turn: hand, table, buttons.
  frame.actions.before(frame.middle);

  draggable(frame.element, {
    cards: ".held-cards button, .lots button.card",
    targets: ".lots > *, .middle, .held-cards button, [data-move]:not([data-move=hint])",
    drop(dragged, target) {
      const [key, onto] = [dragged.dataset.key ?? "", target.dataset.key];
      if (!cards.contains(dragged)) {
        if (onto && cards.contains(target)) choice.pair(onto, key);
      } else if (!cards.contains(target)) {
        choice.pair(key, onto);
        choice.play(target.dataset.move ?? (choice.taking().length ? "capture" : "trail"));
      }
    },
  });

  function drawHand() {
    const create = (/** @type {(typeof held)[0]} */ { card, key }) =>
      cardElement(card, () => choice.pickCard(key));
    sync(cards, held, create, (element, { card, key }) => {
      const count = choice.reach(card)?.length;
      const name = cardName(card);
      set(element, {
        "aria-pressed": choice.card() === key,
        "aria-label": count ? t("elewenjewe.could_take", { card: name, count }) : name,
        "data-reach": count || null,
      });
      element.classList.toggle("pending", Boolean(frame.pending?.card) && choice.card() === key);
    });
    const { view, seat } = state;
    const count = view.captured_counts[seat ?? 0];
    const look = t(state.rules.isiwo ? "elewenjewe.isiwo" : "elewenjewe.peek");
    fill(won, h("b", {}, count), " ", h("small", {}, t("elewenjewe.mine")), " ", look);
    won.hidden = cards.hidden = seat === null;
    enable(won, Boolean(view.captured) || (frame.myTurn && view.actions.includes("peek")));
    fill(stock, h("span", { class: "card back" }), h("b", {}, view.stock_count));
    set(stock, { "aria-label": t("elewenjewe.stock", { count: view.stock_count }) });
    stock.classList.toggle("empty", !view.stock_count);
  }

  function lotElement(/** @type {Lot} */ { key, cards, owner }) {
    const press = () => choice.pickLot(key);
    if (owner === undefined) return cardElement(cards[0], press);
    const name = nameOf(state.players[owner]);
    const label = t("elewenjewe.pile", { name, cards: cardNames(cards) });
    const faces = cards.map((card) => {
      const face = cardElement(card);
      set(face, { "data-key": card, "aria-hidden": true });
      return face;
    });
    const tag = h("span", {
      class: "owner",
      "data-dye": owner,
      "data-label": t("elewenjewe.esun", { name }),
    });
    return button([...faces, tag], press, { class: "pile fan", "aria-label": label });
  }

  function drawTable() {
    const { view } = state;
    const suggested = choice.reach(held.find(({ key }) => key === choice.card())?.card) ?? [];
    sync(lots, choice.lots(), lotElement, (element, { key, cards }) => {
      set(element, { "aria-pressed": choice.has(key) });
      element.classList.toggle("claimed", Boolean(view.claim?.cards.includes(cards[0])));
      element.classList.toggle("within-reach", suggested.includes(cards[0]));
      element.classList.toggle("pending", Boolean(frame.pending?.cards) && choice.has(key));
    });
    const widths = choice.lots().map(({ cards }) => 0.6 + 0.4 * cards.length);
    fitCards(lots, widths, { most: Math.min(96, lots.clientWidth / 4.5), least: 24, gap: 6 });
  }

  function prompt() {
    const { view } = state;
    const card = held.find(({ key }) => key === choice.card())?.card;
    if (frame.pending) return t("elewenjewe.sending");
    if (view.phase === "ended") return t("elewenjewe.round_over");
    if (!frame.myTurn) return undefined;
    if (view.phase === "cut") return t("cut.prompt");
    if (view.claim) return t("elewenjewe.prompt.claim");
    if (!card) return t("elewenjewe.prompt.card");
    const count = choice.taking().length;
    if (count && card === JOKER) return t("elewenjewe.prompt.joker", { count });
    const params = { card: cardText(card), count };
    return count ? t("elewenjewe.prompt.scoop", params) : t("elewenjewe.prompt.table", params);
  }

  function draw() {
    const { view, rules } = state;
    frame.show(state, (seat) => {
      const [count, lost] = [view.captured_counts[seat], view.penalties[seat]];
      const taken = fact("taken", count, t("elewenjewe.won", { count }));
      taken.dataset.word = t("elewenjewe.mine");
      return [taken, lost > 0 && fact("error", `−${lost}`, t("elewenjewe.lost", { count: lost }))];
    });
    frame.prompt(prompt());
    lots.hidden = view.phase === "cut";
    cut.element.hidden = !lots.hidden;
    if (lots.hidden) cut.show(state, view.stock_count);
    buttons.hint.hidden = !state.hints;
    buttons.build.hidden = !rules.esun;
    for (const [type, element] of Object.entries(buttons)) enable(element, choice.allows(type));
    recent.show(state);
    drawHand();
    drawTable();
  }

  return {
    show(given) {
      const next = withEnding(given);
      const { view, events } = next;
      const takers = recent.won();
      state = next;
      // One joker may be in the hand and the other on the table, so they are keyed together.
      const all = keyed([...(view.hand ?? []), ...view.table]);
      held = all.splice(0, view.hand?.length ?? 0);
      choice.update(next, held, all);
      if (!events.length) return draw();
      const mover = events.find((event) => event.card);
      glide(frame.element, draw, {
        from: ({ dataset }) =>
          mover && dataset.card === mover.card ? frame.seat(mover.seat) : stock,
        to: (card) => frame.seat(takers.get(card) ?? -1),
      });
      for (const event of events) {
        announceEvent(event, next);
        if (event.type !== "deal") continue;
        next.players.forEach((_, seat) => {
          if (seat !== next.seat) fly(cardElement(null), stock, frame.seat(seat), 90 * seat);
        });
      }
    },
    destroy: frame.destroy,
  };
}
