import { formatDate } from "../../kit/dates.js";
import { h } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { points, t } from "../../kit/i18n.js";
import { personTable } from "../../kit/scores.js";
import { url } from "../../kit/site.js";
import { nameElement } from "./format.js";

/** @import { BotRecord, Friend, FriendRecord, RoomTable, Standing } from "../../kit/server.js" */

/** Not every game has doubles, so they show once somebody has one. */
function figuresOf(/** @type {{doubles: number}[]} */ standings) {
  const names = /** @type {const} */ (["matches", "wins", "average", "doubles"]);
  return names.filter((name) => name !== "doubles" || standings.some((each) => each.doubles));
}

function kindOf(/** @type {Standing | RoomTable | FriendRecord} */ { game, with_bots }) {
  const name = t(`game.${game}`);
  return with_bots ? t("history.game_with_bots", { game: name }) : name;
}

/** One game's figures on my page. */
export function myStanding(/** @type {Standing} */ standing) {
  const names = /** @type {const} */ ([...figuresOf([standing]), "streak", "best_streak"]);
  const figures = names.map((name) =>
    h("div", {}, h("dt", {}, t(`history.${name}`)), h("dd", {}, points(standing[name]))),
  );
  const title = h("h2", {}, kindOf(standing));
  return h("div", { class: "panel stack" }, title, h("dl", { class: "figures" }, figures));
}

/** One game's table in a room. */
export function roomTable(/** @type {RoomTable} */ table) {
  const { players } = table;
  const names = figuresOf(players);
  const rows = players.map((player) =>
    h(
      "tr",
      { class: player.wins > 0 && player.wins === players[0].wins && "winner" },
      h(
        "th",
        { scope: "row" },
        h("span", { class: "person" }, avatar(player), nameElement(player)),
      ),
      names.map((name) => h("td", { class: name === "wins" && "sum" }, points(player[name]))),
    ),
  );
  const headings = [t("scores.player"), ...names.map((name) => t(`history.${name}`))];
  const title = kindOf(table);
  return h("div", { class: "panel stack" }, h("h2", {}, title), personTable(title, headings, rows));
}

/** @type {(against: string, record: BotRecord | FriendRecord) => HTMLElement} */
function recordRow(against, { ahead, behind, level }) {
  const lead = ["behind", "level", "ahead"][Math.sign(ahead - behind) + 1];
  return h(
    "span",
    { class: "row" },
    h("span", { class: "grow" }, against),
    h("b", { class: lead }, t(`history.record.${lead}`, { ahead, behind })),
    level > 0 && h("span", { class: "soft" }, t("history.ties", { count: level })),
  );
}

/** My record against each level of bot, in a panel for each game. */
export function botRecords(/** @type {BotRecord[]} */ records) {
  return [...new Set(records.map(({ game }) => game))].map((game) =>
    h(
      "div",
      { class: "panel stack bots" },
      h("h2", {}, t("history.against_bots", { game: t(`game.${game}`) })),
      records
        .filter((record) => record.game === game)
        .map((record) => recordRow(t(`bot.${record.bot}`), record)),
    ),
  );
}

/** My record against one friend. */
export function friendItem(/** @type {Friend} */ friend) {
  const records = friend.records.map((each) => recordRow(kindOf(each), each));
  const link = h(
    "a",
    { class: "stack", href: url(`/me?opponent=${friend.id}`) },
    h(
      "span",
      { class: "row" },
      h("b", { class: "grow" }, nameElement(friend)),
      h("span", { class: "soft" }, formatDate(friend.met_at)),
    ),
    records.length ? records : h("span", { class: "soft" }, t("history.no_record")),
  );
  return h("li", { class: "panel" }, link);
}
