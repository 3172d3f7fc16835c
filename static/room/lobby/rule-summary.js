// The house rules at a glance: the nearest preset, and what differs from it.
import { byId, h } from "../../kit/dom.js";
import { exactly, isSlowClock } from "../../kit/duration.js";
import { hasPhrase, t } from "../../kit/i18n.js";
import { session } from "../session.js";

/** @import { Game, Json } from "../../kit/types.js" */

/** @type {(rules: Json, prefix?: string) => Json} Each value by its option, as "penalties.peek". */
export const optionsIn = (rules, prefix = "") =>
  Object.fromEntries(
    Object.entries(rules).flatMap(([name, value]) =>
      typeof value === "object"
        ? Object.entries(optionsIn(value, `${prefix}${name}.`))
        : [[prefix + name, value]],
    ),
  );

/** @type {(game: Game, rules: Json, preset: Json) => [option: string, value: any][]} */
export function differences(game, rules, preset) {
  const usual = optionsIn(preset);
  return Object.entries(optionsIn(rules)).filter(
    ([option, value]) => value !== usual[option] && game.ruleApplies?.(option, rules) !== false,
  );
}

/** @type {(code: string, value: any) => string} */
function inWords(code, value) {
  if (typeof value === "boolean") return t(value ? "summary.on" : "summary.off");
  return hasPhrase(`${code}.${value}`) ? t(`${code}.${value}`) : value;
}

/** @type {(game: string, change: [option: string, value: any]) => string} */
function changeInWords(game, [option, value]) {
  const code = `${game}.rule.${option}`;
  return t("summary.change", { rule: t(code), value: inWords(code, value) });
}

function clockInWords(/** @type {number} */ seconds) {
  const { unit, count } = exactly(seconds);
  return t(unit === "seconds" ? "lobby.clock" : `lobby.clock.${unit}`, { count });
}

/** @type {(room: Json) => string[]} */
export const settingsInWords = ({ turn_seconds: seconds, hints }) => [
  seconds ? clockInWords(seconds) : t("lobby.no_clock"),
  ...(isSlowClock(seconds) ? [t("lobby.slow")] : []),
  t(hints ? "lobby.hints" : "lobby.no_hints"),
];

/** @type {(game: Game, room: Json) => HTMLElement | false} What differs from the last match. */
export function whatChanged(game, room) {
  const { previous, game: id, challenge_seconds: count } = room;
  if (!previous) return false;
  const isNewGame = previous.game !== id;
  const before = settingsInWords(previous);
  const lines = [
    ...(isNewGame
      ? [t("lobby.new_game", { game: t(`game.${id}`) })]
      : differences(game, room.rules, previous.rules).map((change) => changeInWords(id, change))),
    ...settingsInWords(room).filter((line) => !before.includes(line)),
    ...(count === previous.challenge_seconds ? [] : [t("lobby.challenge", { count })]),
  ];
  const items = lines.map((line) => h("li", {}, line));
  const news = [h("b", {}, t("lobby.since")), h("ul", { class: "rules" }, items)];
  return items.length > 0 && h("div", { class: "note" }, news, isNewGame && ruleSummary(game));
}

export function ruleSummary(/** @type {Game} */ game) {
  const { game: id, rules } = session.room;
  const presets = JSON.parse(byId("main").dataset.presets ?? "")[id];
  const [{ name, changes }] = Object.keys(presets)
    .map((name) => ({ name, changes: differences(game, rules, presets[name]) }))
    .sort((a, b) => a.changes.length - b.changes.length);
  const preset = t(`${id}.preset.${name}`);
  const items = changes.map((change) => h("li", {}, changeInWords(id, change)));
  const title = h("b", {}, t(items.length ? "summary.changed" : "summary.preset", { preset }));
  return h("div", { class: "rule-summary" }, title, items.length > 0 && h("ul", {}, items));
}
