// A game's presets and house rules as controls, made from the JSON Schema of its rules.
import { button, h, set } from "../../kit/dom.js";
import { loadGame } from "../../kit/games.js";
import { hasPhrase, loadPhrases, t } from "../../kit/i18n.js";
import { differences, optionsIn } from "../lobby/rule-summary.js";
import { control, group } from "./controls.js";

/** @import { Json } from "../../kit/types.js" */

/** @type {(root: Json, option: string) => Json} */
function schemaOf(root, option) {
  const resolved = (/** @type {Json} */ own) =>
    own.$ref ? root.$defs[own.$ref.split("/").at(-1)] : own;
  return option.split(".").reduce((outer, name) => resolved(outer.properties[name]), root);
}

/** @type {(schema: Json, code: string) => import("./controls.js").Choices} */
function choicesOf({ type, minimum, maximum, enum: values }, code) {
  if (type === "boolean") return null;
  if (values) return values.map((/** @type {unknown} */ value) => [value, t(`${code}.${value}`)]);
  const range = Array.from({ length: maximum - minimum + 1 }, (_, step) => minimum + step);
  return range.map((value) => [value, `${value}`]);
}

/**
 * @param {Json} info The game, as `/api/games` gives it.
 * @param {Json} draft Its `rules` are shown and edited.
 * @param {() => void} changed
 */
export async function ruleFields({ id, presets, rules_schema }, draft, changed) {
  // The form works without them.
  const explanations = loadPhrases(`games/${id}/form`).catch(() => {});
  const [game] = await Promise.all([loadGame(id), explanations]);
  const phrase = (/** @type {string} */ code) =>
    hasPhrase(`${id}.${code}`) ? t(`${id}.${code}`) : "";
  const fields = new Map(Object.keys(optionsIn(draft.rules)).map((name) => [name, field(name)]));
  /** @type {(edit: () => unknown) => void} */
  const change = (edit) => {
    edit();
    refresh();
    changed();
  };

  function field(/** @type {string} */ option) {
    const [code, path] = [`${id}.rule.${option}`, option.split(".")];
    const holder = () => path.slice(0, -1).reduce((inner, name) => inner[name], draft.rules);
    const example = phrase(`example.${option}`);
    return control(
      t(code),
      choicesOf(schemaOf(rules_schema, option), code),
      (value) => change(() => Object.assign(holder(), { [path[path.length - 1]]: value })),
      phrase(`about.${option}`),
      example && h("i", {}, t("form.example", { example })),
    );
  }

  const grouped = Object.entries(game.ruleGroups ?? {});
  const rest = [...fields.keys()].filter((one) => !grouped.some(([, some]) => some.includes(one)));
  /** @type {(title: string, options: string[]) => HTMLElement} */
  const section = (title, options) =>
    group(title, ...options.flatMap((option) => fields.get(option)?.element ?? []));
  const sections = [
    ...grouped.map(([name, options]) => section(phrase(`group.${name}`), options)),
    section(t("form.other"), rest),
  ];
  const choices = Object.keys(presets).map((name) => {
    const pick = () => Object.assign(draft, { rules: structuredClone(presets[name]) });
    return { name, element: button(t(`${id}.preset.${name}`), () => change(pick)) };
  });
  const about = h("p", { class: "soft" });

  function refresh() {
    const values = optionsIn(draft.rules);
    for (const [option, { element, show }] of fields) {
      show(values[option]);
      element.hidden = game.ruleApplies?.(option, draft.rules) === false;
    }
    for (const one of sections) one.hidden = !one.querySelector(".option:not([hidden])");
    const chosen = choices.find(
      ({ name }) => !differences(game, draft.rules, presets[name]).length,
    );
    for (const one of choices) set(one.element, { "aria-pressed": one === chosen });
    about.textContent = chosen ? phrase(`about.preset.${chosen.name}`) : t("form.own_rules");
  }
  refresh();
  const look = { class: "row even presets", role: "group", "aria-label": t("form.presets") };
  const buttons = choices.map(({ element }) => element);
  return { game, presets: h("div", {}, h("div", look, buttons), about), sections };
}
