import { h, set } from "../kit/dom.js";
import { nameOf, t } from "../kit/i18n.js";
import { formatNumber, nameElement } from "./format.js";

/** @import { Json } from "../kit/types.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 150, 34, 12, 10, 22];
const MOST_LABELS = 10;

/** @type {(tag: string, attributes: Json, ...children: (Node | string)[]) => SVGElement} */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  element.append(...children);
  return element;
}

/** @type {(seat: number, points: number[][]) => SVGElement} Told apart by dashes as well. */
const line = (seat, points) =>
  svg(
    "g",
    { "data-line": seat },
    svg("polyline", { points: points.join(" ") }),
    ...points.slice(1).map(([cx, cy]) => svg("circle", { cx, cy, r: 3 })),
  );

/** Each seat's running total, round by round. */
export function totalsChart(/** @type {Json} */ match) {
  /** @type {any[]} */
  const players = match.players;
  /** @type {number[][]} */
  const totals = [players.map(() => 0), ...match.running_totals];
  const [least, most] = [Math.min(...totals.flat()), Math.max(1, ...totals.flat())];
  const rounds = totals.length - 1;
  const x = (/** @type {number} */ round) => LEFT + ((WIDTH - LEFT - RIGHT) * round) / rounds;
  const y = (/** @type {number} */ total) =>
    TOP + ((HEIGHT - TOP - BOTTOM) * (most - total)) / (most - least);

  const isClear = (/** @type {number} */ level) => !level || Math.abs(y(level) - y(0)) > 12;
  const levels = [...new Set([least, 0, most])]
    .filter(isClear)
    .flatMap((level) => [
      svg("path", { d: `M${LEFT} ${y(level)}H${WIDTH - RIGHT}` }),
      svg("text", { x: LEFT - 6, y: y(level) + 4, "text-anchor": "end" }, formatNumber(level)),
    ]);
  const labels = totals
    .map((_, round) => round)
    .filter((round) => round && (rounds - round) % Math.ceil(rounds / MOST_LABELS) === 0)
    .map((round) =>
      svg(
        "text",
        { x: x(round), y: HEIGHT - 4, "text-anchor": "middle" },
        t("scores.round", { round }),
      ),
    );
  const lines = players.map(({ seat }) =>
    line(
      seat,
      totals.map((row, round) => [x(round), y(row[seat])]),
    ),
  );
  const courses = players.map(
    (player) =>
      `${nameOf(player)}: ${totals.map((row) => formatNumber(row[player.seat])).join(", ")}.`,
  );
  const label = [t("history.chart"), ...courses].join(" ");
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label };
  const swatch = { viewBox: "0 -5 32 10", width: 32, "aria-hidden": true };
  const keys = players.map((player) =>
    h(
      "span",
      {},
      svg(
        "svg",
        swatch,
        line(player.seat, [
          [2, 0],
          [28, 0],
        ]),
      ),
      " ",
      nameElement(player),
    ),
  );
  return h(
    "figure",
    { class: "chart stack" },
    svg("svg", frame, ...levels, ...labels, ...lines),
    h("figcaption", { class: "row soft" }, keys),
  );
}
