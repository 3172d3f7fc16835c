// The two ways to score a round, by the kind that the server names: who went out, or what each won.
import { button, fill, h } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { nameOf, signed, t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { numberFault, numberField, readWhole } from "../../kit/numbers.js";

/** @import { Count, EnteredScore, Participant, Stakes } from "../../kit/server.js" */
/** @import { Round, Scoring } from "./sheet.js" */

/** @typedef {{scores: Record<string, number>, penalties?: Record<string, number>, double?: boolean}} Scored */

/** @type {(players: Participant[], figures: number[]) => Record<string, number>} */
const byId = (players, figures) =>
  Object.fromEntries(players.map(({ id }, at) => [id, figures[at]]));

const person = (/** @type {Participant} */ who) =>
  h("span", { class: "pad-person" }, avatar(who), h("bdi", { "data-abridged": true }, nameOf(who)));

/** @type {(stakes: Stakes, players: Participant[], winner?: Participant, double?: boolean) => Scored} */
export function wentOut(stakes, players, winner, double = false) {
  const [won, lost] = winner ? stakes[double ? "double" : "single"] : [0, 0];
  const points = players.map(({ id }) => (id === winner?.id ? won : lost));
  return { scores: byId(players, points), double };
}

/** @type {(stakes: Stakes, double: boolean) => string} */
export const stakeName = (stakes, double) =>
  `${t(double ? "pad.double" : "pad.single")} ${signed(stakes[double ? "double" : "single"][0])}`;

/** @type {(stakes: Stakes, was: Pick<Round, "scores" | "double">, save: (scored: Scored) => void) => HTMLElement} */
function winnerForm(stakes, { scores: players, double: wasDouble }, save) {
  const rows = players.map((winner) => {
    const choices = [false, true].map((double) => {
      const label = stakeName(stakes, double);
      const isSo = winner.points > 0 && double === wasDouble;
      const choose = () => save(wentOut(stakes, players, winner, double));
      const about = { "aria-label": `${nameOf(winner)}: ${label}`, "aria-pressed": isSo };
      return button(label, choose, about);
    });
    return h("div", {}, person(winner), choices);
  });
  const nobody = button(t("pad.nobody"), () => save(wentOut(stakes, players)));
  return h("div", { class: "stack" }, h("div", { class: "pad-form winners" }, rows), nobody);
}

/**
 * What `Count.check` in the engine would refuse. With no signal there is no server to ask, and by the
 * time that there is, the cards have been shuffled.
 * @type {(count: Count, won: number[], penalties: number[]) => string | undefined}
 */
export function countFault({ cards: most, all_are_won, fewest, most_penalty }, won, penalties) {
  const cards = won.reduce((a, b) => a + b);
  const odd = won.find((each) => each && each < fewest);
  if (Math.max(...penalties) > most_penalty) {
    return t("said.impossible_penalty", { most: most_penalty });
  }
  if (odd) return t("said.impossible_cards", { cards: odd });
  if (cards > most) return t("said.too_many_cards", { cards, most });
  if (all_are_won && cards < most) return t("said.cards_missing", { cards, most });
}

/** @type {(field: HTMLInputElement, isPenalty: boolean) => number | string} Or why it is no number. */
function figureIn({ value }, isPenalty) {
  const read = readWhole(value);
  if ("fault" in read)
    return isPenalty && read.fault === "empty" ? 0 : numberFault(read.fault, value);
  // A penalty is as often written −2 as 2.
  return read.sign === "-" && !isPenalty ? -read.size : read.size;
}

/**
 * @param {Count} count
 * @param {(Participant & Partial<EnteredScore>)[]} players
 * @param {(scored: Scored) => void} save
 */
function countForm(count, players, save) {
  const headings = [t("pad.cards"), t("pad.penalties")];
  const fields = players.map((who) => {
    const { points, penalty = 0 } = who;
    return [points === undefined ? null : points + penalty, penalty || null].map((value, at) =>
      numberField({
        value,
        "aria-label": `${nameOf(who)}: ${headings[at]}`,
        placeholder: (at && "0") || null,
      }),
    );
  });
  const [sum, fault] = [h("p", { class: "grow" }), h("p", { class: "error", role: "alert" })];
  const column = (/** @type {number} */ at) => fields.map((row) => figureIn(row[at], at > 0));

  function showSum() {
    const cards = column(0).reduce((a, b) => Number(a) + (Number(b) || 0), 0);
    fill(sum, t("pad.counted", { cards, most: count.cards }));
    fill(fault);
  }

  function submit(/** @type {Event} */ event) {
    event.preventDefault();
    const figures = [column(0), column(1)];
    for (const [at, all] of figures.entries()) {
      const wrong = all.findIndex((each) => typeof each === "string");
      if (wrong < 0) continue;
      fill(fault, h("bdi", {}, nameOf(players[wrong])), `: ${all[wrong]}`);
      return fields[wrong][at].focus();
    }
    const [won, penalties] = figures.map((all) => all.map(Number));
    const why = countFault(count, won, penalties);
    if (why) return fill(fault, why);
    const points = won.map((cards, at) => cards - penalties[at]);
    save({ scores: byId(players, points), penalties: byId(players, penalties) });
  }

  /** A keyboard's Enter goes on to the next player who has no count. */
  function onkeydown(/** @type {KeyboardEvent} */ event) {
    const blank = fields.find(([cards]) => !cards.value && cards !== event.target);
    if (event.key !== "Enter" || !blank) return;
    event.preventDefault();
    blank[0].focus();
  }

  const head = ["", ...headings].map((each) => h("small", { "aria-hidden": true }, each));
  const rows = players.map((who, at) => h("div", {}, person(who), fields[at]));
  const go = h("button", { class: "button primary" }, t("pad.save"));
  fields[0][0].autofocus = !fields[0][0].value;
  showSum();
  return h(
    "form",
    { class: "stack", oninput: showSum, onsubmit: submit },
    h("div", { class: "pad-form", onkeydown }, h("div", {}, head), rows),
    h("div", { class: "pad-foot" }, fault, h("div", { class: "row" }, sum, go)),
  );
}

/** @type {(name: string, count: Count, players: Participant[], save: (scored: Scored) => void) => void} */
export function openCount(name, count, players, save) {
  const form = countForm(count, players, (scored) => {
    box.close();
    save(scored);
  });
  const box = dialog(name, form);
}

/**
 * @param {string} name
 * @param {Scoring | undefined} scoring Undefined if the rules no longer allow so many players.
 * @param {Pick<Round, "scores" | "double">} round
 * @param {{correct(scored: Scored): unknown, strike(): unknown}} on
 */
export function openCorrection(name, scoring, round, on) {
  function save(/** @type {Scored} */ scored) {
    box.close();
    const isSame = round.scores.every(
      ({ id, points, penalty }) =>
        scored.scores[id ?? ""] === points && (scored.penalties?.[id ?? ""] ?? 0) === penalty,
    );
    if (!isSame) on.correct(scored);
  }
  const strike = button(t("tally.strike"), () => {
    box.close();
    on.strike();
  });
  const box = dialog(
    name,
    scoring?.kind === "stakes" && [
      h("p", {}, t("pad.who_went_out")),
      winnerForm(scoring, round, save),
    ],
    scoring?.kind === "count" && countForm(scoring, round.scores, save),
    strike,
  );
}
