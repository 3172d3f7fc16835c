// The match's rounds as they are written on the pad, newest first.
import { button, h, icon, sync } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { gamePhrase, nameOf, signed, t } from "../../kit/i18n.js";

/** @import { Round } from "./sheet.js" */

export const PENCIL = "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3";

export const roundName = (/** @type {string} */ game, /** @type {number} */ round) =>
  gamePhrase(game, "result.round_name", { round });

/** Each player's points, the most first. */
export function scoreChips(/** @type {Pick<Round, "scores">} */ { scores }) {
  const sorted = [...scores].sort((a, b) => b.points - a.points);
  const chips = sorted.map((each) =>
    h(
      "span",
      { class: each.points > 0 && each.points === sorted[0].points && "best" },
      avatar(each),
      h("bdi", {}, nameOf(each)),
      " ",
      h("b", {}, signed(each.points)),
      " ",
      each.penalty > 0 && h("small", {}, t("pad.penalty", { count: each.penalty }), " "),
    ),
  );
  return h("span", { class: "pad-scores" }, chips);
}

/** @type {(round: Round, name: string, correct?: () => unknown) => HTMLElement} */
function row(round, name, correct) {
  const { entered_by, struck_by, double, isWaiting } = round;
  const by = [
    t(isWaiting ? "pad.not_sent" : "pad.entered_by", { name: nameOf(entered_by) }),
    struck_by && t("tally.struck_by", { name: nameOf(struck_by) }),
  ];
  const parts = [
    h(
      "span",
      { class: "row" },
      h("b", {}, name),
      " ",
      double && h("strong", {}, t("pad.double")),
      " ",
      h("small", { class: "grow" }, by.filter(Boolean).join(" · ")),
      correct && [icon(PENCIL), h("span", { class: "unseen" }, t("tally.correct"))],
    ),
    scoreChips(round),
  ];
  const content = correct ? button(parts, correct, { class: "" }) : h("div", {}, parts);
  return h("li", { class: struck_by ? "struck" : isWaiting && "waiting" }, content);
}

/**
 * @param {HTMLElement} list
 * @param {{game: string, rounds: Round[]}} match
 * @param {(round: Round, name: string) => unknown} [correct]
 */
export function showRounds(list, { game, rounds }, correct) {
  let number = 0;
  const rows = rounds.map((round) => {
    const name = round.struck_by ? t("pad.struck") : roundName(game, ++number);
    return { key: JSON.stringify([round, name, !correct]), round, name };
  });
  sync(list, rows.reverse(), ({ round, name }) =>
    row(round, name, correct && !round.struck_by ? () => correct(round, name) : undefined),
  );
  list.hidden = !rows.length;
}
