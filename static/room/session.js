// What the page knows of its room, and the way to act on it.

import { refusalReason } from "../kit/i18n.js";
import { toast } from "../kit/notify.js";
import { recall } from "../kit/site.js";

/** @import { Json, Player } from "../kit/types.js" */

export const session = {
  /** @type {Json} The last `room` message. */
  room: {},
  /** @type {Json | undefined} The last `state` of the room's match, and when it came (`at`). */
  state: undefined,
  /** @type {Json | undefined} The last `last_round` of that match that had its details. */
  ending: undefined,
  /** @type {Json[]} */
  chat: [],
  /** @type {(message: Json) => Promise<Json>} */
  send: () => Promise.reject(new Error("Not connected yet")),
};

/** @type {Set<() => void>} */
const watchers = new Set();

export function notifyWatchers() {
  for (const watcher of watchers) watcher();
}

/** Calls `draw` now, and on every change for as long as the dialog is open. */
export function watch(/** @type {HTMLDialogElement} */ box, /** @type {() => void} */ draw) {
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

export const isHost = () => session.room.host === session.room.you;
export const isPlaying = () => session.room.match?.status === "playing";

/** @type {(id: string) => Json | undefined} */
export const seatOf = (id) => session.room.seats.find((/** @type {Json} */ s) => s?.id === id);
export const mySeat = () => seatOf(session.room.you);

/** @type {() => Player[]} Those who play in `session.state`. */
export const players = () => (isPlaying() ? session.room.seats : session.room.match.players);

/** @type {() => Json[]} The people whose Ready the host still waits for. */
export const unready = () =>
  session.room.seats.filter(
    (/** @type {Json} */ seat) => seat && !seat.bot && !seat.ready && seat.id !== session.room.host,
  );

export const isMuted = (/** @type {string} */ id) =>
  id !== session.room.you && (recall("quietChat") || recall("muted")?.includes(id));
