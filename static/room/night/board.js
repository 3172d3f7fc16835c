// The tournament as everyone sees it: its tables, its ranking and, at the end, its podium.
import { button, enable, fill, h, slowButton } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { list, nameOf, points, t } from "../../kit/i18n.js";
import { absorbDoubleTap, confirm } from "../../kit/notify.js";
import { url } from "../../kit/site.js";
import { openInvitation } from "../dialogs/invite.js";
import { isSlow, session } from "../session.js";
import { finale } from "./champions.js";
import { openOrganising, openTable } from "./organiser.js";
import { change, isOrganiser, night } from "./state.js";
import { enter, hasEntered, mayEnter, nextStep, openPad } from "./step.js";

/** @import { Board, BoardTable, Ranked } from "../../kit/server.js" */

// A quarter and a third must not look alike.
const shares = new Intl.NumberFormat([document.documentElement.lang, "en"], {
  maximumFractionDigits: 2,
});

/** @type {(player: Ranked) => HTMLElement} */
const person = (player) =>
  h("span", { class: "entrant" }, avatar(player), h("bdi", {}, nameOf(player)));

/** @type {(board: Board, table: BoardTable, who: (id: string) => Ranked) => HTMLElement} */
function tableCard(board, table, who) {
  const { number, players, rounds, done } = table;
  const isMine = players.includes(session.room.you);
  const lines = players.map((id, seat) => ({ id, scored: table.points[seat] }));
  const rows = lines
    .sort((a, b) => b.scored - a.scored)
    .map(({ id, scored }) =>
      h("li", {}, person(who(id)), rounds > 0 && h("b", {}, points(scored))),
    );
  const begun = table.match_id ? t("night.round", { round: rounds + 1 }) : t("night.gathering");
  const state = done ? t("night.done") : table.real_cards ? t("night.real_cards") : begun;
  const isBusy = board.stages.at(-1)?.tables.some((each) => isPlayingAt(each));
  const name = t("night.table", { table: number });
  /** @type {(code: string, press: () => unknown) => HTMLElement} */
  const way = (code, press) => button(t(code), press, { "aria-label": `${t(code)}: ${name}` });
  return h(
    "section",
    { class: isMine ? "night-table cloth dyed mine" : "night-table cloth dyed" },
    h("div", { class: "row" }, h("h2", { class: "grow" }, name), h("small", {}, state)),
    h("ol", {}, rows),
    h(
      "div",
      { class: "row even" },
      !done &&
        table.match_id &&
        !table.real_cards &&
        !isBusy &&
        way("night.watch", () => night.goTo(table.code)),
      table.real_cards && isOrganiser() && way("night.pad", () => openPad(table)),
      !done && isOrganiser() && way("night.manage", () => openTable(table.number)),
    ),
  );
}

const isPlayingAt = (/** @type {BoardTable} */ { done, players }) =>
  !done && players.includes(session.room.you);

function entrants(/** @type {Board} */ { ranking, status }) {
  const items = ranking.map((each) => h("li", {}, person(each)));
  const title = h("h2", {}, t("lobby.players"));
  const cloth = h(
    "section",
    { class: "night-table cloth dyed" },
    title,
    h("ul", { class: "entrants" }, items),
  );
  return [status === "open" && items.length > 0 && cloth];
}

function ranking(/** @type {Board} */ board) {
  if (!board.stages.some(({ tables }) => tables.some(({ done }) => done))) return [];
  const heads = ["night.place", "night.player", "night.share", "night.points"];
  const rows = board.ranking.map((each) =>
    h(
      "tr",
      { class: each.id === session.room.you && "mine" },
      h("td", {}, each.place),
      h(
        "th",
        { scope: "row" },
        person(each),
        !each.entered && h("small", {}, t("night.withdrawn")),
      ),
      h("td", {}, shares.format(each.share)),
      h("td", {}, points(each.points)),
    ),
  );
  const head = h(
    "tr",
    {},
    heads.map((code) => h("th", { scope: "col" }, t(code))),
  );
  return [
    h("h2", {}, t("night.ranking")),
    h("table", { class: "ranking" }, h("thead", {}, head), h("tbody", {}, rows)),
  ];
}

async function withdraw() {
  const { stages = [] } = night.board ?? {};
  const agreed = !stages.length || (await confirm(t("night.withdraw_sure"), t("night.withdraw")));
  if (agreed) await change("DELETE", "/entry");
}

