// The lobby's table: who sits where, and the seats that are still to be filled.
import { h, icon, slowButton, sync } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { nameOf, t } from "../../kit/i18n.js";
import { fittedName } from "../../kit/names.js";
import { lazy } from "../lazy.js";
import { openInvitation, openPeople } from "../openers.js";
import { act, isHost, session } from "../session.js";

/** @import { Sitter } from "../../kit/server.js" */

const PLUS = "M12 6v12M6 12h12";
const BOT = "M5 8h14v11H5zM12 8V4M9 12v2m6-2v2";
// The places round the cloth that a table of each size uses, from the nearest.
const PLACES = ["a", "ad", "ace", "abdf", "abcef", "abcdef"];

/** The one thing that most needs saying about a seat. */
function mark(/** @type {Sitter} */ person) {
  const { host, next_match } = session.room;
  const say = (/** @type {string} */ text, look = "") => h("small", { class: look }, text);
  if (person.bot) return say(t("lobby.bot", { level: t(`bot.${person.bot}`) }));
  if (person.absent) return say(t(person.connected ? "seat.away" : "seat.offline"));
  if (person.phone && person.phone.id !== person.id) {
    const phone = t("seat.phone", { name: nameOf(person.phone) });
    return h("small", { "data-abridged": true }, phone);
  }
  if (person.id === host) return say(t("lobby.host"));
  return person.ready && !next_match && say(t("lobby.is_ready"), "ready");
}

/** @type {(person: Sitter, seat: number) => HTMLElement} */
function sitter(person, seat) {
  const openBot = async () => (await lazy(import("../dialogs/bot-seat.js")))?.openBotSeat(seat);
  const isMe = person.id === session.room.you;
  const parts = [
    avatar(person, seat),
    fittedName(person),
    isMe && h("span", { class: "unseen" }, t("lobby.you")),
    mark(person),
  ];
  const look = { class: isMe ? "mine" : person.absent && "absent", "data-player": person.id ?? "" };
  return slowButton(parts, person.bot && isHost() ? openBot : openPeople, look);
}

/** The first free seat asks for a friend, and the host's last for a bot. The rest say nothing. */
function freeSeat(/** @type {string} */ key) {
  const addBot = () =>
    act({ type: "add_bot", level: "normal", seat: session.room.seats.lastIndexOf(null) });
  if (key === "bot") return slowButton([icon(BOT), t("lobby.add_bot")], addBot, { class: "free" });
  const label = h("span", { class: key !== "friend" && "unseen" }, t("lobby.invite"));
  return slowButton([icon(PLUS), label], openInvitation, { class: "free" });
}

export function showSeats(/** @type {HTMLElement} */ list) {
  const { seats, hosts, next_match, you } = session.room;
  const near = Math.max(
    0,
    seats.findIndex((seat) => seat?.id === you),
  );
  const [first, last] = [seats.indexOf(null), isHost() ? seats.lastIndexOf(null) : -1];
  const places = seats.map((person, seat) => {
    const free = seat === first ? "friend" : seat === last ? "bot" : `${seat}`;
    return { key: person ? JSON.stringify([seat, person, hosts, next_match]) : free, person, seat };
  });
  sync(
    list,
    places,
    ({ key, person, seat }) => h("li", {}, person ? sitter(person, seat) : freeSeat(key)),
    (place, { seat }) => {
      place.style.gridArea = `var(--${PLACES[seats.length - 1].at(seat - near)})`;
    },
  );
}
