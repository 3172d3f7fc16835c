// What the room's page does about its bulletins: it follows the tournament and the next night.
import { button, byId, h, icon } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog, flash } from "../../kit/notify.js";
import { api, recall, remember } from "../../kit/site.js";
import { isPlaying, mySeat, session, watchers } from "../session.js";
import { createBoard } from "./board.js";
import { championsPanel } from "./champions.js";
import { createNextNight } from "./next-night.js";
import { isOrganiser, loadNight, night } from "./state.js";
import { visitTable } from "./table-line.js";

/** @import { BulletinFrame } from "../../kit/server.js" */

const CUP = "M7 4h10v6a5 5 0 0 1-10 0zm5 11v5m-4 0h8M7 6H4c0 4 1 5 3 5m10-5h3c0 4-1 5-3 5";
// The more people there are, the longer a board is and the more often it changes.
const [SHORTEST_PAUSE_MS, PAUSE_MS_EACH] = [500, 50];
const HALL = matchMedia("(min-width: 900px)");
// Tables gather in a moment, and until then every phone in the hall would ask at once.
const GATHERING_MS = 3000;

/** @param {import("./table-line.js").Shell & {draw(): void}} shell */
export async function start(shell) {
  await loadNight();
  const board = createBoard(() => {
    if (night.visit?.isShown) night.visit.leave();
    choose(false);
  });
  const page = h("div", { id: "tournament", hidden: true }, board.element);
  const [nextNight, champions] = [createNextNight(), championsPanel()];
  const label = t("night.tournament");
  const cup = button(icon(CUP), openBoard, {
    class: "button plain",
    "aria-label": label,
    title: label,
  });
  byId("lobby").before(page);
  byId("lobby").querySelector(".errands")?.before(nextNight.element, champions.element);
  byId("chat").before(cup);
  /** @type {BulletinFrame | undefined} */
  let news;
  /** @type {boolean | undefined} Whether they have asked for the board or for the room. */
  let wantsBoard;
  let [fetched, timer, latest] = [0, 0, 0];

  const isSeatedInPlay = () => Boolean(mySeat()) && (isPlaying() || Boolean(session.stage));

  session.covers = () => {
    const { board, visit } = night;
    if (!board || visit?.isShown || isSeatedInPlay()) return false;
    if (board.status !== "finished") return wantsBoard ?? true;
    const tookPart = [board.organiser, ...board.ranking].some(({ id }) => id === session.room.you);
    return wantsBoard ?? (tookPart && board.champions.length > 0 && recall("podium") !== board.id);
  };

  function choose(/** @type {boolean} */ isBoard) {
    wantsBoard = isBoard;
    if (!isBoard) session.tallyNews++;
    if (!isBoard && night.board?.status === "finished") remember("podium", night.board.id);
    board.element.closest("dialog")?.close();
    shell.draw();
  }

  function openBoard() {
    if (isSeatedInPlay()) {
      dialog(label, board.element).addEventListener("close", () => page.append(board.element));
      return shell.draw();
    }
    if (night.visit?.code !== news?.table) night.visit?.leave();
    choose(true);
  }

  night.openBoard = openBoard;

  night.refresh = async (isAnnounced) => {
    const [asked, mark] = [++latest, news?.board_mark ?? 0];
    const people = isOrganiser() || HALL.matches ? 0 : (night.board?.ranking.length ?? 0);
    pause(SHORTEST_PAUSE_MS + PAUSE_MS_EACH * people);
    const query = isAnnounced ? `?mark=${mark}` : "";
    const answer = await api(`/api/tournaments/${news?.tournament}${query}`).catch(() => undefined);
    if (!answer || asked !== latest) return;
    if (answer.id !== night.board?.id) wantsBoard = undefined;
    // The end is a moment for everyone who is there.
    else if (answer.status === "finished" && night.board?.status !== "finished") {
      wantsBoard = answer.champions.length > 0;
      if (!page.hidden) scrollTo(0, 0);
    }
    [night.board, fetched] = [answer, mark];
    shell.draw();
  };

  function pause(/** @type {number} */ ms) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      keepFresh();
    }, ms);
  }

  /** A phone at its table spends no data on a board that it does not show. */
  function keepFresh() {
    const isWanted = !night.visit?.isShown || board.element.closest("dialog");
    if (news?.tournament && news.board_mark !== fetched && isWanted && !timer && !document.hidden)
      night.refresh(true);
  }

  night.goTo = async (code) => {
    for (let last; night.visit !== last; ) {
      last = night.visit;
      if (last?.code === code && !last.isOver) return;
      await last?.leave();
    }
    night.visit = visitTable(code, shell, shell.draw);
  };

  watchers.add(() => {
    // The room has shut this person out.
    if (byId("status").hidden) {
      page.hidden = cup.hidden = true;
      if (night.visit && !night.visit.isOver) night.visit.leave();
      return;
    }
    if (page.hidden === session.covers?.()) scrollTo(0, 0);
    page.hidden = !session.covers?.();
    cup.hidden = !page.hidden || !news?.tournament;
    if (night.board?.status === "finished" && !night.visit?.isShown) cup.hidden = true;
    if (night.board && (!page.hidden || board.element.closest("dialog"))) board.show(night.board);
    champions.show(night.board, () => choose(true));
    nextNight.show();
    keepFresh();
  });
  document.addEventListener("visibilitychange", keepFresh);

  return (/** @type {BulletinFrame} */ bulletin) => {
    const { visit } = night;
    if (bulletin.table) {
      if (bulletin.table !== news?.table) {
        if (news?.table) flash(t("night.reseated"));
        night.goTo(bulletin.table);
        if (night.board && !isOrganiser()) pause(GATHERING_MS);
      }
    } else if (visit && visit.code === news?.table && !visit.isShown) visit.leave();
    if (bulletin.night_mark !== (news?.night_mark ?? 0)) nextNight.refresh();
    // A table's rounds count in the room's tally.
    if (news && bulletin.board_mark !== news.board_mark && page.hidden && !visit?.isShown)
      session.tallyNews++;
    [news, night.table] = [bulletin, bulletin.table];
    shell.draw();
  };
}
