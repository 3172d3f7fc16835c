/** @import { RecapMove } from "../../kit/server.js" */

/**
 * Sorts the moves of a `recap` message into those that the player saw, and those that they missed.
 * A page that has just loaded has no `seenUpTo`, and takes it that they left when their stand-in began,
 * or in a slow game after their own last move.
 * @param {RecapMove[]} moves
 * @param {number | null} seat
 * @param {number | undefined} seenUpTo The `seq` of the last state before the line dropped.
 * @param {boolean} [isSlow]
 */
export function sortRecap(moves, seat, seenUpTo, isSlow) {
  const own = moves.filter((move) => move.seat === seat);
  const standIns = own.filter((move) => move.stand_in);
  const lastPlayed = own.filter((move) => !move.stand_in).at(-1)?.seq ?? 0;
  const stoodInFrom = standIns.find(({ seq }) => seq > lastPlayed)?.seq ?? Number.POSITIVE_INFINITY;
  const fresh = isSlow && seat !== null ? lastPlayed + 1 : stoodInFrom;
  const isMissed = (/** @type {RecapMove} */ { seq }) =>
    seenUpTo === undefined ? seq >= fresh : seq > seenUpTo;
  const eventsOf = (/** @type {RecapMove[]} */ some) => some.flatMap(({ events }) => events);
  return {
    recap: eventsOf(moves.filter((move) => !isMissed(move))),
    missed: eventsOf(moves.filter(isMissed)),
    // In a slow game a stand-in makes every cut, call and vote of someone who is offline.
    stoodIn: standIns.filter((move) => isMissed(move) && (move.turn || !isSlow)).length,
  };
}
