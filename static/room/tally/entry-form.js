// The host's ways to write in the tally: an adjustment, its correction, and a new season.
import { busy, fill, h, slowButton } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";
import { confirm, dialog } from "../../kit/notify.js";
import { numberFault, numberField, readWhole } from "../../kit/numbers.js";

/** @import { Command, Entry } from "../../kit/server.js" */
/** @import { Person } from "../../kit/types.js" */

/** @typedef {(message: Command) => Promise<boolean>} Enter Sends an entry, and says if it was accepted. */

const MOST_POINTS = 1_000_000;

/** @type {(phrase: string, control: HTMLElement) => HTMLElement} */
const field = (phrase, control) => h("label", { class: "field" }, t(phrase), control);

/** @type {(typed: string, chosenSign: string) => number | string} Or why they are refused. */
function pointsIn(typed, chosenSign) {
  const read = readWhole(typed);
  if ("fault" in read) return numberFault(read.fault, typed);
  if (!read.size || read.size > MOST_POINTS) return t("tally.range", { most: MOST_POINTS });
  // Add is only the default, so a minus overrules it. Take off was chosen.
  if (read.sign === "+" && chosenSign === "-") return t("tally.two_signs");
  return (read.sign || chosenSign) === "-" ? -read.size : read.size;
}

/** @type {(enter: Enter, other: HTMLElement, wrong?: Entry) => {element: HTMLElement, offer(people: Person[]): void}} */
function adjustmentForm(enter, other, wrong) {
  const who = h("select", { required: true });
  // A phone's number pad has no minus sign.
  const sign = h(
    "select",
    {},
    h("option", { value: "+" }, t("tally.add")),
    h("option", { value: "-", selected: (wrong?.points ?? 0) < 0 }, t("tally.take_off")),
  );
  const amount = numberField({ required: true, value: wrong && Math.abs(wrong.points ?? 0) });
  const hint = t("tally.note_hint");
  const note = h("input", {
    required: true,
    maxlength: 200,
    placeholder: hint,
    value: wrong?.note,
  });
  const fault = h("p", { class: "error", role: "alert", hidden: true });
  const submit = h("button", { class: "button" }, t("tally.enter"));

  async function adjust() {
    const points = pointsIn(amount.value, sign.value);
    fault.hidden = typeof points === "number";
    if (typeof points === "string") return fill(fault, points);
    const entry = { player_id: who.value, points, note: note.value };
    const same = wrong && { game: wrong.game, corrects: wrong.id };
    if (await enter({ type: "adjust", ...entry, ...same })) amount.value = "";
  }

  const element = h(
    "form",
    { class: "stack" },
    field("tally.player", who),
    h("div", { class: "row even" }, field("tally.change", sign), field("tally.points", amount)),
    fault,
    field("tally.note", note),
    h("p", { class: "row even" }, submit, other),
  );
  element.onsubmit = (event) => {
    event.preventDefault();
    busy(submit, adjust);
  };

  /** Adds to those who can be chosen, and leaves what has been typed. */
  function offer(/** @type {Person[]} */ people) {
    for (const person of people.filter((each) => each.id)) {
      const known = [...who.options].find((option) => option.value === person.id);
      const option = known ?? who.appendChild(h("option", { value: person.id }));
      if (option.text !== nameOf(person)) option.text = nameOf(person);
    }
  }

  return { element, offer };
}

export function createEntryForm(/** @type {Enter} */ enter) {
  async function startSeason() {
    if (await confirm(t("tally.season_question"), t("tally.new_season"))) {
      await enter({ type: "new_season" });
    }
  }
  return adjustmentForm(enter, slowButton(t("tally.new_season"), startSeason));
}

/** @type {(wrong: Entry, people: Person[], enter: Enter) => void} */
export function correctAdjustment(wrong, people, enter) {
  /** @type {Enter} */
  async function enterAndClose(message) {
    const isEntered = await enter(message);
    if (isEntered) box.close();
    return isEntered;
  }
  const strike = () => enterAndClose({ type: "strike", entry_id: wrong.id });
  const form = adjustmentForm(enterAndClose, slowButton(t("tally.strike"), strike), wrong);
  form.offer([wrong.player ?? [], people].flat());
  const box = dialog(t("tally.correct"), form.element);
  box.classList.add("tally");
}
