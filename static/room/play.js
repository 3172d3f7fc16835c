import { byId, fill, h, set, slowButton } from "../kit/dom.js";
import { gamePhrase, nameOf, t } from "../kit/i18n.js";
import { toast } from "../kit/notify.js";
import { recall, remember } from "../kit/site.js";
import { alertTurn, cardSound, stayAwake } from "./alerts.js";
import { lazy } from "./lazy.js";
import { act, isPlaying, mySeat, players, seatOf, session } from "./session.js";

/** @import { Game, Json, Table } from "../kit/types.js" */

// How long a round's last move stays in view before its result covers it.
const LAST_LOOK_MS = 2000;
// By now the first table has had the line to itself.
const SETTLED_MS = 4000;

function preloadDialogs() {
  // A failure is reported when the player opens the dialog.
  Promise.allSettled([import("./result.js"), import("./menu.js"), import("./chat.js")]);
}

/** @type {() => [look: string, text: string, answer?: string] | undefined} */
function situation() {
  const { paused_by, match_id, seats } = session.room;
  const me = mySeat();
  if (!isPlaying()) return undefined;
  if (paused_by) {
    return ["banner", t("room.paused", { name: nameOf(seatOf(paused_by)) }), me && "resume"];
  }
  if (me) return me.away ? ["banner", t("room.away"), "back"] : undefined;
  const held = recall("held");
  const mayReturn = held?.match_id === match_id && seats[held.seat].bot;
  return ["watching", t("room.watching"), mayReturn ? "sit" : undefined];
}

/** Says why this person is not playing just now, with the message that would end that. */
function showBanner(/** @type {HTMLElement} */ banner) {
  const [look = "", text, type] = situation() ?? [];
  if (banner.dataset.shown === `${text} ${type}`) return;
  set(banner, { class: look, "data-shown": `${text} ${type}` });
  const answer =
    type && slowButton(t(`room.${type}`), () => act({ type }), { class: "button primary" });
  fill(banner, text && h("p", {}, text), answer);
}

/**
 * The live table's host: it gives the game's table its states, and presents each result.
 * @param {HTMLElement} root
 * @param {() => void} redraw
 */
export function createPlay(root, redraw) {
  const heading = h("h1", { class: "unseen" });
  const box = h("div");
  const banner = h("div", { role: "status" });
  fill(root, heading, box, banner);
  /** @type {Table | undefined} */
  let table;
  let [mounted, presented, lastLook] = ["", "", 0];
  /** @type {HTMLDialogElement | undefined} */
  let result;

  function leave() {
    clearTimeout(lastLook);
    table?.destroy();
    [table, mounted, lastLook] = [undefined, "", 0];
    result?.close();
    alertTurn(false);
    stayAwake(false);
  }

  function mount(/** @type {Game} */ game, /** @type {string} */ memoryKey) {
    leave();
    mounted = memoryKey;
    heading.textContent = t(`game.${session.room.match.game}`);
    table = game.createTable(box, {
      memoryKey,
      send: (move) => session.send({ type: "move", seq: session.state?.seq, move }),
      ask: async (question) => (await session.send({ type: "ask", ...question })).answer,
    });
    const { seat } = /** @type {Json} */ (session.state);
    if (seat !== null) remember("held", { match_id: session.room.match_id, seat });
    stayAwake(true);
    setTimeout(preloadDialogs, SETTLED_MS);
  }

  /** Opens the result of the round or match that has just ended, once. */
  function present(/** @type {Json} */ view, /** @type {number} */ delay) {
    const over = view.phase === "over";
    const name = `${session.room.match_id} ${over || view.last_round?.round}`;
    if (name === presented || !(over || view.last_round?.details)) return;
    presented = name;
    if (!over && recall("read") === name) return void act({ type: "read" });
    const loading = lazy(import("./result.js"));
    const match = mounted;
    clearTimeout(lastLook);
    lastLook = setTimeout(async () => {
      const loaded = await loading;
      if (mounted !== match || presented !== name) return;
      result?.close();
      result = await loaded?.openResult(name);
      result?.addEventListener("close", () => {
        if (over && mounted === match) leave();
        redraw();
      });
      lastLook = 0;
      redraw();
    }, delay);
  }

  function showBar(/** @type {Json | undefined} */ view) {
    const { room } = session;
    set(byId("round"), { hidden: !view });
    set(byId("pause"), {
      hidden: !view || !isPlaying() || !mySeat(),
      "aria-pressed": Boolean(room.paused_by),
    });
    if (!view) return;
    const { game, rules } = room.match;
    const shown = (lastLook && view.last_round) || view;
    const round = gamePhrase(game, "room.round", { round: shown.round, rounds: rules.rounds });
    if (byId("round").textContent !== round) fill(byId("round"), round);
  }

  /** @type {(game: Game | undefined, events: Json[]) => boolean} Whether the table is on show. */
  function show(game, events) {
    const { room, state } = session;
    const key = `${room.match_id}.${state?.seat}`;
    if (!state || !game) leave();
    else if (key !== mounted && isPlaying() && state.view.phase !== "over") mount(game, key);
    else if (mounted && !mounted.startsWith(room.match_id)) leave();
    if (table && state) present(state.view, events.length ? LAST_LOOK_MS : 1);
    showBar(table && state?.view);
    if (!table || !state) return false;

    const { view, seat, ms_left, ms_total } = state;
    // The table measures itself as it draws, so its box must be in place first.
    root.hidden = false;
    document.body.classList.add("at-table");
    const readOnly = Boolean(room.paused_by || lastLook);
    const clock = ms_left === null ? null : { endsAt: state.at + ms_left, total: ms_total };
    const { rules } = room.match;
    table.show({
      view,
      events,
      seat,
      players: players(),
      rules,
      hints: room.hints,
      readOnly,
      clock,
    });
    showBanner(banner);

    const myTurn = view.waiting_on.includes(seat) && !readOnly;
    if (myTurn && view.phase !== "cut") result?.close();
    if (events.length) cardSound();
    if (alertTurn(myTurn) && document.querySelector("dialog[open]:not(.result)")) {
      toast(t("room.turn"));
    }
    if (state.stand_in && events.some((event) => event.seat === seat) && !mySeat()?.away) {
      toast(t("room.timed_out"));
    }
    return true;
  }

  return { show, leave };
}
