// Notes what this browser sees of each deal, for Verify to hold against the seed afterwards.
import { recall, remember } from "./site.js";

/** @import { RoomFrame, StateFrame } from "./server.js" */

const MATCHES_KEPT = 40;

/** Things seen, as text that is equal when they are. */
export const facts = {
  /** @type {(hash: string, dealer: number) => string} */
  seal: (hash, dealer) => `seal ${hash} ${dealer}`,
  /** @type {(at: number) => string} */
  cut: (at) => `cut ${at}`,
  /** @type {(seat: number, hand: string[], stock: number) => string} */
  hand: (seat, hand, stock) => `hand ${seat} ${[...hand].sort()} ${stock}`,
};

/** @type {(matchId: string, round: number) => string[]} */
export const seenInRound = (matchId, round) => recall(`seen.${matchId}`)?.[round] ?? [];

/** @type {(matchId: string, round: number) => string | undefined} The latest, after a new deal. */
export const sealSeen = (matchId, round) =>
  seenInRound(matchId, round)
    .filter((fact) => fact.startsWith("seal "))
    .at(-1)
    ?.split(" ")[1];

/** @type {(room: RoomFrame, state: StateFrame) => void} Takes the socket's messages. */
export function recordSeenDeal({ match_id }, { view, seat, events }) {
  if (!match_id) return;
  const seen = view.seed_hash ? [facts.seal(view.seed_hash, view.dealer)] : [];
  for (const { type, at } of events) {
    if (at !== undefined) seen.push(facts.cut(at));
    if (type === "deal" && seat !== null && view.hand)
      seen.push(facts.hand(seat, view.hand, view.stock_count));
  }
  if (!seen.length) return;
  const all = [...new Set([...seenInRound(match_id, view.round), ...seen])];
  remember(`seen.${match_id}`, { ...recall(`seen.${match_id}`), [view.round]: all });
  const matches = [...new Set([match_id, ...(recall("seen") ?? [])])];
  for (const old of matches.splice(MATCHES_KEPT)) remember(`seen.${old}`, null);
  remember("seen", matches);
}
