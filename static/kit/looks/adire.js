// Yoruba court cards, for a table of adire cloth.
import { beads, CORAL, GOLD, INK, line, SKIN, SUIT, shape } from "./brush.js";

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
    line("M17 72v6m20-6v6M40 66q8-3 7-17", "#8fc24f", 6.5) +
    shape("M39 47a8 7.5 0 1 1 16 1c0 8-16 8-16-1", "#8fc24f") +
    shape("M7 72C7 43 44 43 44 72", "#b5651d") +
    line("M8 72h35M20 58h11l3 7-3 7H20l-3-7zl-3-4m14 4 3-4m0 11h8m-25 0H9", GOLD, 1.6) +
    shape("M38 43q0-10-8-12 9-4 13 4 0-9 4-14 4 6 2 14 3-5 8-3-3 4-2 11-8-3-17 0", CORAL) +
    beads("M30 31h.1M47 20h.1M56 31h.1", GOLD, 4.5) +
    line("M45 46v.5m6-.5v.5M44 50q4 3 8 0", INK, 1.5),
};

/** @type {import("../types.js").Look} */
export const look = { cloth: "adire", figures: FIGURES };
