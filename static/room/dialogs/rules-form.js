// The host's form. What they change is kept on this device until they save or discard it.
import { button, enable, fill, h, slowButton } from "../../kit/dom.js";
import { exactly } from "../../kit/duration.js";
import { holds } from "../../kit/house-rules.js";
import { refusalReason, t } from "../../kit/i18n.js";
import { dialog, toast } from "../../kit/notify.js";
import { api, recall, remember } from "../../kit/site.js";
import { act, session } from "../session.js";
import { control, fold, group } from "./controls.js";
import { ruleFields } from "./rule-fields.js";

/** @import { GameInfo } from "../../kit/server.js" */
/** @import { Json } from "../../kit/types.js" */
/** @import { Choices } from "./controls.js" */

const CLOCKS = [15, 30, 60, 90, 180, 300, 600, 12 * 3600, 24 * 3600, 72 * 3600];
const CHALLENGE_CLOCKS = [4, 6, 8, 12, 20, 30];

/** @type {(usual: number[], current: number | null) => NonNullable<Choices>} */
const seconds = (usual, current) =>
  [...new Set([...usual, current ?? usual[0]])]
    .sort((a, b) => a - b)
    .map((length) => [length, t(`form.${exactly(length).unit}`, exactly(length))]);

function saved() {
  const { game, rules, turn_seconds, challenge_seconds, hints } = session.room;
  return structuredClone({ game, rules, turn_seconds, challenge_seconds, hints });
}

/** With `switching`, the form starts on the next game. */
export async function openRulesForm({ switching = false } = {}) {
  /** @type {GameInfo[]} */
  const games = await api("/api/games").catch((error) => toast(refusalReason(error)));
  if (!games) return;
  // A draft is of one room's rules as they stood, and lapses when those change.
  const basis = JSON.stringify([session.room.code, saved()]);
  const draft = recall("draft")?.basis === basis ? recall("draft").draft : saved();
  /** @type {Record<string, Json>} Each game's rules, for a host who looks at another game and comes back. */
  const rulesOf = { [session.room.game]: saved().rules };
  /** @type {Json | null | undefined} */
  let challengesWhen;
  const [basics, fields] = [h("div"), h("div")];

  /** @type {(name: string, choices: Choices, ...about: string[]) => ReturnType<typeof control>} */
  const setting = (name, choices, ...about) =>
    control(
      t(`form.${name}`),
      choices,
      (value) => Object.assign(draft, { [name]: value }) && refresh(),
      ...about,
    );
  /** @type {Choices} */
  const names = games.map(({ id }) => [id, t(`game.${id}`)]);
  const clocks = seconds(CLOCKS, draft.turn_seconds);
  const settings = {
    game: control(t("form.game"), names, showGame),
    turn_seconds: setting("turn_seconds", [...clocks, [null, t("form.no_clock")]]),
    challenge_seconds: setting(
      "challenge_seconds",
      seconds(CHALLENGE_CLOCKS, draft.challenge_seconds),
      t("form.about.challenge_seconds"),
    ),
    hints: setting("hints", null, t("form.about.hints")),
  };

  const slowNote = h("p", { class: "soft" }, t("form.slow"));
  const { game, turn_seconds: clock, challenge_seconds: challenge, hints } = settings;
  const more = fold(
    t("form.more"),
    fields,
    group(t("form.room"), challenge.element, hints.element),
  );
  const obstacle = h("p", { class: "obstacle", role: "alert" });

  function refresh() {
    for (const [name, { show }] of Object.entries(settings)) show(draft[name]);
    const isSlow = draft.turn_seconds > session.room.longest_live_turn;
    const isRefereed = challengesWhen && holds(draft.rules, challengesWhen);
    settings.challenge_seconds.element.hidden = !isRefereed || isSlow;
    slowNote.hidden = !isSlow;
    const isShared = session.room.seats.some((seat) => seat?.phone);
    const why = isSlow ? "form.too_slow_to_referee" : isShared && "form.phone_cant_referee";
    fill(obstacle, isRefereed && why && t(why));
    more.open ||= Boolean(obstacle.textContent);
    enable(saving, !obstacle.textContent);
    const isChanged = JSON.stringify(draft) !== JSON.stringify(saved());
    remember("draft", isChanged ? { basis, draft } : null);
    discard.textContent = t(isChanged ? "form.discard" : "kit.cancel");
  }

  async function showGame(/** @type {string} */ id) {
    const info = /** @type {GameInfo} */ (games.find((each) => each.id === id));
    rulesOf[draft.game] = draft.rules;
    draft.rules = rulesOf[id] ?? structuredClone(Object.values(info.presets)[0]);
    draft.game = id;
    fill(basics);
    fill(fields);
    const loaded = await ruleFields(id, draft, refresh).catch(() => undefined);
    if (draft.game !== id) return;
    challengesWhen = loaded?.house.challengesWhen;
    fill(basics, loaded?.presets ?? h("p", {}, t("kit.offline")));
    fill(fields, loaded?.sections);
    refresh();
  }

  function finish() {
    remember("draft", null);
    box.close();
  }
  const discard = button("", finish);
  const save = async () => (await act({ type: "configure", ...draft })) && finish();
  const saving = slowButton(t("form.save"), save, { class: "button primary" });
  const next = games[(games.findIndex(({ id }) => id === session.room.game) + 1) % games.length];
  await showGame(switching ? next.id : draft.game);
  const box = dialog(
    t("lobby.rules"),
    h("div", {}, game.element, basics, clock.element, slowNote, more),
  );
  box.append(
    h("div", { class: "foot" }, obstacle, h("div", { class: "row even" }, discard, saving)),
  );
}
