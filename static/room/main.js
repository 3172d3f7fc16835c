import { byId, fill, h } from "../kit/dom.js";
import { loadGame } from "../kit/games.js";
import { remember, url } from "../kit/site.js";
import { announce, toast } from "../kit/speak.js";
import { loadWords, nameOf, said, t } from "../kit/words.js";
import { connect } from "./connection.js";
import { createLobby } from "./lobby.js";
import { createPlay } from "./play.js";
import { act, changed, isHost, part, reloadIfOutdated, session } from "./session.js";

/** @import { Game, Json } from "../kit/types.js" */

const { code = "", game: firstGame = "", invite = "" } = byId("main").dataset;
/** @type {Map<string, Game>} */
const games = new Map();
/** @type {ReturnType<typeof createLobby>} */
let lobby;
/** @type {ReturnType<typeof createPlay>} */
let play;
let connections = 0;

async function load(/** @type {string} */ id) {
  if (!games.has(id)) games.set(id, await loadGame(id));
}

// Messages are handled in order, and none before the words and the game that it needs are here.
let queue = Promise.all([loadWords("room"), load(firstGame)]).then(() => {
  lobby = createLobby(byId("lobby"), invite);
  play = createPlay(byId("play"), draw);
  byId("chat").onclick = async () => (await part("chat"))?.openChat();
  byId("menu").onclick = async () => (await part("menu"))?.openMenu(invite);
}, failToLoad);

function inTurn(/** @type {() => unknown} */ step) {
  const done = queue.then(step);
  queue = done.then(() => {}, reportError);
  return done;
}

/** @returns {Promise<never>} */
function failToLoad() {
  fill(byId("status"), byId("status").dataset.failed);
  setInterval(() => reloadIfOutdated(true), 3000);
  return new Promise(() => {});
}

/** @param {Json[]} [events] */
function draw(events = []) {
  const { room } = session;
  const atTable = play.show(games.get(room.match?.game), events);
  document.body.classList.toggle("at-table", atTable);
  byId("play").hidden = !atTable;
  byId("lobby").hidden = atTable;
  if (!atTable) lobby.show(/** @type {Game} */ (games.get(room.game)));
  changed();
}

/** Does what the link's fragment asks, once: `#sit`, or `#bots=LEVEL,COUNT` from the home page. */
async function arrive() {
  const { room } = session;
  const [wish, level, count] = location.hash.slice(1).split(/[=,]/);
  history.replaceState(null, "", location.pathname);
  remember("room", { code, game: room.game, at: Date.now() });
  for (const id of ["chat", "menu"]) byId(id).hidden = false;
  if (wish === "sit" && room.seats.includes(null)) await act({ type: "sit" });
  if (wish === "bots" && isHost() && !room.match) {
    const seats = room.seats.map((/** @type {Json} */ _, /** @type {number} */ seat) => seat);
    for (const seat of seats.slice(1, Number(count) + 1)) act({ type: "add_bot", level, seat });
    await act({ type: "start" });
  }
}

/** @type {Record<string, (message: any) => unknown>} */
const HANDLERS = {
  async room(room) {
    await Promise.all([room.game, room.match?.game ?? room.game].map(load)).catch(failToLoad);
    const before = session.room;
    if (room.match_id !== before.match_id) session.state = session.ending = undefined;
    session.room = room;
    draw();
    if (!before.code) return void arrive();
    const known = [...before.seats, ...before.spectators].map((person) => person?.id);
    for (const person of room.spectators) {
      if (!known.includes(person.id)) announce(t("room.came", { name: nameOf(person) }));
    }
  },
  state(state) {
    session.state = { ...state, at: performance.now() };
    if (state.view.last_round?.details) session.ending = state.view.last_round;
    draw(state.events);
  },
  chat(line) {
    session.chat = [...session.chat.slice(-99), line];
    changed();
    part("chat").then((chat) => chat?.hear(line));
  },
  chat_log({ lines }) {
    session.chat = lines;
    changed();
  },
  notice: (notice) => toast(said(notice)),
};

const send = connect(code, {
  message: (message) => inTurn(() => HANDLERS[message.type]?.(message)),
  status: (status) =>
    inTurn(() => {
      const line = byId("status");
      if (status === line.dataset.status) return;
      if (status === "open" && connections++) reloadIfOutdated();
      line.dataset.status = status;
      fill(line, status !== "open" && t(`room.status.${status}`));
    }),
  refused: (closeCode) =>
    inTurn(() => {
      for (const box of document.querySelectorAll("dialog")) box.close();
      play.leave();
      for (const id of ["play", "round", "pause", "chat", "menu"]) byId(id).hidden = true;
      document.body.classList.remove("at-table");
      fill(byId("status"));
      const known = [4401, 4403, 4404, 4423].includes(closeCode);
      const again = h("a", { class: "button", href: location.pathname }, t("room.try_again"));
      const home = h("a", { class: "button primary", href: url("/") }, t("room.new_room"));
      const why = h("h1", {}, t(`room.closed.${known ? closeCode : "full"}`));
      const ways = h("p", { class: "row" }, home, again);
      fill(byId("lobby"), h("div", { class: "panel stack", role: "alert" }, why, ways));
      byId("lobby").hidden = false;
    }),
});
// An answer waits its turn too, so that it follows the state that its message caused.
session.send = (message) => send(message).finally(() => queue);
