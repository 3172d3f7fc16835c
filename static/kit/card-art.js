// The artwork of the cards, on a 60 × 84 grid. All that names a card lies in its left third.
import { look as adire } from "./looks/adire.js";
import { beads, COTTON, GOLD, line, SUIT, shape } from "./looks/brush.js";

/** @type {Record<string, string>} Strokes, so that they look the same with any phone's fonts. */
const RANKS = {
  A: "M0 18 6 0l6 18M2.2 12.5h7.6",
  2: "M1 4.5C1-1.5 11.5-1.5 11 5c-.3 4-7 8-10 13h10.5",
  3: "M1 0h9.5L5 7c8-.5 8.5 11 .5 11q-3.5 0-5-2.5",
  4: "M9 18V0L0 12.5h12.5",
  5: "M10.5 0h-8l-1 8C13 3 15 18 5.5 18q-3 0-4.7-2",
  6: "M9 0C4 1 .7 6 .7 12.5a5.3 5.5 0 1 0 10.6 0 5.3 5.5 0 1 0-10.6 0",
  7: "M.5 0h11L4 18",
  8: "M6 8a4.3 4 0 0 1 0-8 4.3 4 0 0 1 0 8 5.3 5 0 0 0 0 10A5.3 5 0 0 0 6 8",
  9: "M3 18c5-1 8.3-6 8.3-12.5a5.3 5.5 0 1 0-10.6 0 5.3 5.5 0 1 0 10.6 0",
  T: "M-2 2 0 0v18M5.5 5a4 5 0 0 1 8 0v8a4 5 0 0 1-8 0z",
  J: "M5 0h5v12.5c0 7-9.5 7-9.5 1",
  Q: "M0 6a5.8 6 0 0 1 11.6 0v5.5a5.8 6 0 0 1-11.6 0zM6.5 12.5l6 6.5",
  K: "M1 0v18M11 0 1 11M4.5 7.5l7 10.5",
};

/** @type {Record<string, string>} On a 20 × 20 grid. X is the joker's star. */
const SUITS = {
  C: "M10 0a4.6 4.6 0 0 1 3.6 7.5 4.6 4.6 0 1 1-2.7 6q.3 4.2 3.1 6.5H6q2.8-2.3 3.1-6.5a4.6 4.6 0 1 1-2.7-6A4.6 4.6 0 0 1 10 0",
  D: "M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10",
  H: "M10 19C4 13.5.5 10 .5 6A4.9 4.9 0 0 1 10 4.3 4.9 4.9 0 0 1 19.5 6c0 4-3.5 7.5-9.5 13",
  S: "M10 0c4.5 5 9 7.5 9 11.5a4.2 4.2 0 0 1-8 1.8q.3 4.2 3 6.7H6q2.7-2.5 3-6.7a4.2 4.2 0 0 1-8-1.8C1 7.5 5.5 5 10 0",
  X: "m10 0 2.9 6.5 7.1.8-5.3 4.8 1.5 7L10 15.5l-6.2 3.6 1.5-7L0 7.3l7.1-.8",
};

/** @type {Record<string, [number[], number[]]>} The heights of the pips: in pairs, and alone. */
const PIPS = {
  2: [[], [18, 66]],
  3: [[], [16, 42, 68]],
  4: [[18, 66], []],
  5: [[18, 66], [42]],
  6: [[16, 42, 68], []],
  7: [[16, 42, 68], [29]],
  8: [
    [16, 42, 68],
    [29, 55],
  ],
  9: [[13, 32, 52, 71], [42]],
  T: [
    [13, 32, 52, 71],
    [22.5, 61.5],
  ],
};

/** @type {(suit: string, x: number, y: number, size: number, fill?: string) => string} By its centre. */
const pip = (suit, x, y, size, fill = SUIT) =>
  shape(
    SUITS[suit],
    fill,
    `transform="translate(${x - size / 2} ${y - size / 2})scale(${size / 20})"`,
  );

/** @type {(rank: string, suit: string) => string} */
const index = (rank, suit) =>
  line(RANKS[rank], SUIT, 3, 'transform="translate(5.5 6)"') + pip(suit, 11.5, 37, 16);

/** Both ways to show a number card. The style sheet picks one by the card's size. */
function numbered(/** @type {string} */ rank, /** @type {string} */ suit) {
  const [pairs, singles] = PIPS[rank];
  const size = pairs.length > 2 ? 12.5 : 15;
  const pips = [
    ...pairs.flatMap((y) => [pip(suit, 31, y, size), pip(suit, 48, y, size)]),
    ...singles.map((y) => pip(suit, 39.5, y, size)),
  ];
  const ground = `<rect x="22" y="4" width="35" height="76" rx="4" fill="${GOLD}" opacity=".13"/>`;
  return `<g class="pips">${ground}${pips.join("")}</g><g class="pip">${pip(suit, 38, 61, 34)}</g>`;
}

// A forced dark mode darkens a background, but leaves what is painted in the picture.
const PAPER = '<rect class="paper" width="60" height="84" rx="6"/>';

/** @type {(suit: string, art: string) => string} */
const svg = (suit, art) =>
  `<svg viewBox="0 0 60 84" data-suit="${suit}" aria-hidden="true">${PAPER}${art}</svg>`;

let { figures } = adire;

/** Chooses the court cards and the backs of all cards that are drawn from now on. */
export function useLook(/** @type {import("./types.js").Look} */ look) {
  figures = look.figures;
  document.documentElement.dataset.cloth = look.cloth;
}

/** The SVG markup of a card's face. */
export function face(/** @type {string} */ [rank, suit]) {
  if (rank === "X") {
    const stars =
      pip("X", 11.5, 14, 19, GOLD) + pip("X", 29, 9, 6, COTTON) + pip("X", 53, 8, 5, COTTON);
    const edge = `<rect width="60" height="84" rx="6" fill="none" stroke="${COTTON}" stroke-width="3"/>`;
    return svg(suit, shape("M0 0h60v84H0", SUIT) + figures.X + stars + edge);
  }
  const arch = shape("M22 84V22a17.5 18 0 0 1 35 0v62", GOLD, 'opacity=".2"');
  const ace = beads("M37 39a19 19 0 1 0 .1 0", GOLD, 2.4) + pip(suit, 37, 58, 25);
  const body = rank === "A" ? ace : rank in PIPS ? numbered(rank, suit) : arch + figures[rank];
  return svg(suit, body + index(rank, suit));
}

/** Small labels for a printed joker, each with the corner of a face that it has. */
export function labels(/** @type {string[]} */ faces) {
  const scale = faces.length > 1 ? 0.6 : 0.85;
  const drawn = faces.map(([rank, suit], at) => {
    const place = `translate(2.5 ${25 + 28.5 * at})scale(${scale})`;
    const label = `<rect y="2" width="24" height="45" rx="4" fill="${COTTON}"/>`;
    return `<g data-suit="${suit}" transform="${place}">${label}${index(rank, suit)}</g>`;
  });
  return `<svg class="worn" viewBox="0 0 60 84" aria-hidden="true">${drawn.join("")}</svg>`;
}
