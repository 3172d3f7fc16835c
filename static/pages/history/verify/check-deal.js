// Deals a finished round again from its seeds, and compares that with the record and with what
// this browser saw.

import { facts } from "../../../kit/seen-deals.js";
import { STANDARD, seedHash, shuffled } from "./shuffle.js";

/** @import { Card, Json } from "../../../kit/types.js" */
/** @import { Recording } from "../recording.js" */

/**
 * What `static/games/<game>/pack.js` exports.
 * @typedef {object} Dealing
 * @property {(standard: Card[], rules: Json) => Card[]} packOf The pack before it is shuffled.
 * @property {(order: number[], sizes: number[]) => number[]} receivers The seat that gets each
 *   card in turn, given the seats from the dealer's next, and the size of each seat's hand.
 */

/** @typedef {"passed" | "failed" | "missed"} Mark */

/** @type {(recording: Recording, number: number, dealing: Dealing, rules: Json) => Json} */
function repeat({ deals, steps }, number, { packOf, receivers }, rules) {
  const { seed, dealer, cut_at, move } = deals[number];
  const pack = shuffled(packOf(STANDARD, rules), seed);
  const stock = [...pack.slice(cut_at), ...pack.slice(0, cut_at)];
  const recorded = steps
    .slice(move, deals[number + 1]?.move)
    .filter(({ events }) => events.some(({ type }) => type === "deal"));
  const hands = recorded.flatMap(({ hands }, index) => {
    const order = hands.map((_, place) => (dealer + 1 + place) % hands.length);
    const sizes = hands.map((hand) => hand.length);
    const given = receivers(order, sizes).map((seat) => ({ seat, card: stock.shift() ?? "" }));
    // The stock's size tells one packet from the next. Leftovers leave it with the last.
    const left = index === recorded.length - 1 ? [stock.length, 0] : [stock.length];
    return hands.map((record, seat) => {
      const cards = given.filter((each) => each.seat === seat).map(({ card }) => card);
      const isAsRecorded = facts.hand(seat, cards, 0) === facts.hand(seat, record, 0);
      return { cards, isAsRecorded, facts: left.map((size) => facts.hand(seat, cards, size)) };
    });
  });
  const hash = seedHash(seed);
  return {
    seal: [facts.seal(hash, dealer)],
    cut: [facts.cut(cut_at)],
    hand: hands.flatMap((hand) => hand.facts),
    hands,
    isAsRecorded:
      hash === deals[number].seed_hash && hands.length > 0 && hands.every((h) => h.isAsRecorded),
  };
}

/**
 * @param {Recording} recording
 * @param {Dealing} dealing
 * @param {Json} rules
 * @param {string[]} seen What this browser saw of the round, from seen-deals.js.
 * @returns {{marks: Record<string, Mark>, hands: Card[][]}} `hands` were seen here, and are right.
 */
export function checkRound(recording, dealing, rules, seen) {
  const deals = recording.deals.map((_, number) => repeat(recording, number, dealing, rules));
  const played = deals.at(-1);

  /** @returns {Mark} Whatever was seen must come from some deal, and some from the one played. */
  function mark(/** @type {string} */ kind) {
    const own = seen.filter((fact) => fact.startsWith(kind));
    if (!own.every((fact) => deals.some((deal) => deal[kind].includes(fact)))) return "failed";
    return own.some((fact) => played?.[kind].includes(fact)) ? "passed" : "missed";
  }

  const record = played && deals.every((deal) => deal.isAsRecorded) ? "passed" : "failed";
  /** @type {{cards: Card[], facts: string[]}[]} */
  const hands = played?.hands ?? [];
  return {
    marks: { ...Object.fromEntries(Object.keys(facts).map((kind) => [kind, mark(kind)])), record },
    hands: hands
      .filter((hand) => hand.facts.some((fact) => seen.includes(fact)))
      .map((hand) => hand.cards),
  };
}
