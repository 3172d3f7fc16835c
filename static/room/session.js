// What the page knows of its room, and the way to act on it.

import { isSlowClock } from "../kit/duration.js";
import { list, nameOf, refusalReason, t } from "../kit/i18n.js";
import { toast } from "../kit/notify.js";
import { recall } from "../kit/site.js";

/** @import { Json, Player, Stage } from "../kit/types.js" */

export const session = {
  /** @type {Json} The last `room` message. */
  room: {},
  /** @type {Json | undefined} The last `state` of the room's match, and when it came (`at`). */
  state: undefined,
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

/** With it, something that the connection has to send again is stored once. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export const isHost = () => session.room.host === session.room.you;
export const isPlaying = () => session.room.match?.status === "playing";

export const lacksPlayers = () => session.room.seats.filter(Boolean).length < 2;

/** @type {(id: string) => Json | undefined} */
export const seatOf = (id) => session.room.seats.find((/** @type {Json} */ s) => s?.id === id);
export const mySeat = () => seatOf(session.room.you);

/** @type {() => (Player & {id?: string})[]} Those who play in `session.state`. */
export const players = () => (isPlaying() ? session.room.seats : session.room.match.players);

/** @typedef {ReturnType<typeof matchNow>} MatchNow */

/** The match as it stands, in a form that stays true when the room has gone on. */
export function matchNow() {
  const { match, match_id, next_match } = session.room;
  const { view, seat } = /** @type {Json} */ (session.state);
  return {
    id: /** @type {string} */ (match_id),
    game: /** @type {string} */ (match.game),
    rules: match.rules,
    firstRound: /** @type {number} */ (match.first_round ?? 1),
    handovers: /** @type {number} */ (match.handovers),
    players: players(),
    view,
    seat,
    // At an open table, a match that ends to change its line-up has only ended a round.
    isFinal: view.phase === "over" && !next_match,
  };
}

/** @type {() => Json[]} The people whose Ready the host still waits for. */
export const unready = () =>
  session.room.seats.filter(
    (/** @type {Json} */ seat) => seat && !seat.bot && !seat.ready && seat.id !== session.room.host,
  );

/** @type {(people: Json[]) => string} */
export const names = (people) => list(people.map(nameOf));
export const isSlow = () => isSlowClock(session.room.turn_seconds);
/** Whether someone can be counted on to play. In a slow game, being offline is normal. */
export const isAround = (/** @type {Json} */ person) =>
  isSlow() || (person.connected && !person.away);
/** @type {() => Json[]} */
export const offline = () =>
  session.room.seats.filter((/** @type {Json | null} */ seat) => seat && !isAround(seat));
/** @type {() => Json[]} */
export const waiting = () => session.room.queue.filter(isAround);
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
