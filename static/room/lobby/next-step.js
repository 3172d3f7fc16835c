// What this person does next between two matches.
import { nameOf, t, waitingLine } from "../../kit/i18n.js";
import { lazy } from "../lazy.js";
import { openInvitation } from "../openers.js";
import {
  act,
  isHost,
  isMine,
  isPlaying,
  lacksPlayers,
  mySeat,
  mySeats,
  offline,
  session,
  sitters,
  unready,
  waiting,
  whoIsGone,
} from "../session.js";

/** @import { Command } from "../../kit/server.js" */

/** @typedef {{status: string, label: string, press?: () => unknown, isUndo?: boolean, leavesOut?: boolean}} Step */

const send = (/** @type {Command} */ message) => () => act(message);

/** @type {(status: string) => Step} For someone who can't sit now. `status` says why. */
export function queueStep(status) {
  const { queue, you } = session.room;
  const place = queue.findIndex((one) => one.id === you) + 1;
  if (!place) return { status, label: t("queue.join"), press: send({ type: "queue" }) };
  const press = send({ type: "queue", waiting: false });
  return { status: t("queue.place", { place }), label: t("queue.leave"), press, isUndo: true };
}

/** @returns {Step | undefined} To answer a nudge, or else to give one. */
export function nudgeStep() {
  const { seats } = session.room;
  if (mySeats().some((seat) => seat.nudged)) {
    const status = t(
      isPlaying() ? "room.nudged" : isHost() ? "lobby.nudged" : "lobby.nudged_guest",
    );
    return { status, label: t("room.here"), press: send({ type: "back" }) };
  }
  const seat = seats.findIndex((one) => one?.can_nudge && !isMine(one));
  if (seat < 0) return undefined;
  const status = t("room.idle", { name: nameOf(seats[seat]) });
  return { status, label: t("room.nudge"), press: send({ type: "nudge", seat }) };
}

/** An owner with no seat, at a table that needs no more players. */
export const runsTheTable = () => isHost() && !mySeat() && !lacksPlayers();

/** The line-ups that a match could start with now. Only if there are several is the host asked. */
function waysToStart() {
  const { min_players, you } = session.room;
  const gone = offline().filter((seat) => seat.id !== you);
  const hasBots = sitters().some((seat) => seat.bot);
  const botsMayYield = hasBots && waiting().length > 0;
  return (gone.length ? [true, false] : [false]).flatMap((without_offline) => {
    const staying = sitters().filter((seat) => !(without_offline && gone.includes(seat)));
    const isEnough = staying.length + waiting().length >= min_players;
    if (!isEnough || unready().some((seat) => staying.includes(seat))) return [];
    return (botsMayYield ? [true, false] : [false]).map((with_waiting) => ({
      without_offline,
      with_waiting,
    }));
  });
}

/** @returns {Step} */
function hostStep() {
  if (lacksPlayers()) return { status: "", label: t("invite.title"), press: openInvitation };
  const label = t(session.room.match ? "lobby.start_again" : "lobby.start");
  const slow = unready().filter((seat) => !seat.absent);
  const readiness = slow.length ? waitingLine(slow) : t("lobby.all_ready");
  const status = offline().length && !slow.length ? whoIsGone() : readiness;
  const [way, another] = waysToStart();
  if (another) {
    const press = async () => (await lazy(import("../dialogs/who-plays.js")))?.askWhoPlays();
    return { status, label, press };
  }
  const press = way && send({ type: "start", ...way });
  return way?.without_offline
    ? { status, label: t("lobby.start_without"), press, leavesOut: true }
    : { status, label, press };
}

/** @returns {Step} */
export function nextStep() {
  const { seats, next_match, rules_revision } = session.room;
  const me = mySeat();
  if (isPlaying()) return { status: t("lobby.starting"), label: t("lobby.start") };
  if (!me && !runsTheTable()) {
    const hasSpace = seats.some((seat) => !seat || seat.lapsed);
    if (!hasSpace) return queueStep(t("lobby.full"));
    return { status: t("lobby.watching"), label: t("lobby.sit"), press: send({ type: "sit" }) };
  }
  if (next_match) {
    const label = t("lobby.go_on");
    if (lacksPlayers()) return { status: t("lobby.needs_another"), label };
    return { status: t("room.interval"), label, press: send({ type: "read" }) };
  }
  if (!me || isHost()) return hostStep();
  const press = send({ type: "ready", ready: !me.ready, rules_revision });
  return me.ready
    ? { status: t("lobby.wait_for_host"), label: t("lobby.unready"), press, isUndo: true }
    : { status: "", label: t("lobby.ready"), press };
}
