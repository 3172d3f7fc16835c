// Where the cards of a hand lie, on one line or two.

// From one card to the next, in card widths: within a group, between loose cards, and across a gap.
const [CLOSE, APART, GAP] = [0.62, 0.8, 1.14];
const FINGER = 25;
const sum = (/** @type {number[]} */ steps) => steps.reduce((a, b) => a + b, 0);

/**
 * Steps as pixels that fit the room. Gaps close only once the cards are down to a finger's width.
 * @type {(steps: number[], width: number, room: number) => number[]}
 */
function squeeze(steps, width, room) {
  const gaps = steps.filter((step) => step === GAP).length;
  const inner = steps.filter((step) => step && step !== GAP);
  const least = Math.min(FINGER, CLOSE * width, room / (inner.length + gaps));
  const spare = room - gaps * (width + 5) - inner.length * least;
  const share = Math.max(0, Math.min(1, spare / (sum(inner) * width - inner.length * least + 1)));
  const pixels = (/** @type {number} */ step) => step && least + (step * width - least) * share;
  const gap = Math.min(GAP * width, (room - sum(inner.map(pixels))) / gaps);
  return steps.map((step) => (step === GAP ? gap : pixels(step)));
}

/** Where the second line starts: as evenly as can be, and rather not inside a group. */
function lineBreak(/** @type {number[]} */ steps) {
  const cost = (/** @type {number} */ at) =>
    Math.max(sum(steps.slice(1, at)), sum(steps.slice(at + 1)) + 0.01) +
    (steps[at] === CLOSE ? 2.5 : 0);
  return steps.reduce((best, _, at) => (at && cost(at) < cost(best) ? at : best), 1);
}

/**
 * A spot for each card: its left edge and how much of it shows, in pixels, and its line.
 * @param {string[][]} rows The keys of the groups, and last those of the loose cards.
 * @param {{width: number, room: number, mayWrap: boolean}} space A card's width, and the hand's.
 */
export function spotsFor(rows, { width, room: whole, mayWrap }) {
  const [keys, room] = [rows.flat(), whole - width];
  const steps = rows.flatMap((row) =>
    row.map((_, at) => (!at ? GAP : row === rows.at(-1) ? APART : CLOSE)),
  );
  const needs = sum(steps.slice(1).map((step) => (step === GAP ? 0.9 : 0.58))) * width;
  const at = mayWrap && needs > room ? lineBreak(steps) : keys.length;
  /** @type {Record<string, {x: number, line: number, shows: number}>} */
  const spots = {};
  [keys.slice(0, at), keys.slice(at)].forEach((row, line) => {
    const own = row.map((key, place) => (place ? steps[keys.indexOf(key)] : 0));
    const moves = squeeze(own, width, room);
    let x = (room - sum(moves)) / 2;
    row.forEach((key, place) => {
      x += moves[place];
      spots[key] = { x, line, shows: Math.min(width, (moves[place + 1] ?? Infinity) - 3) };
    });
  });
  return { spots, lines: at < keys.length ? 2 : 1 };
}
