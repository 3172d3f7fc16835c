// The one next thing that this person can do about the tournament.
import { t } from "../../kit/i18n.js";
import { url } from "../../kit/site.js";
import { names, session } from "../session.js";
import { change, isOrganiser, night } from "./state.js";

/** @import { Board, BoardTable } from "../../kit/server.js" */
/** @typedef {{status: string, label?: string, press?: () => unknown}} Step */

export const hasEntered = (/** @type {Board} */ board) =>
  board.ranking.some(({ id, entered }) => entered && id === session.room.you);

export const mayEnter = (/** @type {Board} */ board) =>
  !hasEntered(board) &&
  (board.format === "league" ? board.stages.length !== board.stage_count : !board.stages.length);

export const openPad = (/** @type {BoardTable} */ table) =>
  location.assign(url(`/r/${table.code}/pad`));

export const enter = () => change("PUT", "/entry");

/** @returns {Step} */
export function nextStep(/** @type {Board} */ board) {
  const { you, min_players } = session.room;
  const { tables = [], sitting_out = [] } = board.stages.at(-1) ?? {};
  const playing = tables.filter(({ done }) => !done);
  const mine = playing.find(({ players }) => players.includes(you));
  if (mine) return atTable(mine);
  const count = board.contenders.length;
  const status = playing.length
    ? t("night.tables_playing", { count: playing.length })
    : t(board.stages.length ? "night.going_on" : "night.entered", { count });
  if (isOrganiser()) {
    const stage = board.stages.length + 1;
    const isFinal = board.format === "knockout" && count <= board.table_size;
    const label = isFinal ? t("night.seat_final") : t("night.seat", { stage });
    if (playing.length) return { status };
    const press = count < min_players ? undefined : () => change("PUT", `/stages/${stage}`);
    return { status, label, press };
  }
  if (mayEnter(board)) return { status, label: t("night.enter"), press: enter };
  if (playing.length)
    return { status: sitting_out.includes(you) ? t("night.you_sit_out") : status };
  if (board.contenders.includes(you)) return { status: t("night.you_are_in") };
  return { status: hasEntered(board) ? t("night.you_are_out") : status };
}

/** @returns {Step} */
function atTable(/** @type {BoardTable} */ table) {
  const { visit } = night;
  const status = t("night.your_table", { table: table.number });
  if (table.real_cards) return { status, label: t("night.pad"), press: () => openPad(table) };
  const code = night.table ?? table.code;
  if (visit?.code !== code || visit.isOver) {
    return { status, label: t("night.to_table"), press: () => night.goTo(code) };
  }
  const missing = visit.room?.seats.flatMap((seat) => (seat && !seat.connected ? seat : [])) ?? [];
  if (visit.isShown || !missing.length) return { status };
  return { status: `${status} ${t("night.waiting_for", { names: names(missing) })}` };
}
