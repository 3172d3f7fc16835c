// The house rules at a glance: the nearest preset, and what differs from it.
import { h } from "../../kit/dom.js";
import { exactly } from "../../kit/duration.js";
import { differences, ruleInWords } from "../../kit/house-rules.js";
import { t } from "../../kit/i18n.js";
import { session } from "../session.js";

/** @import { RoomFrame, Terms } from "../../kit/server.js" */
/** @import { Game, Json } from "../../kit/types.js" */

/** @type {(game: Game, rules: Json, usual: Json) => string[]} */
const changesInWords = ({ houseRules }, rules, usual) =>
  differences(houseRules, rules, usual).map((rule) => ruleInWords(houseRules, rule, rules));

function clockInWords(/** @type {number} */ seconds) {
  const { unit, count } = exactly(seconds);
  return t(unit === "seconds" ? "lobby.clock" : `lobby.clock.${unit}`, { count });
}

/** @type {(terms: Terms) => string[]} */
export const settingsInWords = ({ turn_seconds: seconds, slow, hints }) => [
  seconds ? clockInWords(seconds) : t("lobby.no_clock"),
  ...(slow ? [t("lobby.slow")] : []),
  t(hints ? "lobby.hints" : "lobby.no_hints"),
];

/** @type {(game: Game, room: RoomFrame) => HTMLElement | false} What differs from the last match. */
export function whatChanged(game, room) {
  const { previous, game: id, challenge_seconds: count } = room;
  if (!previous) return false;
  const isNewGame = previous.game !== id;
  const before = settingsInWords(previous);
  const lines = [
    ...(isNewGame
      ? [t("lobby.new_game", { game: t(`game.${id}`) })]
      : changesInWords(game, room.rules, previous.rules)),
    ...settingsInWords(room).filter((line) => !before.includes(line)),
    ...(count === previous.challenge_seconds ? [] : [t("lobby.challenge", { count })]),
  ];
  const items = lines.map((line) => h("li", {}, line));
  const news = [h("b", {}, t("lobby.since")), h("ul", { class: "rules" }, items)];
  return items.length > 0 && h("div", { class: "note" }, news, isNewGame && ruleSummary(game));
}

export function ruleSummary(/** @type {Game} */ game) {
  const { game: id, rules } = session.room;
  const [{ name, changes }] = Object.entries(game.houseRules.presets)
    .map(([name, usual]) => ({ name, changes: changesInWords(game, rules, usual) }))
    .sort((a, b) => a.changes.length - b.changes.length);
  const preset = t(`${id}.preset.${name}`);
  const items = changes.map((change) => h("li", {}, change));
  const title = h("b", {}, t(items.length ? "summary.changed" : "summary.preset", { preset }));
  return h("div", { class: "rule-summary" }, title, items.length > 0 && h("ul", {}, items));
}
