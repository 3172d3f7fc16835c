// The other things that can be done from the lobby, each as a tile under the table.
import { icon, slowButton, sync } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { url } from "../../kit/site.js";
import { lazy, openSharing } from "../lazy.js";
import { act, isCrowded, isHost, mayShare, mySeat, session } from "../session.js";
import { openPeople } from "./seats.js";

export const openPad = () => location.assign(url(`/r/${session.room.code}/pad`));

export const openSeveralTables = async () =>
  (await lazy(import("../night/organiser.js")))?.openNewTournament();

/** @type {{key: string, path: string, when(): unknown, press(): unknown}[]} `key` is its phrase. */
const WAYS = [
  {
    key: "kit.real_cards",
    path: "M9 4h11v15H9zM9 7 3 8.5l3.5 13L13 19.5M14.5 9l2 2.5-2 2.5-2-2.5z",
    // The host keeps the score, and a guest finds it in the menu.
    when: isHost,
    press: openPad,
  },
  {
    key: "invite.call",
    path: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zm6 3h4",
    // Until then there is nobody to call.
    when: () =>
      mySeat() &&
      (session.room.match_id || session.room.seats.some((seat) => seat && !seat.connected)),
    press: () => act({ type: "call_table" }),
  },
  {
    key: "kit.pass_phone",
    path: "M8 3h8v18H8zM11 18h2M5 9l-3 3 3 3m14-6 3 3-3 3",
    when: mayShare,
    press: openSharing,
  },
  {
    key: "lobby.table",
    path: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
    when: isHost,
    press: async () => (await lazy(import("../dialogs/table-form.js")))?.openTableForm(),
  },
  {
    key: "lobby.tally",
    path: "M6 5v14m4-14v14m4-14v14m4-14v14M3 16l18-8",
    // The host may bring points from a book before there are any to show.
    when: () => isHost() && !document.querySelector("#tally:not([hidden])"),
    press: async () => (await lazy(import("../dialogs/tally.js")))?.openTally(),
  },
  {
    key: "lobby.several_tables",
    path: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
    // In a crowd it is offered at the table itself.
    when: () => isHost() && !isCrowded(),
    press: openSeveralTables,
  },
  {
    key: "lobby.next_night",
    path: "M4 6h16v14H4zm0 5h16M8 3v5m8-5v5",
    when: () => isHost() && !document.querySelector("#next-night:not([hidden])"),
    press: async () => (await lazy(import("../night/next-night.js")))?.openNightForm(),
  },
  {
    key: "lobby.manage",
    path: "M9 4a3.5 3.5 0 1 0 .1 0M2 20c0-8 14-8 14 0m0-16c4 1 4 6 0 7m3 4q3 1 3 5",
    when: isHost,
    press: openPeople,
  },
];

export function showWays(/** @type {HTMLElement} */ list) {
  const offered = WAYS.filter(({ when }) => when());
  sync(list, offered, ({ key, path, press }) => slowButton([icon(path), t(key)], press));
  list.hidden = !offered.length;
}
