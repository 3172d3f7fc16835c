// Draws the cards of a rules page, and lists a room's house rules.
import { cardElement, cardText } from "../kit/cards.js";
import { all, fill, h } from "../kit/dom.js";
import { loadPhrases } from "../kit/i18n.js";

/** "QH=6C" is a Q♥ that stands for the 6♣. */
function labelled(/** @type {string} */ label) {
  const [card, face] = label.split("=");
  return h("span", {}, cardElement(card), face && h("small", {}, `= ${cardText(face)}`));
}

async function showHouseRules(/** @type {HTMLElement} */ list) {
  const { game = "", rules = "" } = list.dataset;
  /** @type {[import("../kit/types.js").Game, unknown]} */
  const [{ describeRules }] = await Promise.all([import(`../${game}/table.js`), loadPhrases(game)]);
  fill(
    list,
    describeRules(JSON.parse(rules)).map((sentence) => h("li", {}, sentence)),
  );
}

loadPhrases().then(() => {
  for (const group of all(document, "[data-cards]")) {
    fill(group, group.dataset.cards?.split(" ").map(labelled));
  }
});
all(document, "#house-rules").forEach(showHouseRules);
