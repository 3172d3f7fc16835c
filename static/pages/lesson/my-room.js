// Keeps a learner's seat in their room, and calls them back when the table needs them.
import { byId } from "../../kit/dom.js";
import { loadPhrases, t } from "../../kit/i18n.js";
import { announce } from "../../kit/notify.js";
import { connect } from "../../room/connection.js";

/** @import { RoomFrame } from "../../kit/server.js" */

export async function followRoom() {
  const link = /** @type {HTMLAnchorElement} */ (byId("my-room"));
  const [code, usual] = [link.dataset.code ?? "", link.textContent];
  /** @type {RoomFrame | undefined} */
  let room;
  let isAwaited = false;
  const seatIn = (/** @type {RoomFrame} */ { seats, you }) => seats.find((one) => one?.id === you);
  const matchIn = (/** @type {RoomFrame} */ room) =>
    room.match?.status === "playing" && seatIn(room) ? room.match_id : null;

  await loadPhrases("pages/lesson");
  connect(code, {
    message(frame) {
      if (frame.type === "room") {
        const hasStarted = room && matchIn(frame) && matchIn(frame) !== matchIn(room);
        room = frame;
        if (hasStarted) return location.replace(link.href);
      } else if (frame.type === "state") {
        const wasAwaited = isAwaited;
        isAwaited = frame.view.waiting_on.includes(frame.seat);
        // Someone who left a match for the lesson may stay until a move brings their turn round.
        if (isAwaited && !wasAwaited && frame.events.length) return location.replace(link.href);
      }
      const isCalled = Boolean(isAwaited || (room && seatIn(room)?.nudged));
      if (isCalled === link.classList.contains("primary")) return;
      link.className = isCalled ? "button primary" : "button plain";
      link.textContent = isCalled ? t("learn.called") : usual;
      if (isCalled) announce(t("learn.called"));
    },
    status() {},
    refused() {},
  });
}
