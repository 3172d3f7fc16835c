import { byId, fill, h, set } from "../../kit/dom.js";
import { gamePhrase, t } from "../../kit/i18n.js";
import { toast } from "../../kit/notify.js";
import { lazy, loadDialogs } from "../lazy.js";
import {
  isPlaying,
  lacksPlayers,
  mySeats,
  nextOnPhone,
  phoneSeats,
  players,
  seatShown,
  session,
} from "../session.js";
import { alertTurn, cardSound, stayAwake } from "./alerts.js";
import { createEndings } from "./endings.js";
import { showBanner } from "./seat-banner.js";
import { createTips } from "./tips.js";

/** @import { Command } from "../../kit/server.js" */
/** @import { Game, Json, Table, TableState } from "../../kit/types.js" */

// By now the first table has had the line to itself.
const SETTLED_MS = 4000;

function loadTheRest() {
  // A failure is reported when the player opens the dialog.
  const modules = [
    import("../dialogs/result.js"),
    import("../dialogs/menu.js"),
    import("../dialogs/chat.js"),
  ];
  Promise.allSettled([loadDialogs(), ...modules]);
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
  let mounted = "";
  const tips = createTips();
  const endings = createEndings(redraw, ({ id, isFinal }) => {
    if (isFinal && mounted.startsWith(id)) leave();
  });

  function leave() {
    table?.destroy();
    [table, session.stage, mounted] = [undefined, undefined, ""];
    alertTurn(false);
    stayAwake(false);
  }

  function mount(/** @type {Game} */ game, /** @type {string} */ memoryKey) {
    const reopen = session.carryPanel?.();
    // Each pass of a shared phone brings a new table, and the talk at it goes on.
    const said = mounted.startsWith(`${session.room.match_id}`) ? table?.stage.log.said() : [];
    const seat = phoneSeats().length ? seatShown() : undefined;
    /** A table that has gone is never answered, since the screen may now be someone else's. */
    function request(/** @type {Command} */ message) {
      const asker = table;
      return session.send(message).finally(() => table === asker || new Promise(() => {}));
    }
    table?.destroy();
    mounted = memoryKey;
    heading.textContent = t(`game.${session.room.match?.game}`);
    table = game.createTable(box, {
      memoryKey,
      send: (move) => request({ type: "move", seq: session.state?.seq ?? 0, move, seat }),
      ask: async ({ what, ...rest }) =>
        (await request({ type: "ask", what, ...rest })).answer ?? {},
    });
    session.stage = table.stage;
    for (const line of said ?? []) table.stage.log.add(line);
    reopen?.();
    stayAwake(true);
    setTimeout(loadTheRest, SETTLED_MS);
  }

  function showBar(/** @type {Json | undefined} */ view) {
    const { room } = session;
    set(byId("round"), { hidden: !view });
    set(byId("pause"), {
      hidden: !view || !isPlaying() || !mySeats().length,
      "aria-pressed": Boolean(room.paused_by),
    });
    if (!view || !room.match) return;
    const { game, rules, first_round } = room.match;
    const shown = (endings.isLooking() && view.last_round) || view;
    const [round, rounds] = [shown.round, rules.rounds].map((own) => own + first_round - 1);
    const isWaiting = endings.hasUnread() && !endings.isLooking();
    const label = isWaiting ? t("room.result") : gamePhrase(game, "room.round", { round, rounds });
    byId("round").classList.toggle("primary", isWaiting);
    byId("round").classList.toggle("plain", !isWaiting);
    if (byId("round").textContent !== label) fill(byId("round"), label);
  }

  /** @type {(game: Game | undefined, news: Partial<TableState>) => boolean} Whether it shows. */
  function show(game, { events = [], ...news }) {
    const { room, state } = session;
    // A new match's state is just behind its room, and the old table stays until then.
    if (table && !state && isPlaying()) return true;
    const key = `${room.match_id}.${seatShown()}`;
    if (!state || !game || !room.match_id) leave();
    else if (key !== mounted && isPlaying() && state.view.phase !== "over") mount(game, key);
    else if (mounted && !mounted.startsWith(room.match_id)) leave();
    if (table && state) endings.follow(events.length > 0);
    // An open table that can't go on waits in the lobby, where people are invited and bots added.
    if (table && room.next_match && lacksPlayers() && !endings.hasUnread()) leave();
    showBar(table && state?.view);
    if (!table || !state || !room.match) return false;

    const { view, seat, ms_left } = state;
    // The table measures itself as it draws, so its box must be in place first.
    root.hidden = false;
    document.body.classList.add("at-table");
    showBanner(banner);
    if (seat !== seatShown()) return true;
    const readOnly = Boolean(room.paused_by || endings.isLooking());
    const total = state.ms_total ?? 0;
    const isSlow = room.slow && total > 1000 * room.longest_live_turn;
    const clock = ms_left === null ? null : { endsAt: state.at + ms_left, total, isSlow };
    const { rules } = room.match;
    const { lines, seats } = session.sheet;
    table.show({
      view: { ...view, totals: seats[seats.length - 1].map((line) => lines[line].points) },
      events,
      prospects: state.prospects,
      ...news,
      seat,
      near: nextOnPhone(),
      players: players(),
      rules,
      hints: room.hints,
      readOnly,
      paused: Boolean(room.paused_by),
      clock,
      goesOn: Boolean(room.next_match),
    });
    if (game && !readOnly) tips.follow(room.match.game, game, state);

    const myTurn = view.waiting_on.includes(nextOnPhone() ?? seat) && !readOnly;
    if (events.length) cardSound();
    // A decision with a clock is repeated in the dialog, by the table itself.
    if (alertTurn(myTurn) && !clock && document.querySelector("dialog[open]:not(.result)")) {
      toast(t("room.turn"));
    }
    if (state.stand_in && events.some((event) => event.seat === seat) && !mySeats()[0]?.away) {
      toast(t("room.timed_out"));
    }
    return true;
  }

  async function openScores() {
    if (endings.hasUnread()) await endings.open();
    else await (await lazy(import("../dialogs/score-sheet.js")))?.openScores();
  }

  return { show, leave, openScores };
}
