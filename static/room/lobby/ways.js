// The other things that can be done from the lobby. What few need is behind More, or in the menu.
import { icon, slowButton, sync } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { BELL, PEOPLE } from "../icons.js";
import { lazy } from "../lazy.js";
import { openPeople } from "../openers.js";
import { act, isHost, mySeat, session } from "../session.js";

/** @type {{key: string, path: string, when(): unknown, press(): unknown}[]} `key` is its phrase. */
const WAYS = [
  { key: "lobby.manage", path: PEOPLE, when: isHost, press: openPeople },
  {
    key: "lobby.more",
    path: "M3 11h2v2H3zm8 0h2v2h-2zm8 0h2v2h-2z",
    when: isHost,
    press: async () => (await lazy(import("../dialogs/menu.js")))?.openMore(),
  },
  {
    key: "invite.call",
    path: BELL,
    // Until then there is nobody to call.
    when: () =>
      mySeat() &&
      (session.room.match_id || session.room.seats.some((seat) => seat && !seat.connected)),
    press: () => act({ type: "call_table" }),
  },
];

export function showWays(/** @type {HTMLElement} */ list) {
  const offered = WAYS.filter(({ when }) => when());
  sync(list, offered, ({ key, path, press }) => slowButton([icon(path), t(key)], press));
  list.hidden = !offered.length;
}
