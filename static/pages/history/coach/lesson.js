// One of the coach's lessons: a move, the better one, and the fact that tells them apart.

import { fan } from "../../../kit/cards.js";
import { h } from "../../../kit/dom.js";
import { list, serverPhrase, t } from "../../../kit/i18n.js";

/** @import { FineMove, Lesson, Mistake } from "../../../kit/server.js" */
/** @import { Json } from "../../../kit/types.js" */

export function markOf(/** @type {{loss: number} | FineMove} */ mark) {
  if (!("loss" in mark)) return h("b", { class: "mark fine" }, t("coach.fine"));
  const count = Math.max(0.1, Number(mark.loss.toFixed(1)));
  return h("b", { class: "mark" }, t("coach.cost", { count, points: count }));
}

/** The reason in words, with what the hint missed if it makes the same mistake. */
export function reasonOf(/** @type {Mistake | FineMove} */ mark) {
  const why = serverPhrase(mark.why);
  if (!("hint" in mark && mark.hint)) return [why];
  return [why, `${t("coach.hinted")} ${serverPhrase(mark.hint)}`];
}

const cardRows = (/** @type {Mistake["shown"]} */ shown) =>
  h(
    "dl",
    { class: "shown" },
    Object.entries(shown).map(([name, groups]) =>
      h("div", {}, h("dt", {}, t(`coach.shown.${name}`)), h("dd", {}, groups.map(fan))),
    ),
  );

/**
 * @param {string} game
 * @param {Mistake | FineMove} mark The lesson's costliest move, or a fine one.
 * @param {Lesson | undefined} lesson
 * @param {(number: number, move?: Json) => string} write
 */
export function lessonParts(game, mark, lesson, write) {
  const { number } = mark;
  const again = lesson?.numbers.slice(1).sort((a, b) => a - b) ?? [];
  const [why, hinted] = reasonOf(mark);
  const other =
    "better" in mark
      ? t("coach.better", { move: write(number, mark.better) })
      : mark.obvious && t("coach.obvious", { move: write(number, mark.obvious) });
  return [
    h("p", {}, lesson && h("b", {}, t(`${game}.fault.${lesson.kind}`)), markOf(lesson ?? mark)),
    h("p", {}, t("coach.numbered", { number, move: write(number) }), h("br"), other),
    h("p", {}, why),
    cardRows(mark.shown),
    hinted && h("p", { class: "soft" }, hinted),
    again.length > 0 &&
      h(
        "p",
        { class: "soft" },
        t("coach.again", { count: again.length, numbers: list(again.map(String)) }),
      ),
  ];
}
