// Between matches: the table filling up, the rules in a line, and the scores once there are any.
import { useLook } from "../../kit/card-art.js";
import { spread } from "../../kit/cards.js";
import { byId, enable, fill, h, set, slowButton } from "../../kit/dom.js";
import { serverPhrase, t } from "../../kit/i18n.js";
import { keepNamesFitted } from "../../kit/names.js";
import { absorbDoubleTap, announce } from "../../kit/notify.js";
import { api, url } from "../../kit/site.js";
import { createCallLink } from "../call.js";
import { lazy } from "../lazy.js";
import { openRules, openSeveralTables, roomTally } from "../openers.js";
import { act, isCrowded, isHost, matchNow, mySeat, names, session, watching } from "../session.js";
import { alertNudge } from "../table/alerts.js";
import { nextStep, nudgeStep, runsTheTable } from "./next-step.js";
import { ruleChanges, ruleLine, whatChanged } from "./rule-summary.js";
import { showSeats } from "./seats.js";
import { showWays } from "./ways.js";

/** @import { Game } from "../../kit/types.js" */

function createTable() {
  const [title, middle] = [h("h1"), h("div", { class: "oval cloth dyed" })];
  const seats = h("ul", { class: "seated", "aria-label": t("lobby.players") });
  const facts = h("div", { class: "asides" });
  const sit = slowButton(t("lobby.sit"), () => act({ type: "sit" }));
  const several = slowButton(t("lobby.several_tables"), openSeveralTables);
  const table = h("div", { class: "round-table" }, middle, seats);
  const fitNames = keepNamesFitted(seats);
  return {
    element: h("section", { class: "parlour cloth dyed" }, title, table, facts, sit, several),
    show(/** @type {Game} */ game) {
      const { room } = session;
      const name = t(`game.${room.game}`);
      document.title = `${room.name ?? name} · Kaadi`;
      fill(title, h("bdi", {}, room.name ?? name), room.name && h("small", {}, name));
      if (game.look) useLook(game.look);
      if (middle.dataset.of !== room.game) fill(middle, spread(["JC", "QH", "KS"]));
      middle.dataset.of = room.game;
      showSeats(seats);
      fitNames();
      const lines = [
        room.queue.length > 0 && t("queue.names", { names: names(room.queue) }),
        watching().length > 0 && t("lobby.spectators", { names: names(watching()) }),
        room.locked && t("lobby.locked"),
      ];
      fill(
        facts,
        lines.map((line) => line && h("p", {}, line)),
      );
      several.hidden = !isCrowded();
      sit.hidden = !runsTheTable() || !room.seats.includes(null);
    },
  };
}

function createRules() {
  const line = slowButton("", openRules, { class: "button plain rule-line" });
  const edit = async () => (await lazy(import("../dialogs/rules-form.js")))?.openRulesForm();
  const change = slowButton(t("lobby.change"), edit);
  const [notes, lesson] = [h("div", { class: "stack changes" }), h("a", {}, t("lobby.learn"))];
  let revision = 0;
  return {
    element: h("div", { class: "terms" }, line, notes, h("div", { class: "row" }, change, lesson)),
    show(/** @type {Game} */ game) {
      const { room } = session;
      if (line.textContent !== ruleLine(game)) line.textContent = ruleLine(game);
      fill(
        notes,
        (!isHost() && whatChanged(game, room)) || ruleChanges(game),
        room.notes.map((note) => h("p", { class: "note" }, serverPhrase(note))),
      );
      change.hidden = !isHost();
      set(lesson, { href: url(`/learn/${room.game}?room=${room.code}`) });
      if (revision && revision !== room.rules_revision) announce(t("lobby.changed"));
      revision = room.rules_revision;
    },
  };
}

function createNextStep() {
  const status = h("p", { role: "status", "data-abridged": true });
  const go = slowButton("", () => {
    absorbDoubleTap();
    return nextStep().press?.();
  });
  // Beside the next step and not in its place, so that it changes no button under a finger.
  const nudge = h("div", { class: "row nudge", role: "status" });
  function showNudge() {
    const { status = "", label, press } = nudgeStep() ?? {};
    nudge.hidden = !press;
    if (nudge.dataset.shown === status) return;
    nudge.dataset.shown = status;
    fill(nudge, press && [h("p", { class: "grow" }, status), slowButton(label, press)]);
    if (mySeat()?.nudged) alertNudge();
  }
  return {
    element: h("div", { class: "next" }, nudge, status, go),
    show() {
      showNudge();
      const step = nextStep();
      if (status.textContent !== step.status) status.textContent = step.status;
      go.textContent = step.label;
      go.classList.toggle("primary", !step.isUndo);
      enable(go, Boolean(step.press));
    },
  };
}

/** The last match and the tally. Each is hidden until it has a score. */
function createScores() {
  const lastMatch = h("section", { class: "panel stack", hidden: true });
  const tally = h("section", { id: "tally", class: "panel stack", hidden: true });
  /** @type {unknown} */
  let summed;
  let [asked, wasMissed] = ["", "missed" in byId("main").dataset];

  async function showTally() {
    const news = `${session.tallyNews} ${session.room.match_id}`;
    if (!tally.hidden || asked === news) return;
    asked = news;
    const path = `/api/rooms/${session.room.code}/tally?period=all`;
    const { items } = await api(path).catch(() => ({}));
    if (!items?.length || !tally.hidden) return;
    tally.hidden = false;
    fill(tally, roomTally());
  }

  async function showLastMatch() {
    const { state, sheet } = session;
    lastMatch.hidden = state?.view.phase !== "over" || sheet.status !== "finished";
    if (lastMatch.hidden || summed === sheet) return;
    summed = sheet;
    const result = await lazy(import("../dialogs/result.js"));
    if (!result || !session.state) return;
    fill(lastMatch, result.lastMatch());
    if (wasMissed) result.openResult(matchNow());
    wasMissed = false;
  }

  return { parts: [lastMatch, tally], show: () => Promise.all([showTally(), showLastMatch()]) };
}

/** @type {(root: HTMLElement) => {show(game: Game): void}} */
export function createLobby(root) {
  const [table, rules, next] = [createTable(), createRules(), createNextStep()];
  const ways = h("div", { class: "errands" });
  const scores = createScores();
  const call = createCallLink();
  const beside = h("div", { class: "stack" }, rules.element, call.element, ways, scores.parts);
  fill(root, table.element, beside, next.element);
  return {
    show(game) {
      for (const part of [table, rules, call, scores, next]) part.show(game);
      showWays(ways);
    },
  };
}
