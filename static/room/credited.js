// The match by person, with the rounds that it carries on from at an open table. Seats and people
// are the same thing until a seat changes hands.
import { api } from "../kit/site.js";
import { byPerson, creditedIn, eveningByPerson } from "../tally/credit.js";
import { session } from "./session.js";

/** @import { Json, Player } from "../kit/types.js" */
/** @import { MatchNow } from "./session.js" */

/**
 * @typedef {object} Credits
 * @property {{players: Player[], scores: (number | null)[][], totals: number[], winners: number[]}} rows
 * @property {boolean} isEvening The rows begin with the rounds of earlier matches.
 * @property {number} myRow
 * @property {(round: number) => Player[]} playersIn Whom each seat's score counts for.
 */
/** @typedef {MatchNow & Credits} Credited */

/** @type {(match: MatchNow) => Promise<Credited>} By seat, if the server can't be reached. */
export async function credited(match) {
  const { id, view, players, seat, handovers, firstRound } = match;
  const isEvening = firstRound > 1;
  const stored =
    (handovers > 0 || isEvening) && (await api(`/api/matches/${id}`).catch(() => false));
  if (!stored) {
    const { scores, totals, winners } = view;
    const rows = { players, scores, totals, winners };
    return { ...match, rows, isEvening: false, myRow: seat ?? -1, playersIn: () => players };
  }
  const rows = isEvening
    ? eveningByPerson(stored.evening, firstRound - 1 + view.scores.length)
    : byPerson(stored, view.scores.length);
  const myRow = rows.players.findIndex((/** @type {Json} */ line) => line.id === session.room.you);
  return { ...match, rows, isEvening, myRow, playersIn: (round) => creditedIn(stored, round) };
}
