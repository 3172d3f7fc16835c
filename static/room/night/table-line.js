// Takes the page to a tournament's table and back, without loading another page.
// The room's own socket stays open meanwhile, for its chat and its bulletins.
import { connect } from "../connection.js";
import { session, watchers } from "../session.js";

/** @import { Frame, RoomFrame } from "../../kit/server.js" */
/** @typedef {{handle(frame: Frame): unknown, status(status: import("../connection.js").Status): void}} Shell */

/** The frames that tell of a room's seats and its match, in the order in which they come. */
const OF_A_MATCH = ["room", "sheet", "state", "recap"];
const OF_A_SEAT = ["move", "ask", "rounds", "read", "back", "pause", "resume", "nudge"];

/**
 * The page shows the table from when its match is being played until its result has been read.
 * @param {string} code
 * @param {Shell} shell
 * @param {() => void} onChange
 */
export function visitTable(code, shell, onChange) {
  const closing = new AbortController();
  const sendHome = session.send;
  /** @type {Map<string, Frame>} The room's latest, to go back to. */
  const home = new Map();
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  const inTurn = (/** @type {() => unknown} */ step) => {
    queue = queue.then(step).catch(reportError);
  };
  const visit = {
    code,
    /** @type {RoomFrame | undefined} */
    room: undefined,
    isShown: false,
    isOver: false,
    leave,
  };

  function show() {
    const { room, sheet, state } = session;
    home.set("room", room);
    if (state) {
      home.set("sheet", { ...sheet, type: "sheet", match_id: room.match_id ?? "" });
      home.set("state", state);
    }
    session.divert = (frame) => {
      if (
        frame.type === "room" &&
        frame.match_id !== /** @type {RoomFrame} */ (home.get("room")).match_id
      )
        home.clear();
      if (OF_A_MATCH.includes(frame.type)) home.set(frame.type, frame);
      return OF_A_MATCH.includes(frame.type);
    };
    session.send = (message) =>
      OF_A_SEAT.includes(message.type) ? send(message).finally(() => queue) : sendHome(message);
    visit.isShown = true;
    watchers.add(leaveIfRead);
  }

  function leaveIfRead() {
    const { match, next_match } = session.room;
    if (session.room.match_id !== visit.room?.match_id || next_match) return;
    const isRead = match?.status === "finished" && !session.stage;
    if (isRead || match?.status === "abandoned") leave();
  }

  /** Resolves once the page is the room's again. */
  function leave() {
    if (!visit.isOver) inTurn(goHome);
    visit.isOver = true;
    closing.abort();
    watchers.delete(leaveIfRead);
    return queue;
  }

  async function goHome() {
    if (visit.isShown) {
      shell.status("open");
      session.send = sendHome;
      session.divert = undefined;
      session.tallyNews++;
      visit.isShown = false;
      for (const frame of home.values()) {
        await shell.handle(frame.type === "state" ? { ...frame, events: [] } : frame);
      }
    }
    onChange();
  }

  async function receive(/** @type {Frame} */ frame) {
    if (visit.isOver) return;
    if (frame.type === "room") {
      visit.room = frame;
      if (!visit.isShown && (frame.match?.status === "playing" || frame.next_match)) show();
      // Links, the tally and reminders are the room's.
      if (visit.isShown) await shell.handle({ ...frame, code: session.room.code });
      onChange();
    } else if (visit.isShown && [...OF_A_MATCH, "notice"].includes(frame.type)) {
      await shell.handle(frame);
    }
  }

  const send = connect(code, {
    message: (frame) => inTurn(() => receive(frame)),
    status: (status) => inTurn(() => visit.isShown && !visit.isOver && shell.status(status)),
    refused: leave,
    signal: closing.signal,
  });
  return visit;
}
