// What the page knows of its room, and the way to act on it.

import { list, nameOf, refusalReason, t } from "../kit/i18n.js";
import { toast } from "../kit/notify.js";
import { recall } from "../kit/site.js";

/** @import { Json, Player, SheetLine, Stage } from "../kit/types.js" */

export const session = {
  /** @type {Json} The last `room` message. */
  room: {},
  /** @type {Json | undefined} The last `state` of the room's match, and when it came (`at`). */
  state: undefined,
  /** @type {{status: string, practice?: boolean, lines: SheetLine[], seats: number[][]}} The last `sheet`. */
  sheet: { status: "", lines: [], seats: [] },
  /** @type {Stage | undefined} The table on show. */
  stage: undefined,
  /** @type {(() => () => void) | undefined} Notes an open panel, to reopen it at the next table. */
  carryPanel: undefined,
  /** Counts the entries in the room's tally, and the reconnections, which may have hidden some. */
  tallyNews: 0,
  /** @type {Json[]} */
  chat: [],
  /** @type {Json[]} Those who wait to be let in. Only the host is told of them. */
  knocks: [],
  /** @type {(message: Json) => Promise<Json>} */
  send: () => Promise.reject(new Error("Not connected yet")),
};

/** @type {Set<() => void>} */
export const watchers = new Set();

export function notifyWatchers() {
  for (const watcher of watchers) watcher();
}

/** Calls `draw` now, and on every change for as long as the dialog is open. */
export function watch(/** @type {HTMLElement} */ box, /** @type {() => void} */ draw) {
  watchers.add(draw);
  box.addEventListener("close", () => watchers.delete(draw));
  draw();
}

/** Sends a message and shows a refusal. True if it was accepted. */
export async function act(/** @type {Json} */ message) {
  try {
    await session.send(message);
    return true;
  } catch (error) {
    toast(refusalReason(error));
    return false;
  }
}

export const isHost = () => session.room.hosts.includes(session.room.you);
export const isPlaying = () => session.room.match?.status === "playing";

export const lacksPlayers = () => session.room.lacks_players;

/** @type {(id: string) => Json | undefined} */
export const seatOf = (id) => session.room.seats.find((/** @type {Json} */ s) => s?.id === id);
export const mySeat = () => seatOf(session.room.you);

/** @type {() => (Player & {id?: string})[]} Those who play in `session.state`. */
export const players = () => (isPlaying() ? session.room.seats : session.room.match.players);

/** @typedef {ReturnType<typeof matchNow>} MatchNow */

/** The match as it stands, in a form that stays true when the room has gone on. */
export function matchNow() {
  const { match, match_id } = session.room;
  const { view, seat } = /** @type {Json} */ (session.state);
  const { status, lines, seats } = session.sheet;
  return {
    id: /** @type {string} */ (match_id),
    game: /** @type {string} */ (match.game),
    rules: match.rules,
    firstRound: /** @type {number} */ (match.first_round),
    lines,
    /** Whom each seat's score counts for in a round of the view. */
    creditedIn: (/** @type {number} */ round) => seats[round - 1].map((line) => lines[line]),
    view,
    seat,
    // At an open table, the view is also over when only the line-up changes.
    isFinal: view.phase === "over" && status !== "playing",
  };
}

/** @type {() => Json[]} The people whose Ready the host still waits for. */
export const unready = () => session.room.unready.map(seatOf);

/** @type {(people: Json[]) => string} */
export const names = (people) => list(people.map(nameOf));
export const isSlow = () => session.room.slow;
/** @type {() => Json[]} */
export const offline = () =>
  session.room.seats.filter((/** @type {Json | null} */ seat) => seat?.absent);
/** @type {() => Json[]} */
export const waiting = () => session.room.queue.filter((/** @type {Json} */ one) => !one.absent);
/** @type {() => Json[]} The spectators who have not asked for a seat. */
export const watching = () =>
  session.room.spectators.filter(
    (/** @type {Json} */ { id }) =>
      !session.room.queue.some((/** @type {Json} */ one) => one.id === id),
  );

export function whoIsGone() {
  const isAway = offline().some((seat) => seat.connected);
  return t(isAway ? "lobby.not_here" : "lobby.offline", { names: names(offline()) });
}

export const isMuted = (/** @type {string} */ id) =>
  id !== session.room.you && (recall("quietChat") || recall("muted")?.includes(id));
