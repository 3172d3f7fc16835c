// My rooms, as the server knows them: who is there, and where it is my turn.

import { button, byId, fill, h } from "../../kit/dom.js";
import { roughly } from "../../kit/duration.js";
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

function company(/** @type {MyRoom} */ { people, status }) {
  const here = people.filter((each) => each.connected);
  if (here.length) return t("home.room.here", { names: names(here), count: here.length });
  if (people.length) return t("home.room.with", { names: names(people) });
  return t(status === "playing" ? "home.room.bots" : "home.room.alone");
}

function timeLeft(/** @type {number} */ ms) {
  const { unit, count } = roughly(ms);
  return h("small", { class: "time-left" }, t(`home.room.left.${unit}`, { count }));
}

function link(/** @type {MyRoom} */ room) {
  const game = t(`game.${room.game}`);
  const isLive = room.people.some((each) => each.connected);
  return h(
    "a",
    { class: "my-room", href: url(`/r/${room.code}`), "data-live": isLive },
    h(
      "span",
      {},
      h("b", { dir: "auto" }, room.name ?? t("home.return", { game })),
      h("small", {}, company(room)),
      room.your_turn && room.ms_left !== null && timeLeft(room.ms_left),
    ),
    room.your_turn && h("strong", {}, t("home.room.your_turn")),
  );
}

/** Each match against bots makes a room. One such is enough, unless its match is unfinished. */
function worthShowing(/** @type {MyRoom[]} */ rooms) {
  const isOwn = (/** @type {MyRoom} */ room) => !room.people.length && !room.name;
  const latest = rooms.find(isOwn);
  return rooms.filter((room) => !isOwn(room) || room === latest || room.status === "playing");
}

function draw(/** @type {MyRoom[]} */ rooms) {
  // No game whose clock runs for me is folded away.
  const lastDue = rooms.map((room) => room.your_turn && room.ms_left !== null).lastIndexOf(true);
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
