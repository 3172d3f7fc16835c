// Cards as Conquer shows them: wild ones marked, and printed jokers with the face that they have.

import { face } from "../../kit/card-art.js";
import { cardElement, cardName, JOKER, RANKS, wearFaces } from "../../kit/cards.js";
import { h, set } from "../../kit/dom.js";
import { list, t } from "../../kit/i18n.js";

/** @import { Card, Json } from "../../kit/types.js" */

/** The card of a label such as "5D=JS", or of a key in the hand. */
export const cardOf = (/** @type {string} */ label) => label.slice(0, 2);

/** "clubs (trees)". */
const suitName = (/** @type {string} */ suit) => t(`conquer.suit.${suit}`);

export const faceName = (/** @type {Card} */ [rank, suit]) =>
  t("card.name", { rank: t(`card.rank.${rank}`), suit: suitName(suit) });

/** @type {(label: string, wild: Card[]) => string} With what is special about it in this game. */
export function labelName(label, wild) {
  const [card, pin] = label.split("=");
  if (card === JOKER) {
    const [first, second] = (pin ? [pin] : wild).map(faceName);
    return t(second ? "conquer.card.printed_two" : "conquer.card.printed", { first, second });
  }
  if (pin) return t("conquer.card.pinned", { card: cardName(card), face: cardName(pin) });
  return wild.includes(card) ? t("conquer.card.wild", { card: faceName(card) }) : faceName(card);
}

/** @type {(labels: string[], wild: Card[]) => string} */
export const labelNames = (labels, wild) => list(labels.map((label) => labelName(label, wild)));

/**
 * A pinned wild card shows what it stands for. In a set that is a rank, so its suit is a star.
 * @param {string} label
 * @param {Card[]} wild
 * @param {{kind?: string, press?: () => unknown}} [options]
 */
export function labelElement(label, wild, { kind, press } = {}) {
  const [card, pin] = label.split("=");
  const element = cardElement(card, press);
  if (card === JOKER) {
    element.classList.add("printed");
    wearFaces(element, pin ? [pin] : wild);
  } else if (wild.includes(card)) {
    element.classList.add("wild");
    if (pin) element.innerHTML = face(kind === "set" ? `${pin[0]}X` : pin);
    element.append(h("i", { "data-mark": t("conquer.wild_mark") }));
  }
  set(element, { "aria-label": labelName(label, wild) });
  return element;
}

/** @type {(trick: Json, wild: Card[], isSilent?: boolean) => HTMLElement} Any `{cards}`. */
export const trickFan = ({ cards, kind }, wild, isSilent) =>
  h(
    "span",
    { class: "fan", "aria-hidden": isSilent },
    cards.map((/** @type {string} */ label) => labelElement(label, wild, { kind })),
  );

/** @type {(by: string, wild: Card[]) => (a: string, b: string) => number} By "suit" or "rank". */
export function inOrder(by, wild) {
  const place = (/** @type {string} */ key) => {
    const card = cardOf(key);
    // Last, so that a run picked from left to right has its wild card at the high end.
    if (wild.includes(card)) return 99;
    const [rank, suit] = card === JOKER ? wild[0] : card;
    // Aces go above kings, and the colours alternate.
    const [height, family] = [RANKS.indexOf(rank) || RANKS.length, "SHCD".indexOf(suit)];
    return by === "rank" ? height * 4 + family : family * 14 + height;
  };
  return (a, b) => place(a) - place(b);
}
