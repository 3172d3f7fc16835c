// The shuffle of docs/programmers/deals.md.
import { RANKS } from "../../../kit/cards.js";
import { sha256 } from "./sha256.js";

export const STANDARD = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

const bytesOf = (/** @type {string} */ hex) =>
  (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));

export const seedHash = (/** @type {string} */ seed) =>
  sha256(bytesOf(seed))
    .map((word) => word.toString(16).padStart(8, "0"))
    .join("");

/** @returns {Generator<number, never>} */
function* wordsOf(/** @type {string} */ seed) {
  for (let block = 0; ; block++) yield* sha256(bytesOf(seed + block.toString(16).padStart(8, "0")));
}

/** @type {(cards: string[], seed: string) => string[]} The first card is the top of the pack. */
export function shuffled(cards, seed) {
  const [pack, words] = [[...cards], wordsOf(seed)];
  for (let last = pack.length - 1; last > 0; last--) {
    const limit = 2 ** 32 - (2 ** 32 % (last + 1));
    let word = limit;
    while (word >= limit) word = words.next().value;
    const other = word % (last + 1);
    [pack[last], pack[other]] = [pack[other], pack[last]];
  }
  return pack;
}
