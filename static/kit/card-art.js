// The artwork of the cards, on a 60 × 84 grid. All that names a card lies in its left third.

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

const [GOLD, CORAL, SKIN, INK] = ["#eeb02c", "#e2603a", "#96592f", "#22160f"];
const SUIT = "currentColor";

/** @type {(d: string, fill: string) => string} */
const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
/** @type {(d: string, stroke: string, width: number, more?: string) => string} */
const line = (d, stroke, width, more = "") =>
  `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}" ${more}/>`;
/** @type {(d: string, colour: string, size: number) => string} */
const beads = (d, colour, size) => line(d, colour, size, `stroke-dasharray="0 ${size * 1.15}"`);
/** @type {(suit: string, x: number, y: number, scale: number) => string} */
const pip = (suit, x, y, scale) =>
  `<path d="${SUITS[suit]}" fill="${SUIT}" transform="translate(${x} ${y})scale(${scale})"/>`;

const BUST =
  shape("M13 84c1-15 10-21 26-21q15 0 21 9v12", SUIT) +
  shape("M34.5 54h9v10q-4.5 6-9 0", "#7a4523") +
  shape("M29 44a10 10 0 0 1 20 0c0 9-4 15-10 15s-10-6-10-15", SKIN) +
  line("M34.8 46.5h.1m8.2 0h.1", INK, 2.2) +
  line("M32.5 44q2-1.3 4-.3m5 0q2-1 4 .3M37.5 51q1.5 1 3 0", INK, 0.9);

/** @type {Record<string, string>} */
const FIGURES = {
  // An ọba, in the beaded crown with its bird.
  K:
    BUST +
    shape("M29.5 49q3 6 9.5 4 6.5 2 9.5-4C49 59 44 64 39 64s-10-5-9.5-15", INK) +
    line("M37 56h4", SKIN, 1.4) +
    shape("M27 41 37 14h4l10 27", GOLD) +
    line("m31 35 4-4 4 4 4-4 4 4M36 24l3-3 3 3M28 40h22", SUIT, 2.2) +
    shape("m32 7 7 2q1-5 5-3l3 1.5-3 1q0 6-6 6-4-1-6-7.5", SUIT) +
    beads("M27 44v17M51 44v17", CORAL, 2.8) +
    beads("M27 68q12 19 24 0", GOLD, 3.4),
  // A queen in her gèlè and coral.
  Q:
    BUST +
    shape("M29 45C21 36 21 24 27 18l6 4q3-9 11-10l2 8q6-3 11 0c2 10-1 18-8 25q-10-11-20 0", GOLD) +
    line("M28 39q9-12 24-8M27 31q9-8 21-6M50 40q-6-6-15-4", SUIT, 1.6) +
    shape("M36 54.5q3-1.2 6 0-3 2.6-6 0", "#5e2119") +
    line("M28 51a2.3 2.8 0 1 0 .1 0M50 51a2.3 2.8 0 1 0 .1 0", GOLD, 1.4) +
    shape("M49 64l8 4-15 16H31", GOLD) +
    beads("M32 65q7 10 14 0", CORAL, 3.2),
  // A young man in a soft fìlà and an embroidered agbádá.
  J:
    BUST +
    shape("M28.5 42 29 27q12-7 22-1 8 7 5 14-4 1-6.5-3v5q-10-4-21 0", SUIT) +
    line("M30 37.5q9-3 18 0M44 27q5 4 6 9", GOLD, 1.8) +
    line("M36.5 54.5q2.5 1.3 5 0", INK, 1) +
    line("M31 65v10l8 7 8-7V65M39 72v4M23 71v13M55 71v13", GOLD, 1.8),
  // Ìjàpá the tortoise, the trickster of Yoruba tales, in a fool's cap.
  X:
    line("M17 72v6m20-6v6M40 66q8-3 7-17", "#6d9a3c", 6.5) +
    shape("M39 47a8 7.5 0 1 1 16 1c0 8-16 8-16-1", "#6d9a3c") +
    shape("M7 72C7 43 44 43 44 72", SUIT) +
    line("M8 72h35M20 58h11l3 7-3 7H20l-3-7zl-3-4m14 4 3-4m0 11h8m-25 0H9", GOLD, 1.6) +
    shape("M38 43q0-10-8-12 9-4 13 4 0-9 4-14 4 6 2 14 3-5 8-3-3 4-2 11-8-3-17 0", CORAL) +
    beads("M30 31h.1M47 20h.1M56 31h.1", GOLD, 4.5) +
    line("M45 46v.5m6-.5v.5M44 50q4 3 8 0", INK, 1.5),
};

/** The SVG markup of a card's face. */
export function face(/** @type {string} */ [rank, suit]) {
  const index =
    rank === "X"
      ? pip("X", 2.5, 5, 0.9) + pip("X", 5.5, 27, 0.6)
      : line(RANKS[rank], SUIT, 3, 'transform="translate(5.5 6)"') + pip(suit, 3.5, 29, 0.8);
  const ring = rank === "A" ? beads("M37 42a19 19 0 1 0 .1 0", GOLD, 2.4) : "";
  const body = FIGURES[rank] ?? (ring ? pip(suit, 24.5, 48, 1.25) : pip(suit, 21, 44, 1.7));
  return `<svg viewBox="0 0 60 84" data-suit="${suit}" aria-hidden="true">${ring}${body}${index}</svg>`;
}
