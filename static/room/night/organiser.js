// The organiser's dialogs: making a tournament, and stepping in while it runs.
import { h, slowButton } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";
import { confirm, dialog } from "../../kit/notify.js";
import { api } from "../../kit/site.js";
import { control } from "../dialogs/controls.js";
import { session } from "../session.js";
import { change, isOrganiser, loadNight, night, request } from "./state.js";

/** @import { Board } from "../../kit/server.js" */
/** @typedef {{id: string | null, name: string | null}} Someone */

const MOST_STAGES = 30;

/** @type {(first: number, last: number) => [number, string][]} */
const numbers = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, n) => [first + n, `${first + n}`]);

export async function openNewTournament() {
  if (night.board && night.board.status !== "finished") return night.openBoard();
  await loadNight();
  const { code, min_players, max_players } = session.room;
  const wanted = {
    format: "league",
    table_size: Math.min(4, max_players),
    stages: 3,
    real_cards: false,
  };
  const about = h("p", { class: "soft" });
  /** @type {(key: keyof typeof wanted, choices: import("../dialogs/controls.js").Choices) => HTMLElement} */
  function field(key, choices) {
    const { element, show } = control(t(`night.form.${key}`), choices, (value) => {
      Object.assign(wanted, { [key]: value });
      explain();
    });
    show(wanted[key]);
    return element;
  }
  const stages = field("stages", numbers(1, MOST_STAGES));
  function explain() {
    about.textContent = t(`night.${wanted.format}.means`);
    stages.hidden = wanted.format !== "league";
  }
  explain();
  const open = async () =>
    (await request("POST", `/api/rooms/${code}/tournaments`, wanted)) && box.close();
  const box = dialog(
    t("lobby.several_tables"),
    field(
      "format",
      ["league", "knockout"].map((each) => [each, t(`night.${each}`)]),
    ),
    about,
    field("table_size", numbers(min_players, max_players)),
    stages,
    field("real_cards", null),
    slowButton(t("night.open"), open, { class: "button primary" }),
  );
}

/** @type {(label: string, people: Someone[]) => {element: HTMLElement, chosen(): string}} */
function picker(label, people) {
  const options = people.map((each) => h("option", { value: each.id ?? "" }, nameOf(each)));
  const select = h("select", {}, options);
  return { element: h("label", { class: "field" }, label, select), chosen: () => select.value };
}

/** @type {(board: Board) => Promise<Someone[]>} Its players, and the room's other members. */
async function everyone(board) {
  const { items = [] } = await api(`/api/rooms/${session.room.code}/members`).catch(() => ({}));
  /** @type {Someone[]} */
  const all = [...board.ranking, ...items, ...session.room.spectators];
  const once = [...new Map(all.map((each) => [each.id, each])).values()];
  return once.sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
}

/** @type {(box: () => HTMLDialogElement, code: string, work: () => Promise<boolean>) => HTMLElement} */
const deed = (box, code, work) => slowButton(t(code), async () => (await work()) && box().close());

export async function openTable(/** @type {number} */ number) {
  const { board } = night;
  const table = board?.stages.at(-1)?.tables.find((each) => each.number === number);
  if (!board || !table) return;
  const path = `/stages/${board.stages.length}/tables/${table.number}`;
  const people = await everyone(board);
  const isThere = (/** @type {Someone} */ { id }) => table.players.includes(id ?? "");
  const comer = picker(
    t("night.move_who"),
    people.filter((each) => !isThere(each)),
  );
  const nobody = { id: null, name: t("night.nobody") };
  const leaver = picker(t("night.swap_with"), [nobody, ...people.filter(isThere)]);
  const move = () =>
    change("POST", `${path}/players`, {
      player_id: comer.chosen(),
      swap_with: leaver.chosen() || null,
    });
  const swapCards = () => change("PATCH", path, { real_cards: !table.real_cards });
  const end = async () =>
    (await confirm(t("night.end_table_sure"), t("night.end_table"))) && change("DELETE", path);
  /** @type {HTMLDialogElement} */
  const box = dialog(
    t("night.table", { table: table.number }),
    h("p", { class: "soft" }, t("night.in_sight")),
    !table.rounds && [
      comer.element,
      leaver.element,
      deed(() => box, "night.move", move),
      deed(() => box, table.real_cards ? "night.use_phones" : "night.use_cards", swapCards),
    ],
    deed(() => box, "night.end_table", end),
  );
}

export async function openOrganising() {
  const { board } = night;
  if (!board) return;
  const others = (await everyone(board)).filter(({ id }) => id !== board.organiser.id);
  const heir = picker(t("night.new_organiser"), others);
  const entrants = board.ranking.filter(({ entered }) => entered);
  const leaver = picker(t("night.player"), entrants);
  const handOn = () => change("PUT", "/organiser", { player_id: heir.chosen() });
  async function withdraw() {
    const [player] = entrants.filter(({ id }) => id === leaver.chosen());
    const question = t("night.take_out_sure", { name: nameOf(player) });
    const isSure = await confirm(question, t("night.take_out"));
    return isSure && change("DELETE", `/entry?player_id=${player.id}`);
  }
  const end = async () =>
    (await confirm(t("night.end_sure"), t("night.end"))) && change("DELETE", "");
  /** @type {HTMLDialogElement} */
  const box = dialog(
    t("night.organise"),
    h("p", { class: "soft" }, t("night.in_sight")),
    others.length > 0 && [heir.element, deed(() => box, "night.hand_on", handOn)],
    isOrganiser() &&
      entrants.length > 0 && [leaver.element, deed(() => box, "night.take_out", withdraw)],
    isOrganiser() && deed(() => box, "night.end", end),
  );
}
