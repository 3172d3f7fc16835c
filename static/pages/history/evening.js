// An open table's match is stored in parts, one for each line-up. Readers see a single match.
import { url } from "../../kit/site.js";

/** @import { MatchRecord } from "../../kit/server.js" */

/** An evening's rounds are numbered straight through, as they were at the table. */
export function roundsBefore(/** @type {MatchRecord} */ { id, evening }) {
  const part = evening?.matches.find((each) => each.id === id);
  return part ? part.first_round - 1 : 0;
}

/** The rules as they were agreed, of which a later part was given only the rounds that were left. */
export const agreedRules = (/** @type {MatchRecord} */ match) => ({
  ...match.rules,
  rounds: roundsBefore(match) + match.rules.rounds,
});

/** @type {(match: MatchRecord) => {id: string, round: number}[]} Each one's part, and its number there. */
export const roundsOf = ({ id, scores, evening }) =>
  (evening?.matches ?? [{ id, rounds: scores.length }]).flatMap((part) =>
    Array.from({ length: part.rounds }, (_, index) => ({ id: part.id, round: index + 1 })),
  );

/** @type {(match: MatchRecord, kept: {id: string, round: number}) => string} */
export function replayLink(match, { id, round }) {
  const page = id === match.id ? "" : url(`/m/${id}`);
  return `${page}#round=${round}`;
}
