// A stored match by person. The server says whom each score counts for, and this only arranges it.

/** @import { Json, Player } from "../../kit/types.js" */

/** @type {(match: Json, round: number, seat: number) => number} An index into `match.lines`. */
function lineAt({ lines, counted_for }, round, seat) {
  const id = counted_for[round - 1][seat];
  return lines.findIndex(
    (/** @type {Json} */ line) => line.id === id && (id || line.seat === seat),
  );
}

/** @type {(match: Json, round: number) => Player[]} Whom each seat's score in a round counts for. */
export const creditedIn = (match, round) =>
  match.players.map(
    (/** @type {Player} */ player, /** @type {number} */ seat) =>
      match.lines[lineAt(match, round, seat)] ?? player,
  );

/** @type {(line: Json, me?: string) => boolean} */
export const isMine = (line, me) => Boolean(me) && (line.id === me || line.played_by.includes(me));

/**
 * A match's first `rounds` rounds, with a row for each person in place of one for each seat.
 * A row's score is null in a round that it had no part in.
 * @param {Json} match
 * @param {number} [rounds]
 * @param {number[][]} [figures] Any figures by round and then by seat.
 */
export function byPerson(match, rounds = match.scores.length, figures = match.scores) {
  /** @type {any[]} */
  const lines = match.lines;
  const table = figures.slice(0, rounds).map((row, index) => {
    /** @type {(number | null)[]} */
    const cells = lines.map(() => null);
    row.forEach((figure, seat) => {
      const line = lineAt(match, index + 1, seat);
      cells[line] = (cells[line] ?? 0) + figure;
    });
    return cells;
  });
  const firstRound = (/** @type {number} */ line) =>
    [...table, []].findIndex((cells) => cells[line] !== null);
  const isWhole = rounds === match.scores.length;
  const rows = [...lines.keys()]
    .filter((line) => isWhole || table.some((cells) => cells[line] !== null))
    .filter((line) => lines[line].rounds || lines[line].result !== "replaced")
    .sort((a, b) => lines[a].seat - lines[b].seat || firstRound(a) - firstRound(b));
  return {
    players: rows.map((line) => lines[line]),
    scores: table.map((cells) => rows.map((line) => cells[line])),
    totals: rows.map((line) => table.reduce((sum, cells) => sum + (cells[line] ?? 0), 0)),
    winners: [...rows.keys()].filter((row) => isWhole && lines[rows[row]].result === "won"),
  };
}

/**
 * An evening's first `rounds` rounds in the same form, most points first.
 * @param {Json} evening
 * @param {number} rounds
 */
export function eveningByPerson({ lines }, rounds) {
  const rows = /** @type {any[]} */ (lines)
    .map((line) => {
      /** @type {(number | null)[]} */
      const scores = line.scores.slice(0, rounds);
      const played = scores.filter((score) => score !== null);
      return { line, scores, played, total: played.reduce((sum, score) => sum + score, 0) };
    })
    .filter(({ played }) => played.length)
    .sort((a, b) => b.total - a.total);
  return {
    players: rows.map(({ line }) => line),
    scores: Array.from({ length: rounds }, (_, round) => rows.map(({ scores }) => scores[round])),
    totals: rows.map(({ total }) => total),
    winners: [...rows.keys()].filter((row) => rows[row].total === rows[0].total),
  };
}
