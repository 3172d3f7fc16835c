import { h } from "./dom.js";
import { avatar } from "./emblems.js";
import { gamePhrase, nameOf, points, t } from "./i18n.js";

/** @import { Child } from "./dom.js" */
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

/** @type {(label: string, headings: Child[], rows: HTMLElement[]) => HTMLElement} */
export function dataTable(label, headings, rows) {
  // A heading stays put with its column.
  const isSum = (/** @type {number} */ at) => rows[0]?.children[at]?.matches(".sum");
  const head = headings.map((text, at) =>
    h("th", { scope: "col", class: isSum(at) && "sum" }, text),
  );
  return h(
    "div",
    { class: "scroller", role: "group", tabindex: 0, "aria-label": label },
    h("table", { class: "sheet" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
  );
}

/** @type {typeof dataTable} A row for each person. A name that crowds its figures out goes above them. */
export function personTable(label, headings, rows) {
  const box = dataTable(label, headings, rows);
  let width = 0;
  function fit() {
    if (box.clientWidth === width) return;
    width = box.clientWidth;
    box.style.setProperty("--room", `${width}px`);
    box.classList.remove("stacked");
    box.classList.toggle("stacked", box.scrollWidth > width + 1);
  }
  // In the next frame, since an observer may not change the size that it watches.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(box);
  return box;
}

/** @type {(game: string, lines: SheetLine[]) => HTMLElement} A column for each round. */
export function scoreSheet(game, lines) {
  const crown = () => h("span", { role: "img", "aria-label": t("scores.winner") }, "★ ");
  const rounds = lines[0].scores.map((_, index) =>
    gamePhrase(game, "scores.round", { round: index + 1 }),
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
  return personTable(t("scores.title"), [t("scores.player"), ...rounds, t("scores.total")], rows);
}
