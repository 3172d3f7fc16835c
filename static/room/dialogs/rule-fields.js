// A game's presets and house rules as controls.
import { button, h, set } from "../../kit/dom.js";
import { loadGame } from "../../kit/games.js";
import { applies, differences, valueIn, valueInWords } from "../../kit/house-rules.js";
import { t } from "../../kit/i18n.js";
import { control, group } from "./controls.js";

/** @import { HouseRule, Json } from "../../kit/types.js" */

/**
 * @param {string} id The game's.
 * @param {{rules: Json}} draft Its `rules` are shown and edited.
 * @param {() => void} changed
 */
export async function ruleFields(id, draft, changed) {
  const { houseRules: house } = await loadGame(id);
  const fields = house.declared.map((rule) => ({ rule, ...field(rule) }));
  /** @type {(edit: () => unknown) => void} */
  const change = (edit) => {
    edit();
    refresh();
    changed();
  };

  function field(/** @type {HouseRule} */ rule) {
    const { option, values } = rule;
    const path = option.split(".");
    const holder = () => path.slice(0, -1).reduce((inner, name) => inner[name], draft.rules);
    const about = [
      t(`${id}.about.${option}`),
      h("i", {}, t("form.example", { example: t(`${id}.example.${option}`) })),
    ];
    return control(
      t(`${id}.rule.${option}`),
      values?.map((value) => [value, valueInWords(house, rule, value)]) ?? null,
      (value) => change(() => Object.assign(holder(), { [path[path.length - 1]]: value })),
      ...(option === "rounds" ? [] : about),
    );
  }

  // The length is no part of a preset, and stands beside the presets.
  const length = fields.find(({ rule }) => rule.option === "rounds");
  const asLong = (/** @type {Json} */ rules) => ({ ...rules, rounds: draft.rules.rounds });
  const sections = [...new Set(house.declared.map((rule) => rule.group))].map((name) => {
    const own = fields.filter((each) => each !== length && each.rule.group === name);
    return group(t(`${id}.group.${name}`), ...own.map(({ element }) => element));
  });
  const choices = Object.entries(house.presets).map(([name, rules]) => {
    const pick = () => Object.assign(draft, { rules: structuredClone(asLong(rules)) });
    return { name, rules, element: button(t(`${id}.preset.${name}`), () => change(pick)) };
  });
  const about = h("p", { class: "soft" });

  function refresh() {
    for (const { rule, element, show } of fields) {
      show(valueIn(draft.rules, rule.option));
      element.hidden = !applies(rule, draft.rules);
    }
    for (const one of sections) one.hidden = !one.querySelector(".option:not([hidden])");
    const chosen = choices.find(
      ({ rules }) => !differences(house, draft.rules, asLong(rules)).length,
    );
    for (const one of choices) set(one.element, { "aria-pressed": one === chosen });
    about.textContent = t(chosen ? `${id}.about.preset.${chosen.name}` : "form.own_rules");
  }
  refresh();
  const look = { class: "row even presets", role: "group", "aria-label": t("form.presets") };
  const buttons = choices.map(({ element }) => element);
  return {
    house,
    presets: h("div", {}, h("div", look, buttons), about, length?.element),
    sections,
  };
}
