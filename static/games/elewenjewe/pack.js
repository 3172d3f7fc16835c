// How the pack is dealt, so that Verify need not take the server's word for it.
import { JOKER } from "../../kit/cards.js";

const OPENING_TABLE = ["9D", "JD", "QD", "KD"];

/** @type {import("../../pages/history/verify/check-deal.js").Dealing["packOf"]} */
export const packOf = (standard, rules) => [
  ...standard.filter((card) => !OPENING_TABLE.includes(card)),
  ...(rules.jokers ? [JOKER, JOKER] : []),
];

/** @type {import("../../pages/history/verify/check-deal.js").Dealing["receivers"]} Each gets a whole packet at once. */
export const receivers = (order, sizes) => order.flatMap((seat) => Array(sizes[seat]).fill(seat));
