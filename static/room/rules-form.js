// The host's form, made from the JSON Schema of a game's rules.
import { button, fill, h, set, slowButton } from "../kit/dom.js";
import { loadGame } from "../kit/games.js";
import { refusalReason, t } from "../kit/i18n.js";
import { dialog, toast } from "../kit/notify.js";
import { api } from "../kit/site.js";
import { act, session } from "./session.js";

/** @import { Json } from "../kit/types.js" */
/** @typedef {{path: string[], schema: Json}} Option */

const CLOCKS = [15, 30, 60, 90, 180, 300, 600];

/** @type {(schema: Json, root?: Json, path?: string[]) => Option[]} */
function optionsOf(schema, root = schema, path = []) {
  const own = schema.$ref ? root.$defs[schema.$ref.split("/").at(-1)] : schema;
  if (!own.properties) return [{ path, schema: own }];
  return Object.entries(own.properties).flatMap(([name, inner]) =>
    optionsOf(inner, root, [...path, name]),
  );
}

/** @type {(rules: Json, path: string[]) => any} */
const valueAt = (rules, path) => path.reduce((inner, name) => inner[name], rules);

/**
 * A labelled control, and a way to show a value in it. With no `choices` it is a checkbox.
 * @param {string} label
 * @param {[value: unknown, text: string][] | null} choices
 * @param {(value: any) => unknown} change
 */
function control(label, choices, change) {
  const box = h("input", { type: "checkbox", onchange: () => change(box.checked) });
  const options = choices?.map(([, text]) => h("option", {}, text));
  const select = h("select", {}, options);
  select.onchange = () => change(choices?.[select.selectedIndex][0]);
  return {
    element: h("label", { class: "setting" }, h("span", {}, label), choices ? select : box),
    show(/** @type {unknown} */ value) {
      if (choices) select.selectedIndex = choices.findIndex(([choice]) => choice === value);
      else box.checked = Boolean(value);
    },
  };
}

/** @type {(schema: Json, code: string) => [unknown, string][] | null} */
function choicesOf(schema, code) {
  if (schema.type === "boolean") return null;
  if (schema.enum) return schema.enum.map((/** @type {unknown} */ v) => [v, t(`${code}.${v}`)]);
  const { minimum, maximum, examples = [] } = schema;
  const range = Array.from({ length: maximum - minimum + 1 }, (_, step) => minimum + step);
  return [...new Set([...examples, ...range])].map((value) => [value, `${value}`]);
}

/** @type {(info: Json, draft: Json) => Promise<HTMLElement[]>} The presets and options of a game. */
async function gameFields(info, draft) {
  const game = await loadGame(info.id);
  const options = optionsOf(info.rules_schema).map(({ path, schema }) => {
    const code = `${info.id}.rule.${path.join(".")}`;
    const change = (/** @type {unknown} */ value) => {
      valueAt(draft.rules, path.slice(0, -1))[path[path.length - 1]] = value;
      refresh();
    };
    return { path, ...control(t(code), choicesOf(schema, code), change) };
  });
  /** @type {HTMLElement[]} */
  const presets = Object.entries(info.presets).map(([id, rules]) =>
    button(t(`${info.id}.preset.${id}`), () => {
      draft.rules = structuredClone(rules);
      refresh();
    }),
  );
  function refresh() {
    for (const { path, element, show } of options) {
      show(valueAt(draft.rules, path));
      element.hidden = game.ruleApplies?.(path.join("."), draft.rules) === false;
    }
    presets.forEach((preset, index) => {
      const rules = Object.values(info.presets)[index];
      const same = options.every(({ path }) => valueAt(rules, path) === valueAt(draft.rules, path));
      set(preset, { "aria-pressed": same });
    });
  }
  refresh();
  const group = { class: "row even presets", role: "group", "aria-label": t("form.presets") };
  return [h("div", group, presets), ...options.map(({ element }) => element)];
}

/** With `switching`, the form starts on the next game. */
export async function openRulesForm({ switching = false } = {}) {
  /** @type {Json[] | undefined} */
  const games = await api("/api/games").catch((error) => toast(refusalReason(error)));
  if (!games) return;
  const { game, rules, turn_seconds, hints } = session.room;
  /** @type {Json} */
  const draft = { game, rules: structuredClone(rules), turn_seconds, hints };
  const fields = h("div");

  const showGame = async (/** @type {string} */ id) => {
    const info = /** @type {Json} */ (games.find((each) => each.id === id));
    if (id !== draft.game) draft.rules = structuredClone(Object.values(info.presets)[0]);
    draft.game = id;
    const loaded = await gameFields(info, draft).catch(() => [h("p", {}, t("kit.offline"))]);
    if (draft.game === id) fill(fields, loaded);
  };
  /** @type {(name: string, choices: [unknown, string][] | null) => HTMLElement} */
  const setting = (name, choices) => {
    const { element, show } = control(t(`form.${name}`), choices, (value) =>
      name === "game" ? showGame(value) : Object.assign(draft, { [name]: value }),
    );
    show(draft[name]);
    return element;
  };
  /** @type {[unknown, string][]} */
  const clocks = [...new Set([...CLOCKS, turn_seconds ?? 90])]
    .sort((a, b) => a - b)
    .map((count) => [count, t("form.seconds", { count })]);

  const next = games[(games.findIndex(({ id }) => id === game) + 1) % games.length];
  await showGame(switching ? next.id : game);
  const box = dialog(
    t("lobby.rules"),
    setting(
      "game",
      games.map(({ id }) => [id, t(`game.${id}`)]),
    ),
    fields,
    h(
      "div",
      { class: "room-settings" },
      setting("turn_seconds", [...clocks, [null, t("form.no_clock")]]),
      setting("hints", null),
    ),
  );
  const save = async () => (await act({ type: "configure", ...draft })) && box.close();
  const buttons = [
    button(t("kit.cancel"), () => box.close()),
    slowButton(t("form.save"), save, { class: "button primary" }),
  ];
  box.append(h("div", { class: "foot row even" }, buttons));
}
