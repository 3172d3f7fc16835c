import { busy, byId, fill, h } from "../kit/dom.js";
import { loadGame, loadStyle } from "../kit/games.js";
import { loadPhrases, nameOf, serverPhrase, speakOf, t } from "../kit/i18n.js";
import { absorbDoubleTap, toast } from "../kit/notify.js";
import { recordSeenDeal } from "../kit/seen-deals.js";
import { recall, reloadIfOutdated, url } from "../kit/site.js";
import { installWorkerSoon, lazy, openSharing, withReminders } from "./lazy.js";
import { createLobby } from "./lobby/lobby.js";
import { act, isPlaying, isSlow, mySeat, notifyWatchers, session, sitters } from "./session.js";
import { createPlay } from "./table/play.js";
import { sortRecap } from "./table/recap.js";

/** @import { Frame } from "../kit/server.js" */
/** @import { Game, TableState } from "../kit/types.js" */

/**
 * Builds the page, and returns what its connection should call.
 * @param {typeof session.send} send
 * @param {() => Promise<never>} failToLoad
 */
export async function start(send, failToLoad) {
  const { game: firstGame = "" } = byId("main").dataset;
  /** @type {Map<string, Game>} */
  const games = new Map();
  const load = async (/** @type {string} */ id) => games.set(id, await loadGame(id));
  await Promise.all([
    loadPhrases("room"),
    loadStyle("room/room.css"),
    firstGame && load(firstGame),
  ]);
  session.send = send;
  const lobby = createLobby(byId("lobby"));
  const play = createPlay(byId("play"), draw);
  const bar = {
    round: play.openScores,
    pause() {
      absorbDoubleTap();
      return act({ type: session.room.paused_by ? "resume" : "pause" });
    },
    chat: async () => (await lazy(import("./dialogs/chat.js")))?.toggleChat(),
    menu: async () => (await lazy(import("./dialogs/menu.js")))?.openMenu(),
  };
  for (const [id, work] of Object.entries(bar)) byId(id).onclick = () => busy(byId(id), work);
  const met = new Set();
  let connections = 0;
  /** @type {ReturnType<typeof import("./night/night.js").start> | undefined} */
  let following;

  /** @type {number | undefined} The `seq` of the state before the latest. */
  let seenUpTo;

  /** @param {Partial<TableState>} [news] What has led to the state, if it is a new one. */
  function draw(news = {}) {
    const { room } = session;
    if (byId("status").hidden) return;
    const isCovered = session.covers?.();
    const atTable = play.show(isCovered ? undefined : games.get(room.match?.game ?? ""), news);
    document.body.classList.toggle("at-table", atTable);
    byId("play").hidden = !atTable;
    byId("lobby").hidden = isCovered || atTable || (room.match_id !== null && !session.state);
    if (!byId("lobby").hidden) lobby.show(/** @type {Game} */ (games.get(room.game)));
    notifyWatchers();
  }

  const offerTurns = () => isSlow() && withReminders(({ offer }) => offer("turn"));

  /** @type {{[Type in Frame["type"]]?: (frame: Frame & {type: Type}) => unknown}} */
  const handlers = {
    async room(room) {
      const needed = [room, room.match]
        .flatMap((each) => each?.game ?? [])
        .filter((id) => !games.has(id));
      await Promise.all(needed.map(load)).catch(failToLoad);
      if (room.seats.some((seat) => seat?.phone?.id === room.you)) {
        await import("./phone/curtain.js").then((it) => it.hangCurtain(draw)).catch(failToLoad);
      }
      const before = session.room;
      const wasUnready = before.code && mySeat()?.ready === false;
      if (room.match_id !== before.match_id) session.state = undefined;
      session.room = room;
      speakOf(room.game);
      document.getElementById("doorstep")?.remove();
      draw();
      if (!before.code) installWorkerSoon();
      if (!before.code && recall("push")) withReminders(({ keepUp }) => keepUp());
      if (wasUnready && mySeat()?.ready) offerTurns();
      byId("chat").hidden = byId("menu").hidden = false;
      for (const person of [...sitters(), ...room.spectators]) {
        const isNew = before.code && !met.has(person.id) && !("ready" in person);
        if (isNew && isPlaying()) toast(t("room.came", { name: nameOf(person) }));
        met.add(person.id);
      }
    },
    sheet(sheet) {
      session.sheet = sheet;
      draw();
    },
    state(state) {
      // A move that lets the curtain fall is followed by a recap, of which nothing was missed.
      const hasFallen = state.events.length > 0 && state.seat !== session.state?.seat;
      seenUpTo = hasFallen ? state.seq : session.state?.seq;
      session.state = { ...state, at: performance.now() };
      recordSeenDeal(session.room, state);
      const { events, seq } = state;
      draw({ events, gap: seq > (seenUpTo ?? seq) + Math.sign(events.length) });
      if (events.length && mySeat() && state.view.waiting_on[0] !== state.seat) offerTurns();
    },
    recap({ moves }) {
      const { stoodIn: count, ...news } = sortRecap(
        moves,
        session.state?.seat ?? null,
        seenUpTo,
        isSlow(),
      );
      draw(news);
      if (count && session.stage) toast(t("room.stood_in", { count }));
    },
    chat(line) {
      session.chat = [...session.chat.slice(-99), line];
      notifyWatchers();
      lazy(import("./dialogs/chat.js")).then((chat) => chat?.showLine(line));
    },
    chat_log({ lines }) {
      session.chat = lines;
      notifyWatchers();
    },
    tally() {
      session.tallyNews++;
      draw();
    },
    chat_removed({ player_id }) {
      session.chat = session.chat.filter((line) => line.player_id !== player_id);
      session.stage?.log.forget(player_id);
      notifyWatchers();
    },
    async bulletin(bulletin) {
      following ??= import("./night/night.js").then(({ start }) => start({ handle, status, draw }));
      (await following.catch(failToLoad))(bulletin);
    },
    knocking: async () => (await import("./lobby/doorstep.js").catch(failToLoad)).showDoorstep(),
    knocks({ items, kept_out = [] }) {
      session.knocks = items;
      session.keptOut = kept_out;
      notifyWatchers();
      lazy(import("./dialogs/knocks.js")).then((knocks) => knocks?.showKnocks());
    },
    notice(notice) {
      const { key } = notice;
      if (!key) return toast(serverPhrase(notice));
      lazy(import("./site-notice.js")).then((site) => site?.showSiteNotice({ ...notice, key }));
    },
  };

  const handle = (/** @type {Frame} */ frame) =>
    /** @type {((frame: Frame) => unknown) | undefined} */ (handlers[frame.type])?.(frame);

  function status(/** @type {import("./connection.js").Status} */ status) {
    const line = byId("status");
    if (status === line.dataset.status) return;
    if (status === "open" && connections++) {
      session.tallyNews++;
      reloadIfOutdated();
    }
    // A new socket is told afresh who knocks.
    const isLost = status === "reconnecting" || status === "offline";
    if (isLost && session.knocks.length + session.keptOut.length)
      handlers.knocks?.({ type: "knocks", items: [] });
    line.dataset.status = status;
    fill(line, status !== "open" && t(`room.status.${status}`));
  }

  return {
    openSharing,
    message: (/** @type {Frame} */ frame) => session.divert?.(frame) || handle(frame),
    status,

    refused(/** @type {number} */ closeCode, /** @type {string} */ reason) {
      session.state = undefined;
      play.leave();
      for (const box of document.querySelectorAll("dialog, .toast, #doorstep")) box.remove();
      for (const id of Object.keys(bar)) byId(id).hidden = true;
      document.body.classList.remove("at-table");
      const usual = [4401, 4403, 4404, 4423].includes(closeCode) ? closeCode : "full";
      const cause = ["knock_declined", "room_closed", "banned"].includes(reason) ? reason : usual;
      const again = h("a", { class: "button", href: location.pathname }, t("room.try_again"));
      const [to, label] =
        cause === "banned" ? ["/privacy#contact", t("room.contact")] : ["/", t("room.new_room")];
      const onward = h("a", { class: "button primary", href: url(to) }, label);
      const why = h("h1", {}, t(reason === "cookies" ? "kit.cookies" : `room.closed.${cause}`));
      const next = cause === "knock_declined" && h("p", {}, t("knock.again"));
      const notice = h(
        "div",
        { class: "panel stack invited", role: "alert" },
        why,
        next,
        onward,
        again,
      );
      for (const id of ["status", "lobby", "play"]) byId(id).hidden = true;
      notifyWatchers();
      byId("main").append(h("div", { class: "page" }, notice));
    },
  };
}
