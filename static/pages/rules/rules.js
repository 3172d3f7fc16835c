// Draws the cards of a rules page, and lists a room's house rules.
import { useLook } from "../../kit/card-art.js";
import { cardElement, cardText } from "../../kit/cards.js";
import { all, fill, h } from "../../kit/dom.js";
import { describeRules } from "../../kit/house-rules.js";
import { loadPhrases } from "../../kit/i18n.js";

/** "QH=6C" is a Q♥ that stands for the 6♣. */
function labelled(/** @type {string} */ label) {
  const [card, face] = label.split("=");
  const meaning = face && h("small", {}, `= ${cardText(face)}`);
  return h("span", { class: face && "stands" }, cardElement(card), meaning);
}

async function show(/** @type {string} */ game) {
  const [list] = all(document, "#house-rules");
  /** @type {[import("../../kit/types.js").Game, unknown]} */
  const [{ houseRules, look }] = await Promise.all([
    import(`../../games/${game}/table.js`),
    // Only the list needs the game's phrases, and only a page with one names them for offline use.
    list ? loadPhrases(`games/${game}`) : loadPhrases(),
  ]);
  if (look) useLook(look);
  for (const group of all(document, "[data-cards]")) {
    fill(group, group.dataset.cards?.split(" ").map(labelled));
  }
  if (!list) return;
  const sentences = describeRules(houseRules, JSON.parse(list.dataset.rules ?? ""));
  fill(
    list,
    sentences.map((sentence) => h("li", {}, sentence)),
  );
}

show(location.pathname.split("/").at(-1) ?? "");
