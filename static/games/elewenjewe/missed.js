/** @import { Card, Json } from "../../kit/types.js" */
/** @import { Pick } from "./next-step.js" */

/**
 * What trailing the picked card would leave behind, and so what to warn of. A hint to trail has
 * weighed that already, and a card that sweeps leaves nothing.
 * @type {(pick: Pick, reach: Json | undefined) => Card[]} `reach` is the answer to `captures`.
 */
export function missedBy({ card, hint }, reach) {
  if (hint?.move.type === "trail" || reach?.sweeps) return [];
  return reach?.captures.find((/** @type {Json} */ each) => each.card === card)?.cards ?? [];
}
