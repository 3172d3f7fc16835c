// When a round's or a match's result is shown. It never interrupts what the player opened.
import { all } from "../../kit/dom.js";
import { recall, remember } from "../../kit/site.js";
import { lazy } from "../lazy.js";
import { act, matchNow, phoneSeats, session } from "../session.js";

/** @import { MatchNow } from "../session.js" */

// How long a round's last move stays in view before its result covers it.
const LAST_LOOK_MS = 2000;

/** Whether the player is reading or typing in something that they opened. */
function isBusy(/** @type {string} */ dialogs) {
  // On a wide screen the chat may stand open all evening.
  const isWide = matchMedia("(min-width: 1100px)").matches;
  const panel = isWide ? ".drawer:focus-within" : ".drawer:not([hidden])";
  return Boolean(document.querySelector(`${dialogs}, ${panel}`));
}

/**
 * @param {() => void} redraw
 * @param {(ended: MatchNow) => void} onRead
 */
export function createEndings(redraw, onRead) {
  /** @type {{name: string, ended: MatchNow} | undefined} The result that is yet to be opened. */
  let unread;
  let [latest, lastLook] = ["", 0];

  async function open() {
    const result = await lazy(import("../dialogs/result.js"));
    if (!unread || !result) return;
    const { name, ended } = unread;
    unread = undefined;
    const box = await result.openResult(ended);
    // The match's result tells every round, so the one that it replaces loses its reader nothing.
    const earlier = all(document, "dialog.result").filter((each) => each !== box);
    if (ended.isFinal) for (const each of earlier) /** @type {HTMLDialogElement} */ (each).close();
    box.addEventListener("close", () => {
      remember("read", name);
      if (name === latest && !ended.isFinal) act({ type: "read" });
      onRead(ended);
      redraw();
    });
    redraw();
  }

  /** Opens the result if that hides nothing: the player is idle, and no round is being played. */
  async function offer() {
    await lazy(import("../dialogs/result.js"));
    if (unread?.ended.id !== session.room.match_id) return;
    const isFree = unread.ended.isFinal
      ? !isBusy("dialog[open]:not(.result)")
      : session.state?.view.last_round?.details && !isBusy("dialog[open]");
    if (isFree) await open();
  }
  // A match's result that found a dialog in its way comes when that is closed.
  addEventListener("close", () => unread?.ended.isFinal && !lastLook && offer(), true);

  /** Called with each state. `isLive` says that the page has just shown the move. */
  function follow(/** @type {boolean} */ isLive) {
    const ended = matchNow();
    const { last_round } = ended.view;
    const name = `${ended.id} ${ended.isFinal || last_round?.round}`;
    if (name === latest || !(ended.isFinal || last_round)) return;
    latest = name;
    const isPast = !ended.isFinal && !last_round.details;
    if (isPast && ended.seat === null && !phoneSeats().length) return;
    if (!ended.isFinal && recall("read") === name) return void act({ type: "read" });
    unread = { name, ended };
    if (isPast) return;
    lazy(import("../dialogs/result.js"));
    clearTimeout(lastLook);
    const show = async () => {
      await offer();
      lastLook = 0;
      redraw();
    };
    lastLook = setTimeout(show, isLive ? LAST_LOOK_MS : 1);
  }

  return {
    follow,
    open,
    /** True while the last move is being left in view. */
    isLooking: () => lastLook !== 0,
    hasUnread: () => unread !== undefined,
  };
}
