// The host's ways to write in the tally: an adjustment, and a new season.
import { busy, h, slowButton } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";
import { confirm } from "../../kit/notify.js";

/** @import { Command } from "../../kit/server.js" */
/** @import { Person } from "../../kit/types.js" */

const MOST_POINTS = 1_000_000;

/** @type {(phrase: string, control: HTMLElement) => HTMLElement} */
const field = (phrase, control) => h("label", { class: "field" }, t(phrase), control);

/**
 * @param {(message: Command) => Promise<boolean>} enter Sends an entry, and says if it was accepted.
 */
export function createEntryForm(enter) {
  const who = h("select", { required: true });
  // A phone's number pad has no minus sign.
  const sign = h(
    "select",
    {},
    h("option", { value: 1 }, t("tally.add")),
    h("option", { value: -1 }, t("tally.take_off")),
  );
  const amount = h("input", { type: "number", required: true, min: 1, max: MOST_POINTS });
  const note = h("input", { required: true, maxlength: 200, placeholder: t("tally.note_hint") });
  const submit = h("button", { class: "button" }, t("tally.enter"));

  async function adjust() {
    const points = Number(sign.value) * amount.valueAsNumber;
    const entry = { player_id: who.value, points, note: note.value };
    if (await enter({ type: "adjust", ...entry })) amount.value = "";
  }

  async function startSeason() {
    if (await confirm(t("tally.season_question"), t("tally.new_season"))) {
      await enter({ type: "new_season" });
    }
  }

  const element = h(
    "form",
    { class: "stack" },
    field("tally.player", who),
    h("div", { class: "row even" }, field("tally.change", sign), field("tally.points", amount)),
    field("tally.note", note),
    h("p", { class: "row even" }, submit, slowButton(t("tally.new_season"), startSeason)),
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
