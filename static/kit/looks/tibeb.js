// Ethiopian court cards, with the wide eyes and flat colours of painted manuscripts.
import { beads, COTTON, GOLD, GREEN, INK, line, SUIT, shape } from "./brush.js";

const RUSSET = "#e07b33";
const OUTLINE = `stroke="${INK}" stroke-width=".7"`;
/** @type {(d: string, fill: string) => string} */
const inked = (d, fill) => shape(d, fill, OUTLINE);
const SHOULDERS = "M13 85c1-16 10-22 26-22q15 0 22 9v13";
const EYES =
  inked("M31.2 46q3.2-3.6 6.4 0-3.2 2.6-6.4 0m9.2 0q3.2-3.6 6.4 0-3.2 2.6-6.4 0", COTTON) +
  line("M34 45.7h.1m9 0h.1", INK, 2.5);
const HEAD =
  inked("M35 55h8v10q-4 4-8 0", "#a2622f") +
  inked("M29 44a10 10 0 0 1 20 0c0 9-4 15-10 15s-10-6-10-15", "#c17f45") +
  EYES +
  line("M31 42.5q4-3 7 .5v8h2v-8q3-3.5 7-.5", INK, 0.7) +
  line("M37 54.5q2 1 4 0", "#8c1d18", 1.4);

/** @type {Record<string, string>} */
const FIGURES = {
  // A negus, in a tiered crown and an embroidered kabba.
  K:
    shape(SHOULDERS, SUIT) +
    shape("M26 50c-4-19 30-19 26 0", INK) +
    HEAD +
    shape("M29.5 49q3 8 9.5 7.5 6.5.5 9.5-7.5C49 59 44 63 39 66c-5-3-10-7-9.5-17", INK) +
    inked("M30 22c0-12 18-12 18 0z", SUIT) +
    inked("M28 38 26 20l4.5 3 4-4 4.5 4 4.5-4 4 4 4.5-3-2 18zM39 4l3 4-3 5-3-5z", GOLD) +
    line("M28 27h22M28.5 36h21", SUIT, 1.2) +
    beads("M31 31.5h18", GREEN, 3.4) +
    beads("M26 38v9M52 38v9", GOLD, 2.2) +
    line("M29 66l10 9 10-9M39 75v9", GOLD, 4) +
    beads("M22 72q4 8 11 10M56 72q-4 8-11 10", GOLD, 2.2),
  // A nigist, with shuruba braids and a netela edged in tibeb.
  Q:
    beads("M39 27a14 14.5 0 1 0 .1 0", INK, 6) +
    shape("M39 26a15 15.5 0 1 0 .1 0", INK) +
    inked(SHOULDERS, COTTON) +
    HEAD +
    shape("M28 43c0-15 22-15 22 0q-4-6-11-7-7 1-11 7", INK) +
    line("M39 29v6m-4-6-1 7m-3-5v7m12-9 1 7m3-5v7", "#7b6552", 0.7) +
    inked("M29 29l-2-11 7 4 5-10 5 10 7-4-2 11q-10-4-20 0z", GOLD) +
    shape("m39 19 2.3 3.2L39 25.5l-2.3-3.3", SUIT) +
    beads("M28.5 51v6M49.5 51v6", GOLD, 2.6) +
    line("M26 68q6 11 18 17M53 68q-3 8-12 13", SUIT, 7) +
    beads("M26 68q6 11 18 17M53 68q-3 8-10 12", GOLD, 3) +
    shape("m39 67 2.5 3-2.5 3.5-2.5-3.5", GREEN),
  // A young warrior, with a lion's-mane headdress, a spear and a shield.
  J:
    line("M55 22v50", INK, 1.3) +
    inked("M55 6q5 11 0 17-5-6 0-17", "#cfd6dc") +
    inked("M29 44l-7-7 5-1-4-8 6 2-1-9 6 5 2-10 4 9 5-8 1 9 6-3-2 8 5 1-6 12", "#b8742a") +
    shape(SHOULDERS, SUIT) +
    HEAD +
    line("M29.5 38.5q9.5-6 19 0", SUIT, 3.6) +
    beads("M30 38.2q9-5.5 18.5 0", COTTON, 1.5) +
    inked("M44 63l8 3-12 19H29z", COTTON) +
    inked("M50 65a12 12 0 1 0 .1 0", GREEN) +
    beads("M50 68.5a8.5 8.5 0 1 0 .1 0", GOLD, 2) +
    line("M50 77h.1", GOLD, 7),
  // Qebero, the sly red wolf of the highlands, in a fool's cap.
  X:
    shape("M30 82C10 84 6 70 11 60c3 9 10 10 19 12", RUSSET) +
    shape("M9.3 68q0-5 1.7-8 2 5 5 7", COTTON) +
    shape("M26 85c-2-36 29-36 27 0", RUSSET) +
    shape("M32 60h15l-7.5 22", COTTON) +
    shape("M26 47 23 27l12 10h9l12-10-3 20 3 4-16.5 12L23 51", RUSSET) +
    shape("m26 33 1 8 4-3m22-5-1 8-4-3", INK) +
    shape("M23 51q11-2 16.5 7Q45 49 56 51L39.5 63", COTTON) +
    line("m32 46 3.5 2M47 46l-3.5 2", INK, 1.7) +
    line("M39.5 59h.1", INK, 4) +
    shape("M33 39q0-12 4-19 6-6 13 0-7 0-4 19-6-3-13 0", GREEN) +
    beads("M51 21h.1M33 38.5q6.5-3 14 0", GOLD, 3.6),
};

/** @type {import("../types.js").Look} */
export const look = { cloth: "tibeb", figures: FIGURES };