/** @type {(board: Board, toRoom: () => void) => (HTMLElement | false)[]} */
function ways(board, toRoom) {
  const isOver = board.status === "finished";
  const csv = { class: "button", href: url(`/api/tournaments/${board.id}/ranking.csv`) };
  const mayOrganise = isOrganiser() || session.room.owner === session.room.you;
  // A slow table lasts for days, and an organiser may have the room to see to.
  const mayGetUp = !night.visit?.isShown || isSlow() || isOrganiser();
  if (isOver) return [h("a", { ...csv, download: "" }, t("night.csv"))];
  return [
    isOrganiser() && mayEnter(board) && slowButton(t("night.enter"), enter),
    button(t("invite.title"), openInvitation),
    hasEntered(board) && slowButton(t("night.withdraw"), withdraw),
    mayOrganise && button(t("night.organise"), openOrganising),
    mayGetUp && button(t("night.to_room"), toRoom),
  ];
}

function heading(/** @type {Board} */ { format, stages, stage_count, status, organiser }) {
  const stage = stages.length;
  const reached = stage_count
    ? t("night.stage_of", { stage, stages: stage_count })
    : t("night.stage", { stage });
  const facts = [
    t(`night.${format}`),
    status === "playing" && reached,
    t("night.organised_by", { name: nameOf(organiser) }),
  ];
  const title = session.room.name ?? t(`game.${session.room.game}`);
  return [
    h("h1", { dir: "auto" }, title),
    h("p", { class: "soft" }, facts.filter(Boolean).join(" · ")),
  ];
}

/** @param {() => void} toRoom */
export function createBoard(toRoom) {
  const [head, top, tables] = [
    h("div"),
    h("div", { class: "stack" }),
    h("div", { class: "night-tables" }),
  ];
  const [notes, order] = [h("div", { class: "soft", role: "log" }), h("div", { class: "stack" })];
  const [others, about] = [h("div", { class: "night-ways" }), h("div", { class: "stack soft" })];
  const status = h("p", { role: "status", "data-abridged": true });
  /** @type {import("./step.js").Step} */
  let step = { status: "" };
  const press = () => {
    absorbDoubleTap();
    return step.press?.();
  };
  const go = slowButton("", press, { class: "button primary" });
  const src = url(`/api/rooms/${session.room.code}/qr.svg`);
  const scan = h("img", { class: "qr", src, alt: t("invite.qr"), loading: "lazy" });
  const hall = h(
    "div",
    { class: "hall" },
    h("div", { class: "stack" }, head, top, tables, notes, others),
    h("section", { class: "panel stack" }, scan, order, about),
  );
  /** @type {Map<Element, string>} */
  const drawn = new Map();

  /**
   * Only what has changed is drawn again, so that a button stays under its finger. A button may
   * therefore be older than the board, and must read `night.board` when it is pressed.
   */
  function part(
    /** @type {Element} */ box,
    /** @type {(HTMLElement | false)[]} */ content,
    of = "",
  ) {
    const look = of + content.map((each) => (each ? each.outerHTML : "")).join();
    if (drawn.get(box) !== look) fill(box, content);
    drawn.set(box, look);
  }

  function show(/** @type {Board} */ board) {
    const people = new Map(board.ranking.map((each) => [each.id, each]));
    const who = (/** @type {string} */ id) => /** @type {Ranked} */ (people.get(id));
    const isOver = board.status === "finished";
    const { tables: played = [], sitting_out = [] } = (!isOver && board.stages.at(-1)) || {};
    const acts = board.acts.filter(({ stage }) => isOver || stage >= board.stages.length - 1);
    const lines = acts.map(({ kind, by, player, table, stage }) =>
      t(`night.act.${kind}`, {
        name: nameOf({ name: by }),
        other: nameOf({ name: player }),
        table: table ?? 0,
        stage,
      }),
    );
    if (sitting_out.length)
      lines.push(t("night.sitting_out", { names: list(sitting_out.map(who).map(nameOf)) }));
    const codes = played.map(({ code, rounds }) => code + rounds).join();
    part(head, heading(board));
    part(top, board.champions.length ? finale(board) : entrants(board));
    part(
      tables,
      played.map((each) => tableCard(board, each, who)),
      codes,
    );
    part(
      notes,
      lines.map((line) => h("p", {}, line)),
    );
    part(others, ways(board, toRoom), board.id);
    part(order, ranking(board));
    part(
      about,
      ["rank", "tie"].map((each) => h("p", {}, t(`night.${board.format}.${each}`))),
    );
    scan.hidden = board.status !== "open";
    step = isOver ? { status: "", label: t("night.to_room"), press: toRoom } : nextStep(board);
    if (status.textContent !== step.status) status.textContent = step.status;
    go.textContent = step.label ?? "";
    go.hidden = !step.label;
    enable(go, Boolean(step.press));
  }

  return {
    element: h("div", { class: "board" }, hall, h("div", { class: "next" }, status, go)),
    show,
  };
}
