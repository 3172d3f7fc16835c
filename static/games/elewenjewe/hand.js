// The near edge of the table: the stock, the player's hand and the cards that they have won.
import { cardElement, cardName, fan } from "../../kit/cards.js";
import { arrowKeys, button, enable, fill, h, set, sync } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { confirm, dialog } from "../../kit/notify.js";

/** @import { Frame } from "../../kit/frame.js" */
/** @import { Json, TableState } from "../../kit/types.js" */
/** @import { Choice } from "./choice.js" */

/** A face-down heap with its size on it, which is thicker the more cards it has. */
function createHeap() {
  const figure = h("b");
  const element = h("span", { class: "heap" }, h("span", { class: "card back" }), figure);
  function show(/** @type {number} */ count) {
    figure.textContent = `${count}`;
    element.classList.toggle("empty", !count);
    element.style.setProperty("--depth", `${Math.min(Math.ceil(count / 5), 7)}px`);
  }
  return { element, show };
}

function peekCost(/** @type {Json} */ { penalties, penalty_cards }) {
  if (!penalties.peek) return t("elewenjewe.peek_warning");
  const code = penalty_cards ? "elewenjewe.peek_cards" : "elewenjewe.peek_cost";
  return t(code, { count: penalties.peek });
}

/** @type {(frame: Frame, choice: Choice) => {cards: HTMLElement, stock: HTMLElement, won: HTMLElement, show(state: TableState): void}} */
export function createHand(frame, choice) {
  /** @type {TableState} */
  let state;
  const [undealt, mine, look] = [createHeap(), createHeap(), h("small")];
  const cards = h("div", { class: "held-cards" });
  const label = h("small", {}, t("elewenjewe.to_deal"));
  const stock = h("span", { class: "stock", role: "img" }, undealt.element, label);
  const won = button([mine.element, " ", look], showWon, { class: "won" });
  fill(frame.hand, stock, arrowKeys(cards), won);

  /** Isiwo, or a peek. */
  async function showWon() {
    if (!state.view.captured) {
      const cost = h("p", {}, peekCost(state.rules));
      const sure = await confirm(t("elewenjewe.peek_question"), t("elewenjewe.peek"), cost);
      if (!sure || !(await frame.send({ type: "peek" }))) return;
    }
    const captured = state.view.captured ?? [];
    dialog(t("elewenjewe.won", { count: captured.length }), fan(captured));
  }

  function show(/** @type {TableState} */ next) {
    state = next;
    const { view, seat, rules } = next;
    sync(
      cards,
      choice.held(),
      ({ card, key }) => cardElement(card, () => choice.pickCard(key)),
      (element, { card, key }) => {
        const [name, count] = [cardName(card), choice.reach(card)?.length];
        set(element, {
          "aria-pressed": choice.chosen() === key,
          "aria-label": count ? t("elewenjewe.could_take", { card: name, count }) : name,
          "data-reach": count || null,
        });
        element.classList.toggle(
          "pending",
          Boolean(frame.pending?.card) && choice.chosen() === key,
        );
      },
    );
    won.hidden = cards.hidden = seat === null;
    const count = view.captured_counts[seat ?? 0];
    const mayLook = count > 0 && (view.captured || (frame.myTurn && view.actions.includes("peek")));
    const way = rules.isiwo ? "elewenjewe.isiwo" : "elewenjewe.peek";
    mine.show(count);
    look.textContent = t(mayLook ? way : "elewenjewe.mine");
    enable(won, Boolean(mayLook));
    undealt.show(view.stock_count);
    set(stock, { "aria-label": t("elewenjewe.stock", { count: view.stock_count }) });
  }

  return { cards, stock, won, show };
}
