// What the page knows of its room, and the way to act on it.

import { list, nameOf, refusalReason, t } from "../kit/i18n.js";
import { toast } from "../kit/notify.js";
import { recall } from "../kit/site.js";

/** @import { AckFrame, Command, Frame, Knock, RoomFrame, SheetFrame, Shown, Spoken, StateFrame } from "../kit/server.js" */
/** @import { Player, Stage } from "../kit/types.js" */

export const session = {
  /** The last `room` message. Nothing is drawn before the first. */
  room: /** @type {RoomFrame} */ ({}),
  /** @type {StateFrame & {at: number} | undefined} The last `state` of its match, and when it came. */
  state: undefined,
  /** @type {Omit<SheetFrame, "type" | "match_id">} */
  sheet: { status: "playing", practice: false, lines: [], seats: [] },
  /** @type {Stage | undefined} The table on show. */
  stage: undefined,
  /** @type {number | undefined} On a shared phone, the seat last asked for. No other is shown. */
  lifted: undefined,
  /** @type {(() => () => void) | undefined} Notes an open panel, to reopen it at the next table. */
  carryPanel: undefined,
  /** Counts the entries in the room's tally, and the reconnections, which may have hidden some. */
  tallyNews: 0,
  /** @type {Spoken[]} */
  chat: [],
  /** @type {Knock[]} Those who wait to be let in. Only the host is told of them. */
  knocks: [],
  /** @type {Knock[]} Those who were declined or removed, of whom the same is true. */
  keptOut: [],
  /** @type {(() => boolean) | undefined} Whether a tournament's board takes the page's place. */
  covers: undefined,
  /** @type {((frame: Frame) => boolean) | undefined} At a tournament's table, holds the room's own frames. */
  divert: undefined,
  /** @type {(message: Command) => Promise<Partial<AckFrame>>} */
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
export async function act(/** @type {Command} */ message) {
  try {
    await session.send(message);
    return true;
  } catch (error) {
    toast(refusalReason(error));
    return false;
  }
}

export const isHost = () => session.room.hosts.includes(session.room.you);
export const isAtFixture = () => Boolean(session.divert);
export const isPlaying = () => session.room.match?.status === "playing";

export const lacksPlayers = () => session.room.lacks_players;

export const sitters = () => session.room.seats.filter((seat) => seat !== null);
export const seatOf = (/** @type {string} */ id) => sitters().find((seat) => seat.id === id);
export const mySeat = () => seatOf(session.room.you);

/** @type {(person: {id: string | null, phone?: {id: string}}) => boolean} This player, or a name on their phone. */
export const isMine = (person) => (person.phone ?? person).id === session.room.you;
export const mySeats = () => sitters().filter(isMine);

/** A tournament's table has no host, and its seats are fixed. */
export const mayShare = () => mySeats().length > 0 && session.room.host !== null;

/** The numbers of the seats on this phone, if it is shared. */
export const phoneSeats = () =>
  session.room.seats.flatMap((person, seat) => (person?.phone && isMine(person) ? seat : []));

/** Whose hand may be drawn. With no signal, a curtain falls before the server takes the hand away. */
export function seatShown() {
  const seat = session.state?.seat ?? null;
  return phoneSeats().length && seat !== session.lifted ? null : seat;
}

/** The one of the phone's seats that is to move, or else the next in order of play. */
export function nextOnPhone() {
  const [seats, asked] = [phoneSeats(), session.state?.view.waiting_on ?? []];
  const awaited = seats.find((seat) => asked.includes(seat));
  return awaited ?? seats.find((seat) => seat > asked[0]) ?? seats.at(0);
}

/** @type {() => Shown[]} Those who play in `session.state`. */
export const players = () => (isPlaying() ? sitters() : (session.room.match?.players ?? []));

/** @typedef {ReturnType<typeof matchNow>} MatchNow */

/** The match as it stands, in a form that stays true when the room has gone on. */
export function matchNow() {
  const { match, match_id } = session.room;
  if (!match || !match_id || !session.state) throw new Error("No match is on show");
  const { view, seat } = session.state;
  const { status, lines, seats } = session.sheet;
  return {
    id: match_id,
    game: match.game,
    rules: match.rules,
    firstRound: match.first_round,
    lines,
    /** Whom each seat's score counts for in a round of the view. */
    creditedIn: (/** @type {number} */ round) => seats[round - 1].map((line) => lines[line]),
    view,
    seat,
    // At an open table, the view is also over when only the line-up changes.
    isFinal: view.phase === "over" && status !== "playing",
  };
}

/** The people whose Ready the host still waits for. */
export const unready = () => session.room.unready.flatMap((id) => seatOf(id) ?? []);

/** @type {(people: Player[]) => string} */
export const names = (people) => list(people.map(nameOf));
export const isSlow = () => session.room.slow;
export const offline = () => sitters().filter((seat) => seat.absent);
export const waiting = () => session.room.queue.filter((one) => !one.absent);
/** The spectators who have not asked for a seat. */
export const watching = () =>
  session.room.spectators.filter(({ id }) => !session.room.queue.some((one) => one.id === id));

/** A host has more people than seats. */
export const isCrowded = () =>
  isHost() &&
  sitters().filter(({ id }) => id).length + session.room.spectators.length >
    session.room.max_players;

export function whoIsGone() {
  const isAway = offline().some((seat) => seat.connected);
  return t(isAway ? "lobby.not_here" : "lobby.offline", { names: names(offline()) });
}

export const isMuted = (/** @type {string} */ id) =>
  id !== session.room.you && (recall("quietChat") || recall("muted")?.includes(id));
