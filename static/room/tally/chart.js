// A line chart of running totals.
import { h, set } from "../../kit/dom.js";
import { nameOf, points, t } from "../../kit/i18n.js";

/** @typedef {{name: string | null, colour: number, course: number[]}} Course */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 140, 40, 12, 10, 22];
const MOST_LABELS = 10;
const MOST_DOTS = 20;
const SWATCH = [
  [2, 0],
  [28, 0],
];

/** @type {(tag: string, attributes: Parameters<typeof set>[1], ...children: (Node | string)[]) => SVGElement} */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  element.append(...children);
  return element;
}

/** @type {(colour: number, places: number[][]) => SVGElement} Told apart by dashes as well. */
const line = (colour, places) =>
  svg(
    "g",
    { "data-line": colour },
    svg("polyline", { points: places.join(" ") }),
    ...places
      .slice(places.length > MOST_DOTS ? -1 : 1)
      .map(([cx, cy]) => svg("circle", { cx, cy, r: 3 })),
  );

function key(/** @type {Course} */ player) {
  const swatch = { viewBox: "0 -5 32 10", width: 32, "aria-hidden": true };
  const name = h("bdi", { translate: "no" }, nameOf(player));
  return h("span", {}, svg("svg", swatch, line(player.colour, SWATCH)), " ", name);
}

/**
 * @param {string} title
 * @param {Course[]} players Each `course` is as long as the others, and has at least two totals.
 * @param {(step: number) => string} [stepName] Without it, the title goes under the chart.
 */
export function totalsChart(title, players, stepName) {
  const totals = players.flatMap((player) => player.course);
  const [least, most] = [Math.min(0, ...totals), Math.max(1, ...totals)];
  const steps = players[0].course.length - 1;
  const x = (/** @type {number} */ step) => LEFT + ((WIDTH - LEFT - RIGHT) * step) / steps;
  const y = (/** @type {number} */ total) =>
    TOP + ((HEIGHT - TOP - BOTTOM) * (most - total)) / (most - least);
  /** @type {(at: number, text: string) => SVGElement} */
  const below = (at, text) => svg("text", { x: at, y: HEIGHT - 4, "text-anchor": "middle" }, text);

  const isClear = (/** @type {number} */ level) => !level || Math.abs(y(level) - y(0)) > 12;
  const levels = [...new Set([least, 0, most])]
    .filter(isClear)
    .flatMap((level) => [
      svg("path", { d: `M${LEFT} ${y(level)}H${WIDTH - RIGHT}` }),
      svg("text", { x: LEFT - 6, y: y(level) + 4, "text-anchor": "end" }, points(level)),
    ]);
  const labels = stepName
    ? [...players[0].course.keys()]
        .filter((step) => step && (steps - step) % Math.ceil(steps / MOST_LABELS) === 0)
        .map((step) => below(x(step), stepName(step)))
    : [below(x(steps / 2), title)];
  const lines = players.map(({ colour, course }) =>
    line(
      colour,
      course.map((total, step) => [x(step), y(total)]),
    ),
  );
  const spoken = players.map((player) =>
    t("tally.course", {
      name: nameOf(player),
      totals: player.course.map(points).join(t("kit.comma")),
    }),
  );
  const label = [title, ...spoken].join(" ");
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label };
  return h(
    "figure",
    { class: "chart stack" },
    svg("svg", frame, ...levels, ...labels, ...lines),
    h("figcaption", { class: "row soft" }, players.map(key)),
  );
}
