// The face-up cards: each lot is a loose card, or a whole Esun pile.
import { cardElement, cardNames, fitCards } from "../../kit/cards.js";
import { all, arrowKeys, button, h, set, sync } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";
import { avatar } from "../../kit/seats.js";

/** @import { Frame } from "../../kit/frame.js" */
/** @import { TableState } from "../../kit/types.js" */
/** @import { Choice, Lot } from "./choice.js" */

// In pixels, tried in turn. Before the cards get hard to tap, the latest scoop makes way for them.
const FITS = [
  { room: "plenty", least: 38, gap: 8 },
  { room: "little", least: 34, gap: 6 },
  { room: "none", least: 24, gap: 3 },
];
const MOST = 120;
// The table's width is measured to a whole pixel, and a row that fits exactly may still wrap.
const SPARE = 0.5;

/** @param {Frame} frame @param {Choice} choice */
export function createLots(frame, choice) {
  const element = h("div", { class: "lots", role: "group", "aria-label": t("elewenjewe.table") });
  arrowKeys(element);

  /** @type {(lot: Lot) => HTMLElement} */
  function create({ key, cards, owner }) {
    const press = () => choice.pickLot(key);
    if (owner === undefined) {
      const card = cardElement(cards[0], press);
      card.style.rotate = `${(((key.charCodeAt(0) * 3 + key.charCodeAt(1)) % 7) - 3) * 0.7}deg`;
      return card;
    }
    const faces = cards.map((card) => {
      const face = cardElement(card);
      set(face, { "data-key": card, "aria-hidden": true });
      return face;
    });
    const tag = h("span", { class: "owner", "data-label": t("elewenjewe.esun_tag") });
    return button([...faces, tag], press, { class: "pile fan" });
  }

  function fit() {
    const widths = choice.lots().map(({ cards }) => 0.6 + 0.4 * cards.length);
    element.style.removeProperty("--overlap");
    for (const { room, least, gap } of FITS) {
      frame.middle.dataset.room = room;
      element.style.setProperty("--gap", `${gap}px`);
      const most = Math.max(least, Math.min(MOST, element.clientWidth / 5.2));
      if (fitCards(element, widths, { most, least, gap: gap + SPARE })) return;
    }
    overlapRows();
  }

  /** Cards that can get no smaller stay on the cloth, each row over the foot of the one before. */
  function overlapRows() {
    const lots = all(element, ":scope > *");
    const tops = [...new Set(lots.map((lot) => lot.offsetTop))];
    if (tops.length < 2) return;
    const height = Math.max(...tops) - Math.min(...tops) + lots[0].offsetHeight;
    const excess = Math.max(0, height - element.clientHeight);
    element.style.setProperty("--overlap", `${excess / (tops.length - 1)}px`);
  }

  function show(/** @type {TableState} */ state) {
    const suggested = choice.reach(choice.pick().card) ?? [];
    sync(element, choice.lots(), create, (lot, { key, cards, owner }) => {
      set(lot, { "aria-pressed": choice.has(key) });
      lot.classList.toggle("claimed", Boolean(state.view.claim?.cards.includes(cards[0])));
      lot.classList.toggle("within-reach", suggested.includes(cards[0]));
      if (owner === undefined) return;
      // The seat may change hands while its pile stands.
      const builder = state.players[owner];
      const name = t("elewenjewe.pile", { name: nameOf(builder), cards: cardNames(cards) });
      set(lot, { "aria-label": name, title: name });
      lot.lastElementChild?.replaceChildren(avatar(builder, owner));
    });
    fit();
  }

  return { element, show };
}
