// All the house rules and the room's own settings, in words.
import { h } from "../../kit/dom.js";
import { loadGame } from "../../kit/games.js";
import { t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { url } from "../../kit/site.js";
import { settingsInWords } from "../lobby/rule-summary.js";
import { session } from "../session.js";
import { newTabLink } from "./controls.js";

export async function openRules() {
  const { game, code, rules, open_table } = session.room;
  const lines = [
    ...(await loadGame(game)).describeRules(rules),
    ...settingsInWords(session.room),
    ...(open_table ? [t("kind.open_table.means")] : []),
  ];
  dialog(
    t("lobby.rules"),
    h("p", {}, t(`${game}.tagline`)),
    h(
      "ul",
      { class: "rules" },
      lines.map((line) => h("li", {}, line)),
    ),
    h(
      "p",
      { class: "row even" },
      newTabLink(`/rules/${game}?room=${code}`, t("room.rules")),
      h("a", { class: "button", href: url(`/learn/${game}?room=${code}`) }, t("room.lesson")),
    ),
  );
}
