// The emblems that people go by, on a 24 × 24 grid: a dark shape, and the lines cut into it.
import { h } from "./dom.js";

/** The server stores a place in this list, so add only at its end. The phrases name them. */
export const EMBLEMS = [
  [
    "M5 4q7-3 14 0c0 4-4 5-4 8s4 4 4 8q-7 3-14 0c0-4 4-5 4-8S5 8 5 4",
    "M7 5q5 2 10 0M9.5 8l2 4-2 7m5-11-2 4 2 7",
  ],
  [
    "M10 2h4l-.5 7q2 .5 3 2c3-1 2-5-2-5V4.5c6 0 7 7 3 8.5 2 5-1 7-2 7.5l1 1.5h-9l1-1.5C5 19 5 15 5.5 14L2 8l1.5-.5L7.5 11q1-1.5 3-2z",
    "m8 15 2 2 2-2 2 2 2-2",
  ],
  [
    "m12 1 3 2.5 4-.2.7 3.7 3.3 2.5-1.7 3.5 1 4-3.6 1.5-1.7 3.7-5-.7-5 .7-1.7-3.7L1.7 17l1-4L1 9.5 4.3 7 5 3.3l4 .2",
    "M7 8q5-4 10 0 1 9-5 11-6-2-5-11m2.5 2.5h.1m4.8 0h.1M11 13.5h2l-1 1v1.5",
  ],
  [
    "M2 16C2 3 18 3 18 13c-1-6 5-6 5-2q0 3-5 5l-1 4h-3l-.5-2h-6L7 20H4l-.5-3",
    "M4 15h12M8 9h4l1.5 3-1.5 3H8l-1.5-3zm13 1.5h.1",
  ],
  [
    "M12 1.5c5 0 8 9 8 13a8 8 0 0 1-16 0c0-4 3-13 8-13",
    "M12 5q-1.5 7 0 14M10 8h3.5m-4 3H14m-4.5 3H14m-4 3h3.5",
  ],
  [
    "M10 7C6-1 18-1 14 7c4-8 13 2 3 4 10-1 5 11-1 4 6 7-6 11-4 2 2 9-10 5-4-2-6 7-11-5-1-4C-3 9 6-1 10 7",
    "M12 9.3a2.7 2.7 0 1 0 .1 0",
  ],
  [
    "M1 7l10 4c0-9 9-9 9-4l3.5 1.5L20 10c0 5-3 8-7 8v3h2v1H9.5v-1h2v-3C6 17 3 12 1 7",
    "M17 7h.1M7 12q4 5 8 1",
  ],
  [
    "M21 2c2 14-6 20-14.5 17L4 22.5 2.5 21 5 17.5C1 8 11 4 21 2",
    "M7 17 17 6.5M10 9.5V14h5m-2-6.5V11h4",
  ],
  [
    "M23 12c-3 5-7 6-10 6l-3 3v-4l-4-3-5 4 2-6-2-6 5 4 4-3V3l4 3q6 0 9 6",
    "M19 11h.1M16 8.5q-2 3.5 0 7M12 10l-2 2 2 2",
  ],
  ["M4 20 1.5 6 8 11l4-8 4 8 6.5-5L20 20", "M6 17h12m-6-4h.1"],
  ["M11 1h2v3l8 8-6 5 3 5.5H6L9 17l-6-5 8-8", "m6 12 3-1.5 3 1.5 3-1.5 3 1.5M10 16h4m-4.5 4h5"],
  [
    "M11 2a10 10 0 1 0 11 12A8 8 0 0 1 11 2m6.5 1 1.2 3.3L22 7.5l-3.3 1.2-1.2 3.3-1.2-3.3L13 7.5l3.3-1.2",
    "M5.5 12q.5 5 5 6.5",
  ],
];
// The bots, in the server's order: one square head, with each animal's ears and marks.
const HEAD = "M6 8h12q2 0 2 2v9q0 2-2 2H6q-2 0-2-2v-9q0-2 2-2";
const EYES = "M9 12v2m6-2v2";
const BOTS = [
  [
    "M0 19C0-5 24-5 24 19z",
    "M4 21V10q0-2 2-2h12q2 0 2 2v11M8 8l1-4h6l1 4M9 4 8 2m7 2 1-2M9 17q3 1.5 6 0",
  ],
  [
    "M4 8 0 7l5-2L5 1l4 2 3-3 3 3 4-2v4l5 2-4 1 4 4-4 2 3 5-4 1H5l-4-1 3-5-4-2z",
    "M5 8h14M10 17h4m-2 0v2",
  ],
  ["M6 9C3-3 12-3 10.5 9zm7.5 0C12-3 21-3 18 9z", "M11 17v2.5h2V17"],
  ["M5 15a3.5 3.5 0 1 1 0-4zm14-4a3.5 3.5 0 1 1 0 4zM10 9l2-5 2 5z", "M8 17q4 3 8 0"],
  [
    "M5 17C-3 20-4 2 5 8zm14-9c9-6 8 12 0 9zm-9 12h4q0 4 4 3v3q-8 1-8-6",
    "M10 16v5m4-5v5M4 9v8m16-8v8",
  ],
  ["M4 10V3l6 5zm10-2 6-5v7z", "M7 17h1m2 1.5h1m2 0h1m2-1.5h1M11.5 10h1"],
].map(([shape, cuts]) => [HEAD + shape, EYES + cuts]);
const DYES = 12;

/** A person's emblem on their colour. Until they choose one, it goes by their colour. */
export function avatar(/** @type {import("./types.js").Player} */ player, seat = 0) {
  const colour = player.colour ?? seat;
  const emblem = EMBLEMS[(player.face ?? colour) % EMBLEMS.length];
  const [shape, cuts] = player.bot ? BOTS[player.character ?? seat] : emblem;
  const disc = h("span", { class: "avatar", "data-dye": colour % DYES, "aria-hidden": true });
  const ground = `<circle cx="12" cy="12" r="17"/>`;
  disc.innerHTML = `<svg viewBox="-5 -5 34 34">${ground}<path d="${shape}"/><path d="${cuts}"/></svg>`;
  return disc;
}
