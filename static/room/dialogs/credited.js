// The match by person, with the rounds that it carries on from at an open table. Seats and people
// are the same thing until a seat changes hands.
import { api } from "../../kit/site.js";
import { session } from "../session.js";
import { byPerson, creditedIn, eveningByPerson } from "../tally/credit.js";

/** @import { Json, Player } from "../../kit/types.js" */
/** @import { MatchNow } from "../session.js" */

/**
 * @typedef {object} Credits
 * @property {{players: Player[], scores: (number | null)[][], totals: number[], winners: number[]}} rows
 * @property {boolean} isEvening The rows begin with the rounds of earlier matches.
 * @property {number} myRow
 * @property {(round: number) => Player[]} playersIn Whom each seat's score counts for.
 */
/** @typedef {MatchNow & Credits} Credited */

const [RETRY_MS, PATIENT_TRIES] = [1500, 20];

/** @type {(id: string, tries: number) => Promise<Json | undefined>} */
async function fetchMatch(id, tries) {
  try {
    return await api(`/api/matches/${id}`);
  } catch {
    if (tries === 1) return undefined;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return fetchMatch(id, tries - 1);
  }
}

/**
 * By seat, if the server can't be reached. What is drawn only once can wait out a lost signal.
 * @type {(match: MatchNow, options?: {canWait?: boolean}) => Promise<Credited>}
 */
export async function credited(match, { canWait = false } = {}) {
  const { id, view, players, seat, handovers, firstRound } = match;
  const isEvening = firstRound > 1;
  const stored =
    (handovers > 0 || isEvening) && (await fetchMatch(id, canWait ? PATIENT_TRIES : 1));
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
