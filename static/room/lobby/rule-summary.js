// The house rules at a glance: the nearest preset, and what differs from it.
import { h } from "../../kit/dom.js";
import { exactly } from "../../kit/duration.js";
import { differences, ruleInWords } from "../../kit/house-rules.js";
import { gamePhrase, t } from "../../kit/i18n.js";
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
  return items.length > 0 && h("div", { class: "note" }, news, isNewGame && ruleChanges(game));
}

/** The preset that the room's rules are nearest to, whatever the match's length. */
function nearestPreset(/** @type {Game} */ game) {
  const { rules } = session.room;
  return Object.entries(game.houseRules.presets)
    .map(([name, usual]) => ({
      name,
      changes: changesInWords(game, rules, { ...usual, rounds: rules.rounds }),
    }))
    .sort((a, b) => a.changes.length - b.changes.length)[0];
}

/** The preset, the length and the clock. */
export function ruleLine(/** @type {Game} */ game) {
  const { game: id, rules, turn_seconds: seconds } = session.room;
  return [
    t("summary.preset", { preset: t(`${id}.preset.${nearestPreset(game).name}`) }),
    gamePhrase(id, "summary.rounds", { count: rules.rounds }),
    seconds ? t(`form.${exactly(seconds).unit}`, exactly(seconds)) : t("form.no_clock"),
  ]
    .map((part) => part.replace(/(\d) /, "$1\u00a0"))
    .join(" · ");
}

/** What a guest would not expect from that line. */
export function ruleChanges(/** @type {Game} */ game) {
  const { slow, hints, open_table, lowest_gives_way } = session.room;
  const items = [
    ...nearestPreset(game).changes,
    open_table && lowest_gives_way && t("lobby.open_lowest"),
    slow && t("lobby.slow"),
    !hints && t("lobby.no_hints"),
  ].flatMap((change) => (change ? h("li", {}, change) : []));
  return items.length > 0 && h("ul", { class: "rule-summary" }, items);
}
