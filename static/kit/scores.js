import { h } from "./dom.js";
import { avatar } from "./emblems.js";
import { gamePhrase, nameOf, points, t } from "./i18n.js";

/** @import { SheetLine } from "./server.js" */

/** @type {<L extends SheetLine>(lines: L[]) => L[]} Once there are rounds, only those with one. */
export function scorers(lines) {
  const found = lines.filter(({ scores }) => scores.some((score) => score !== null));
  return found.length ? found : lines;
}

/** @type {(lines: {points: number, result: string | null}[]) => string | false} Over the next best. */
export function margin(lines) {
  const next = lines.find((line) => line.result !== "won");
  if (!next || next === lines[0]) return false;
  return t("scores.margin", { count: lines[0].points - next.points });
}

/** @type {(game: string, lines: SheetLine[]) => HTMLElement} A column for each round. */
export function scoreSheet(game, lines) {
  const heading = (/** @type {string | number} */ text) => h("th", { scope: "col" }, text);
  const crown = () => h("span", { role: "img", "aria-label": t("scores.winner") }, "★ ");
  const rounds = lines[0].scores.map((_, index) =>
    heading(gamePhrase(game, "scores.round", { round: index + 1 })),
  );
  const rows = lines.map((line) =>
    h(
      "tr",
      { class: line.result === "won" && "winner" },
      h(
        "th",
        { scope: "row" },
        h(
          "span",
          { class: "person" },
          avatar(line),
          line.result === "won" && crown(),
          h("bdi", { translate: "no" }, nameOf(line)),
        ),
      ),
      line.scores.map((score) => h("td", {}, score !== null && points(score))),
      h("td", { class: "sum" }, points(line.points)),
    ),
  );
  const total = h("th", { scope: "col", class: "sum" }, t("scores.total"));
  const head = h("tr", {}, heading(t("scores.player")), rounds, total);
  return h(
    "div",
    { class: "scroller", role: "group", tabindex: 0, "aria-label": t("scores.title") },
    h("table", { class: "sheet" }, h("thead", {}, head), h("tbody", {}, rows)),
  );
}
