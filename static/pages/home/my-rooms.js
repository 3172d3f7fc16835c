// My rooms, as the server knows them: who is there, and what each waits for.

import { cardElement } from "../../kit/cards.js";
import { formatDateTime } from "../../kit/dates.js";
import { button, byId, fill, h } from "../../kit/dom.js";
import { roughly } from "../../kit/duration.js";
import { avatar } from "../../kit/emblems.js";
import { list, t } from "../../kit/i18n.js";
import { api, url } from "../../kit/site.js";
import { closeStaleReminders } from "../installed/register.js";

/** @import { Companion, MyRoom } from "../../kit/server.js" */

const SHOWN_AT_FIRST = 3;
const NAMED = 3;
const REFRESH_MS = 20_000;

let [isWhole, wasAsked, drawn] = [false, false, ""];

/** @type {(people: Companion[]) => string} */
function names(people) {
  const all = people.map(({ name }) => name);
  if (all.length <= NAMED) return list(all);
  return t("home.room.and_others", { names: all.slice(0, NAMED - 1).join(t("kit.comma")) });
}

/** What a room waits for from me, if anything. */
function myPart(/** @type {MyRoom} */ room) {
  if (room.your_turn) return t("home.room.your_turn");
  if (room.missed_result) return t("home.room.result");
  return room.your_start && t("home.room.your_start");
}

/** @type {(room: MyRoom) => string | false} Or else how it stands. */
function state(room) {
  const { people, your_turn, ms_left, status } = room;
  if (your_turn && ms_left !== null) {
    const { unit, count } = roughly(ms_left);
    return t(`home.room.left.${unit}`, { count });
  }
  if (myPart(room)) return false;
  const awaited = people.filter((each) => each.awaited);
  if (awaited.length) return t("table.waiting", { names: names(awaited) });
  return t(status === "playing" ? "home.room.playing" : "home.room.idle");
}

function link(/** @type {MyRoom} */ room) {
  const { people, name, status, code } = room;
  const here = people.filter((each) => each.connected);
  const alone = t(status === "playing" ? "home.room.bots" : "home.room.alone");
  const faces = people.length ? people.slice(0, 2).map((each) => avatar(each)) : cardElement(null);
  const title = name ?? (names(people) || alone);
  const live =
    names(here) === title
      ? t("home.room.all_here")
      : t("home.room.here", { names: names(here), count: here.length });
  return h(
    "a",
    { class: "my-room", href: url(`/r/${code}`) },
    h("span", { class: "faces", "aria-hidden": true }, faces),
    h(
      "span",
      { class: "about" },
      h("b", { dir: "auto" }, title),
      h("small", {}, [t(`game.${room.game}`), state(room)].filter(Boolean).join(" · ")),
      room.next_night &&
        h("small", {}, t("home.room.night", { when: formatDateTime(room.next_night) })),
      here.length > 0 && h("small", { class: "live" }, live),
    ),
    myPart(room) && h("strong", {}, myPart(room)),
  );
}

/** Each match against bots makes a room. One such is enough, unless its match is unfinished. */
function worthShowing(/** @type {MyRoom[]} */ rooms) {
  const isOwn = (/** @type {MyRoom} */ room) => !room.people.length && !room.name;
  const latest = rooms.find(isOwn);
  return rooms.filter((room) => !isOwn(room) || room === latest || room.status === "playing");
}

function draw(/** @type {MyRoom[]} */ rooms) {
  // No game whose clock runs for me is folded away, and no result that is new to me or night to come.
  const isDue = (/** @type {MyRoom} */ room) =>
    room.missed_result || room.next_night !== null || (room.your_turn && room.ms_left !== null);
  const lastDue = rooms.map(isDue).lastIndexOf(true);
  const atFirst = Math.max(SHOWN_AT_FIRST, lastDue + 1);
  const shown = isWhole ? rooms : rooms.slice(0, atFirst);
  const more = () => {
    isWhole = true;
    draw(rooms);
    byId("rooms").querySelectorAll("a")[atFirst].focus();
  };
  const all = t("home.room.all", { count: rooms.length });
  fill(
    byId("rooms"),
    shown.map(link),
    shown.length < rooms.length && button(all, more, { class: "button plain" }),
  );
  byId("rooms").hidden = !rooms.length;
}

async function refresh() {
  if (document.hidden) return;
  const [rooms, requests] = await Promise.all(
    ["memberships", "sign-in-requests"].map((part) => api(`/api/players/me/${part}`)),
  );
  const worth = worthShowing(rooms.items);
  // Drawing again would take the keyboard's focus away.
  const look = JSON.stringify(worth.map((room) => link(room).outerHTML));
  if (look !== drawn) draw(worth);
  drawn = look;
  closeStaleReminders();
  wasAsked ||= requests.items.length > 0;
  if (wasAsked) await (await import("../account/approve.js")).showSignInRequests(requests.items);
}

/** Keeps the list fresh while the page is in sight. Offline, the last list stays. */
export function followMyRooms() {
  const attempt = () => refresh().catch(() => {});
  document.addEventListener("visibilitychange", attempt);
  setInterval(attempt, REFRESH_MS);
  attempt();
}
