import { applyDisplay } from "../../kit/cards.js";
import { button, byId, h, icon } from "../../kit/dom.js";
import { gamePhrase, list, nameOf, t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { sealSeen } from "../../kit/seen-deals.js";
import { recall, remember, url } from "../../kit/site.js";
import { openGlossary } from "../../kit/words.js";
import { createCallLink } from "../call.js";
import { BELL, PEOPLE } from "../icons.js";
import { lazy, openSharing } from "../lazy.js";
import {
  openInvitation,
  openPeople,
  openRules,
  openSeveralTables,
  openTableForm,
} from "../openers.js";
import {
  act,
  isCrowded,
  isHost,
  isPlaying,
  mayShare,
  mySeat,
  notifyWatchers,
  session,
  watch,
} from "../session.js";
import { botSpeed, fold, newTabLink } from "./controls.js";

/** @type {[key: string, on: boolean][]} What each setting stores when its box is ticked. */
const SETTINGS = [
  ["silent", false],
  ["noVibration", false],
  ["plainTitle", false],
  ["quietChat", false],
  ["fourColours", true],
  ["large", true],
];

function openSettings() {
  const rows = SETTINGS.map(([key, on]) => {
    const box = h("input", { type: "checkbox", checked: Boolean(recall(key)) === on });
    box.onchange = () => {
      remember(key, box.checked === on || null);
      applyDisplay();
      session.stage?.refresh();
      notifyWatchers();
    };
    return h("label", { class: "setting" }, t(`settings.${key}`), box);
  });
  const { seats, bot_speed } = session.room;
  const hasBots = seats.some((seat) => seat?.bot);
  const speed = botSpeed(bot_speed, (speed) => {
    remember("botSpeed", speed);
    act({ type: "bot_speed", speed });
  });
  dialog(t("settings.title"), h("div", {}, isHost() && hasBots && speed, rows));
}

const mayTakeBack = () =>
  isPlaying() &&
  !session.state?.view.seed_hash &&
  Boolean(mySeat()) &&
  session.room.seats.filter((seat) => seat?.id).length === 1;

const takeBack = () => act({ type: "take_back", seq: session.state?.seq ?? 0 });

function languagePicker() {
  const { content } = /** @type {HTMLTemplateElement} */ (byId("languages"));
  return /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
}

/** The seal of the deal that is being played, if this browser saw it before the cut. */
function seal() {
  const { match_id } = session.room;
  const hash = isPlaying() && match_id && sealSeen(match_id, session.state?.view.round);
  if (!hash) return null;
  const words = t("cut.seal", { hash: hash.slice(0, 12) });
  return fold(
    t("cut.sealed"),
    h("p", { class: "soft seal", title: hash }, words, " ", t("cut.seal.means")),
  );
}

const ICONS = {
  "room.take_back": "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  "kit.real_cards": "M9 4h11v15H9zM9 7 3 8.5l3.5 13L13 19.5M14.5 9l2 2.5-2 2.5-2-2.5z",
  "kit.pass_phone": "M8 3h8v18H8zM11 18h2M5 9l-3 3 3 3m14-6 3 3-3 3",
  "lobby.table": "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  "lobby.tally": "M6 5v14m4-14v14m4-14v14m4-14v14M3 16l18-8",
  "lobby.next_night": "M4 6h16v14H4zm0 5h16M8 3v5m8-5v5",
  "lobby.rules": "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  "glossary.title": "M12 3C3 11 3 13 5 16q3 3 7-1l-2 6h4l-2-6q4 4 7 1c2-3 2-5-7-13",
  "people.title": PEOPLE,
  "lobby.several_tables": "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  "invite.title": "M12 5v14M5 12h14",
  "room.reminders": BELL,
  "settings.title": "M4 7h16M4 17h16M9 4v6m6 4v6",
  "result.standings": "M3 20v-8h6v8V5h6v15-5h6v5z",
  "room.my_matches": "M12 3a9 9 0 1 0 .1 0M12 7v5l3 3",
};

/** @typedef {keyof typeof ICONS} Phrase */

const label = (/** @type {Phrase} */ phrase) => [
  icon(ICONS[phrase]),
  gamePhrase(session.room.game, phrase),
];

/** @type {(phrase: Phrase, open: () => unknown) => HTMLElement} A row that closes its dialog. */
function entry(phrase, open) {
  const row = button(label(phrase), () => {
    row.closest("dialog")?.close();
    open();
  });
  return row;
}

const otherWaysToPlay = () => [
  entry("kit.real_cards", () => location.assign(url(`/r/${session.room.code}/pad`))),
  mayShare() && entry("kit.pass_phone", openSharing),
];

/** What a host seldom needs between matches. */
export function openMore() {
  const rows = h(
    "div",
    { class: "menu" },
    entry("lobby.table", openTableForm),
    entry("lobby.next_night", async () =>
      (await lazy(import("../night/next-night.js")))?.openNightForm(),
    ),
    entry("lobby.tally", async () => (await lazy(import("./tally.js")))?.openTally()),
    entry("lobby.several_tables", openSeveralTables),
    otherWaysToPlay(),
  );
  dialog(t("lobby.more"), rows).classList.add("rows");
}

export function openMenu() {
  const { code, game, spectators } = session.room;
  const names = list(spectators.map(nameOf));
  const call = createCallLink();
  const box = dialog(
    t("room.menu"),
    languagePicker(),
    h(
      "div",
      { class: "menu" },
      call.element,
      mayTakeBack() && [
        entry("room.take_back", takeBack),
        h("p", { class: "soft" }, t("room.take_back_about")),
      ],
      isCrowded() && entry("lobby.several_tables", openSeveralTables),
      entry("lobby.rules", openRules),
      entry("glossary.title", () => openGlossary(game)),
      entry("people.title", openPeople),
      entry("invite.title", openInvitation),
      newTabLink(`/r/${code}/history`, label("result.standings")),
      newTabLink("/me", label("room.my_matches")),
      entry("room.reminders", async () =>
        (await lazy(import("../reminders/reminders.js")))?.openReminders(),
      ),
      entry("settings.title", openSettings),
      !isHost() && !isPlaying() && otherWaysToPlay(),
    ),
    seal(),
    names !== "" && h("p", { class: "soft" }, t("lobby.spectators", { names })),
  );
  box.classList.add("rows");
  watch(box, call.show);
}
