// Says why this person, or the table, is not playing just now, and offers the way on.
import { fill, h, set, slowButton } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";
import { explained } from "../../kit/words.js";
import { lazy } from "../lazy.js";
import { nudgeStep, queueStep } from "../lobby/next-step.js";
import { act, isAtFixture, isPlaying, mySeats, seatOf, session } from "../session.js";
import { alertNudge } from "./alerts.js";

/** @typedef {Omit<import("../lobby/next-step.js").Step, "label"> & {label?: string, covers?: boolean}} Line */

/** @type {(status: string, type: "sit" | "resume" | "back", label?: string) => Line} */
const offer = (status, type, label = t(`room.${type}`)) => ({
  status,
  label,
  press: () => act({ type }),
});

/** @returns {Line | undefined} */
function situation() {
  const { paused_by, seats, you, next_match, deserted } = session.room;
  const [me] = mySeats();
  // Nobody can queue at a tournament's table, and only the organiser can end it.
  if (isAtFixture() && !me) return { status: t("room.watching") };
  if (next_match) return me ? { status: t("room.interval") } : queueStep(t("room.watching"));
  if (!isPlaying()) return undefined;
  if (!me && seats.some((seat) => seat?.kept_for.includes(you))) {
    return offer(t("room.watching"), "sit");
  }
  if (deserted && !isAtFixture()) {
    const press = async () => (await lazy(import("../dialogs/people.js")))?.askToEnd();
    return { status: t("room.deserted"), label: t("people.end"), press };
  }
  if (paused_by) {
    // Whoever paused may have left since.
    const pauser = seatOf(paused_by);
    const status = pauser ? t("room.paused", { name: nameOf(pauser) }) : t("room.still_paused");
    // The pause is told in place of a place in the queue, or nothing would say why play has stopped.
    return me ? { ...offer(status, "resume"), covers: true } : { ...queueStep(status), status };
  }
  if (me && mySeats().every((seat) => seat.away))
    return { ...offer(t("room.away"), "back"), covers: true };
  const nudge = nudgeStep();
  if (nudge) return nudge;
  if (mySeats().some((seat) => seat.leaving))
    return { ...offer(t("room.leaving"), "sit", t("room.stay")), isUndo: true };
  return me ? undefined : queueStep(t("room.watching"));
}

export function showBanner(/** @type {HTMLElement} */ banner) {
  const { status, label, press, isUndo, covers } = situation() ?? {};
  if (banner.dataset.shown === `${status} ${label}`) return;
  const look = covers ? "banner" : "watching";
  set(banner, { class: status && look, "data-shown": `${status} ${label}` });
  const answer = press && slowButton(label, press, { class: isUndo ? "button" : "button primary" });
  fill(banner, status && h("p", {}, explained([status])), answer);
  if (mySeats().some((seat) => seat.nudged)) alertNudge();
}
