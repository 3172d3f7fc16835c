// A round's list of moves, with the coach's marks on those of one seat.

import { cardText } from "../../../kit/cards.js";
import { button, fill, h } from "../../../kit/dom.js";
import { hasPhrase, nameOf, t } from "../../../kit/i18n.js";
import { dialog } from "../../../kit/notify.js";
import { api } from "../../../kit/site.js";
import { retryNotice } from "../loading.js";
import { lessonParts, markOf, reasonOf } from "./lesson.js";

/** @import { Recording } from "../recording.js" */
/** @import { FineMove, Lesson, Mistake, Review } from "../../../kit/server.js" */
/** @import { Json, Player } from "../../../kit/types.js" */

const POLL_MS = 700;

/** @type {Map<string, Review>} */
const finished = new Map();

/**
 * Asks until the review is done, or until `report` answers that nobody is waiting any more.
 * @param {string} route The round's.
 * @param {number} seat
 * @param {(progress: number) => boolean} report
 * @returns {Promise<Review | undefined>}
 */
async function loadReview(route, seat, report) {
  const path = `${route}/review?seat=${seat}`;
  while (!finished.has(path)) {
    const answer = await api(path);
    if (answer.moves) finished.set(path, answer);
    else if (report(answer.progress)) await new Promise((go) => setTimeout(go, POLL_MS));
    else break;
  }
  return finished.get(path);
}

/** A card that stands for another is written as itself. */
const text = (/** @type {string} */ label) => cardText(label.split("=")[0]);

/** @type {(game: string, move: Json, before: Json) => string} A move, given the view before it. */
function written(game, move, before) {
  const card = move.card ?? move.discard ?? before.discard;
  /** @type {string[][]} */
  const groups = move.tricks ?? (move.cards ? [move.cards] : []);
  const cards = groups.map((group) => group.map(text).join(" ")).join(t("kit.comma"));
  const code = `${game}.written.${move.type}`;
  const params = { card: card ? text(card) : "", cards };
  return t(cards && hasPhrase(`${code}.with`) ? `${code}.with` : code, params);
}

/**
 * @typedef {object} Subject
 * @property {string} game
 * @property {string} route The round's, in the API.
 * @property {number} seat
 * @property {Recording} recording
 * @property {(number: number) => Player[]} playersAt
 * @property {(number: number, note: string) => void} show Shows the table before a move.
 * @property {(number: number) => void} retry
 */

const LESSONS_SHOWN = 3;

export function openMoves(/** @type {Subject} */ subject) {
  const { game, route, seat, recording, playersAt } = subject;
  const summary = h("div", { class: "stack" });
  const list = h("ol", { class: "moves" });
  const title = t("coach.title", { name: nameOf(playersAt(recording.moves.length)[seat]) });
  const box = dialog(title, summary, h("h3", {}, t("coach.all")), list);
  box.classList.add("coach");

  /** @type {(number: number, move?: Json) => string} */
  const write = (number, move = recording.moves[number - 1].move) =>
    written(game, move, recording.steps[number - 1].view);
  const leaveTo = (/** @type {() => void} */ go) => () => {
    box.close();
    go();
  };

  /** @type {(mark: Mistake | FineMove, lesson?: Lesson) => HTMLElement} */
  function card(mark, lesson) {
    const { number } = mark;
    const why = reasonOf(mark).join(" ");
    const retry = leaveTo(() => subject.retry(number));
    return h(
      "div",
      { class: "lesson stack" },
      lessonParts(game, mark, lesson, write),
      h(
        "p",
        { class: "row even" },
        button(
          t("coach.show"),
          leaveTo(() => subject.show(number, why)),
        ),
        button(t("coach.retry"), retry),
      ),
    );
  }

  function showList(/** @type {(Mistake | FineMove)[]} */ marks) {
    const rows = recording.moves.map((made, index) => {
      const number = index + 1;
      const mark = marks.find((each) => each.number === number);
      const line = t("coach.by", {
        name: nameOf(playersAt(number)[made.seat]),
        move: write(number),
      });
      const show = leaveTo(() => subject.show(number, mark ? reasonOf(mark).join(" ") : line));
      const look = { class: made.seat === seat ? "own" : "soft" };
      return h("li", {}, button(h("span", {}, line, mark && markOf(mark)), show, look));
    });
    fill(list, rows);
  }

  function showReview(/** @type {Review} */ { moves, fine, lessons }) {
    const worst = lessons.slice(0, LESSONS_SHOWN).flatMap((lesson) => {
      const costliest = moves.filter(({ number }) => number === lesson.numbers[0]);
      return costliest.map((mark) => card(mark, lesson));
    });
    const finest = [...fine].sort((a, b) => b.gain - a.gain).slice(0, 1);
    const lead = worst.length ? h("h3", {}, t("coach.most")) : h("p", {}, t("coach.nothing"));
    fill(
      summary,
      lead,
      worst,
      finest.map((mark) => card(mark)),
    );
    showList([...moves, ...fine]);
  }

  async function load() {
    const bar = h("progress", { value: 0, "aria-label": t("coach.working") });
    fill(summary, h("p", { class: "soft" }, t("coach.working")), bar);
    try {
      const review = await loadReview(route, seat, (progress) => {
        bar.value = progress;
        return box.open;
      });
      if (review) showReview(review);
    } catch (error) {
      fill(summary, retryNotice(error, load));
    }
  }

  showList([]);
  load();
}
