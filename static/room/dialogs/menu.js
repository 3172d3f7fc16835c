import { applyDisplay } from "../../kit/cards.js";
import { button, byId, h } from "../../kit/dom.js";
import { loadGame } from "../../kit/games.js";
import { list, nameOf, t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { recall, remember } from "../../kit/site.js";
import { lazy } from "../lazy.js";
import { invitation } from "../lobby/invite.js";
import { ruleList } from "../lobby/lobby.js";
import { act, isHost, isPlaying, mySeat, notifyWatchers, session } from "../session.js";
import { botSpeed } from "./controls.js";
import { openPeople } from "./people.js";
import { newTabLink } from "./score-sheet.js";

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

async function openRules() {
  const { game, code } = session.room;
  dialog(
    t("lobby.rules"),
    h("ul", { class: "rules" }, ruleList(await loadGame(game))),
    h(
      "p",
      { class: "row even" },
      newTabLink(`/rules/${game}?room=${code}`, t("room.rules")),
      newTabLink(`/learn/${game}?room=${code}`, t("room.lesson")),
    ),
  );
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

export function openMenu(/** @type {string} */ link) {
  const { code, spectators } = session.room;
  /** @type {(label: string, open: () => unknown) => HTMLElement} */
  const entry = (label, open) =>
    button(label, () => {
      box.close();
      open();
    });
  const names = list(spectators.map(nameOf));
  const box = dialog(
    t("room.menu"),
    languagePicker(),
    mayTakeBack() && [
      entry(t("room.take_back"), takeBack),
      h("p", { class: "soft" }, t("room.take_back_about")),
    ],
    entry(t("lobby.rules"), openRules),
    entry(t("people.title"), openPeople),
    entry(t("invite.title"), () => dialog(t("invite.title"), invitation(link))),
    entry(t("room.reminders"), async () =>
      (await lazy(import("../reminders/reminders.js")))?.openReminders(),
    ),
    entry(t("settings.title"), openSettings),
    h(
      "p",
      { class: "row even" },
      newTabLink(`/r/${code}/history`, t("result.standings")),
      newTabLink("/me", t("room.my_matches")),
    ),
    names !== "" && h("p", { class: "soft" }, t("lobby.spectators", { names })),
  );
}
