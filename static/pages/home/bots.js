// The dialog of Play the bots. It remembers the last choices for each game.
import { fill, h, slowButton } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { api, recall, remember } from "../../kit/site.js";
import { botSpeed, fold } from "../../room/dialogs/controls.js";
import { ruleFields } from "../../room/dialogs/rule-fields.js";

/** @import { GameInfo } from "../../kit/server.js" */

/** @type {(id: string, openRoom: (room: object, wish: string) => Promise<void>) => Promise<void>} */
export async function openBotsDialog(id, openRoom) {
  /** @type {GameInfo[]} */
  const games = await api("/api/games");
  const info = /** @type {GameInfo} */ (games.find((game) => game.id === id));
  const usual = structuredClone(Object.values(info.presets)[0]);
  const last = recall(`bots.${id}`);
  // Rules that were kept under another release may lack an option, or have one too many.
  const fits = last && `${Object.keys(last.rules)}` === `${Object.keys(usual)}`;
  const draft = fits ? last : { rules: usual, count: 1 };
  const count = h("select", { onchange: () => Object.assign(draft, { count: +count.value }) });

  function showCounts() {
    const sizes = info.max_players_with;
    const size = sizes.find(({ rule, value }) => draft.rules[rule] === value) ?? info;
    const length = size.max_players - 1;
    fill(
      count,
      Array.from({ length }, (_, index) => h("option", {}, index + 1)),
    );
    count.value = `${Math.min(draft.count, length)}`;
  }
  showCounts();

  function play(/** @type {string} */ level) {
    remember(`bots.${id}`, draft);
    const room = { game: id, rules: draft.rules, turn_seconds: null, bot_speed: speed() };
    return openRoom(room, `#bots=${level},${count.value}`);
  }
  const speed = () => recall("botSpeed") ?? "normal";
  const levels = ["easy", "normal", "hard"].map((level) =>
    slowButton(
      [h("span", {}, t(`bot.${level}`)), " ", h("small", {}, t(`home.bot.${level}`))],
      () => play(level),
      { class: "button level" },
    ),
  );
  const { presets, sections } = await ruleFields(id, draft, showCounts);
  const pace = botSpeed(speed(), (chosen) => remember("botSpeed", chosen));
  dialog(
    t(`game.${id}`),
    h(
      "div",
      {},
      presets,
      h("label", { class: "setting" }, t("home.how_many"), count),
      fold(t("home.more"), pace, ...sections),
    ),
    levels,
  );
}
