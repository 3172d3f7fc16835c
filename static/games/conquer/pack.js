// How the pack is dealt, so that Verify need not take the server's word for it.
import { JOKER } from "../../kit/cards.js";

/** @type {import("../../pages/history/verify/check-deal.js").Dealing["packOf"]} Two printed jokers to a pack. */
export const packOf = (standard, { packs = 2 }) => [
  ...Array(packs).fill(standard).flat(),
  ...Array(2 * packs).fill(JOKER),
];

/** @type {import("../../pages/history/verify/check-deal.js").Dealing["receivers"]} One card at a time. */
export const receivers = (order, sizes) =>
  Array.from({ length: Math.max(...sizes) }).flatMap((_, held) =>
    order.filter((seat) => held < sizes[seat]),
  );
