// The new joker, the stock with the base card under it, and the discard pile.
import { cardElement, cardText, toss } from "../../../kit/cards.js";
import { button, enable, fill, h, set, sync } from "../../../kit/dom.js";
import { t } from "../../../kit/i18n.js";
import { labelElement, labelName, trickFan } from "../cards.js";

/** @import { Json } from "../../../kit/types.js" */

const BURIED_SHOWN = 4;

/** @type {(heap: HTMLElement, offer: string | false, label: string) => void} */
function drawHeap(heap, offer, label) {
  const does = offer && t(`conquer.${offer}`);
  const spoken = does ? t("conquer.heap_offer", { offer: does, heap: label }) : label;
  set(heap, { "data-offer": does, "aria-label": spoken });
}

export function createPiles(/** @type {import("./turn.js").Turn} */ turn) {
  let noted = "";

  function pressPile() {
    const key = turn.single();
    if (key) turn.throw(key);
    else if (turn.isIn("draw")) turn.take("take");
  }
  const stock = button([cardElement(null), cardElement(null)], turn.draw, {
    class: "heap",
    "data-move": "draw",
  });
  const pile = button("", pressPile, { class: "heap", "data-move": "take" });
  const base = button("", () => turn.take("base"), { class: "heap base", "data-move": "base" });
  const joker = h("div", { class: "new-joker" });

  /** Buried discards are blank, since only the top one may be seen. */
  function drawPile(/** @type {Json} */ { discard, discard_count, wild }) {
    const buried = Math.max(0, Math.min(BURIED_SHOWN, discard_count - 1));
    const blanks = Array.from({ length: buried }, (_, at) => discard_count - buried + at);
    const cards = [
      ...blanks.map((depth) => ({ key: `buried ${depth}`, depth, card: "" })),
      ...(discard
        ? [{ key: `pile ${discard_count} ${discard} ${wild}`, depth: discard_count, card: discard }]
        : []),
    ];
    sync(pile, cards, ({ card, depth }) =>
      toss(card ? labelElement(card, wild) : h("span", { class: "card buried" }), depth),
    );
    const label = discard
      ? t("conquer.pile", { card: labelName(discard, wild) })
      : t("conquer.no_pile");
    drawHeap(pile, turn.mayTake("take") ? "take" : turn.mayThrow(turn.single()) && "throw", label);
    // A press that is not on offer gets the reason why.
    enable(pile, turn.isIn("draw") || Boolean(turn.single()));
  }

  function drawNotes(/** @type {Json} */ { wild, base: card }) {
    if (noted === `${wild} ${card}`) return;
    noted = `${wild} ${card}`;
    const names = wild.map((/** @type {string} */ each) =>
      h("span", {}, t(`conquer.short.${each[1]}`, { card: cardText(each) })),
    );
    const title = h("b", {}, t("conquer.new_joker"));
    fill(joker, trickFan({ cards: wild }, wild), h("p", {}, title, names));
    fill(base, h("small", {}, t("conquer.base_mark")), card && labelElement(card, wild));
  }

  return {
    stock,
    pile,
    base,
    element: h("div", { class: "strip" }, joker, h("div", { class: "heaps" }, base, stock, pile)),

    show(/** @type {Json} */ view) {
      drawNotes(view);
      drawPile(view);
      const count = view.stock_count;
      drawHeap(stock, turn.invitesDraw() && "draw", t("conquer.stock", { count: count ?? 0 }));
      set(stock, { "data-count": count });
      enable(stock, turn.isIn("draw"));
      base.hidden = !view.base;
      if (!view.base) return;
      const label = t("conquer.base", { card: labelName(view.base, view.wild) });
      drawHeap(base, turn.mayTake("base") && "take", label);
      enable(base, turn.isIn("draw"));
    },
  };
}
