import { cardText } from "../kit/cards.js";
import { hasPhrase, t } from "../kit/i18n.js";

/** @import { Json } from "../kit/types.js" */

/** A card that stands for another is written as itself. */
const text = (/** @type {string} */ label) => cardText(label.split("=")[0]);

/** @type {(game: string, move: Json, before: Json) => string} A move, given the view before it. */
export function written(game, move, before) {
  const card = move.card ?? move.discard ?? before.discard;
  /** @type {string[][]} */
  const groups = move.tricks ?? (move.cards ? [move.cards] : []);
  const cards = groups.map((group) => group.map(text).join(" ")).join(t("kit.comma"));
  const code = `${game}.written.${move.type}`;
  const params = { card: card ? text(card) : "", cards };
  return t(cards && hasPhrase(`${code}.with`) ? `${code}.with` : code, params);
}
