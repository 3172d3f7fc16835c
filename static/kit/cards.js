import { face, labels } from "./card-art.js";
import { h } from "./dom.js";
import { list, t } from "./i18n.js";
import { recall } from "./site.js";

/** @typedef {import("./types.js").Card} Card */

export const JOKER = "XX";
export const RANKS = "A23456789TJQK";
const HEIGHT = 84 / 60;

/** Applies the player's choice of two colours or four, and of large cards and text. */
export function applyDisplay() {
  const { classList } = document.documentElement;
  classList.toggle("four-colours", Boolean(recall("fourColours")));
  classList.toggle("large", Boolean(recall("large")));
}
applyDisplay();

/** "nine of spades". */
export function cardName(/** @type {Card} */ card) {
  if (card === JOKER) return t("card.joker");
  return t("card.name", { rank: t(`card.rank.${card[0]}`), suit: t(`card.suit.${card[1]}`) });
}

export const cardNames = (/** @type {Card[]} */ cards) => list(cards.map(cardName));

/** "9♠". */
export function cardText(/** @type {Card} */ card) {
  if (card === JOKER) return t("card.joker");
  return card[0].replace("T", "10") + "♣♦♥♠"["CDHS".indexOf(card[1])];
}

/**
 * A card to look at, or with `press` a button. Null is a card's back. `--card` sets its width.
 * @param {Card | null} card
 * @param {() => unknown} [press]
 * @returns {HTMLElement}
 */
export function cardElement(card, press) {
  const element = h(press ? "button" : "span", {
    class: card ? "card" : "card back",
    "data-card": card,
    translate: "no",
    "aria-label": card ? cardName(card) : t("card.back"),
    ...(press ? { type: "button", onclick: press } : { role: "img" }),
  });
  if (card) element.innerHTML = face(card);
  return element;
}

/** Marks a printed joker with the one or two faces that it has. It still looks like a joker. */
export function wearFaces(/** @type {HTMLElement} */ joker, /** @type {Card[]} */ faces) {
  joker.insertAdjacentHTML("beforeend", labels(faces));
  return joker;
}

/** Turns and shifts a card as if it had been tossed. The same `seed` always lands the same way. */
export function toss(/** @type {HTMLElement} */ card, /** @type {string | number} */ seed) {
  let hash = 7;
  for (const letter of `${seed}..`) hash = (hash * 131 + letter.charCodeAt(0)) % 9973;
  card.style.rotate = `${(hash % 25) - 12}deg`;
  card.style.translate = `${(hash % 13) - 6}% ${(hash % 7) - 3}%`;
  return card;
}

/** Cards in an overlapping row that wraps. */
export const fan = (/** @type {Card[]} */ cards) =>
  h(
    "span",
    { class: "fan" },
    cards.map((card) => cardElement(card)),
  );

/** A few cards held as in a hand, for ornament. */
export const spread = (/** @type {Card[]} */ cards) =>
  h("span", { class: "spread", "aria-hidden": true }, [...fan(cards).children]);

/** Gives each card a key for `sync` and `glide`: "9S", and "9S2" for its twin. */
export function keyed(/** @type {Card[]} */ cards) {
  /** @type {Record<Card, number>} */
  const copies = {};
  return cards.map((card) => {
    copies[card] = (copies[card] ?? 0) + 1;
    return { card, key: copies[card] > 1 ? card + copies[card] : card };
  });
}

/**
 * Sets `--card` to the greatest width at which things of these widths, in cards, wrap to fit a box.
 * False if they overflow it even at the least.
 * @param {HTMLElement} box
 * @param {number[]} widths
 * @param {{most: number, least?: number, gap?: number}} pixels
 */
export function fitCards(box, widths, { most, least = 26, gap = 4 }) {
  const { clientWidth, clientHeight } = box;
  const fits = (/** @type {number} */ size) => {
    let [rows, used] = [1, 0];
    for (const width of widths) {
      if (used && used + width * size > clientWidth) [rows, used] = [rows + 1, 0];
      used += width * size + gap;
    }
    return rows * (size * HEIGHT + gap) - gap <= clientHeight;
  };
  let size = Math.floor(most);
  while (size > least && !fits(size)) size--;
  box.style.setProperty("--card", `${size}px`);
  return fits(size);
}
