import { enable, fill, h, icon, set, slowButton } from "../../kit/dom.js";
import { serverPhrase, t } from "../../kit/i18n.js";
import { absorbDoubleTap, announce } from "../../kit/notify.js";
import { api, url } from "../../kit/site.js";
import { lazy } from "../lazy.js";
import { act, isHost, lacksPlayers, mySeat, session } from "../session.js";
import { alertNudge } from "../table/alerts.js";
import { invitation } from "./invite.js";
import { nextStep, nudgeStep } from "./next-step.js";
import { createPlayers } from "./players.js";
import { ruleSummary, settingsInWords, whatChanged } from "./rule-summary.js";

/** @import { Sitter } from "../../kit/server.js" */
/** @import { Game } from "../../kit/types.js" */

const PENCIL = "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3";

/** The house rules and the room's own settings, in words. */
export function ruleList(/** @type {Game} */ game, rules = session.room.rules) {
  const lines = [...game.describeRules(rules), ...settingsInWords(session.room)];
  return lines.map((line) => h("li", {}, line));
}

/** @type {(title: string, extra: Node | null, ...content: Node[]) => HTMLElement} */
const panel = (title, extra, ...content) =>
  h(
    "section",
    { class: "panel stack" },
    h("div", { class: "row" }, h("h2", { class: "grow" }, title), extra),
    content,
  );

function createHeader() {
  const [title, kind] = [h("h1", { class: "grow" }), h("p", { class: "soft" })];
  const edit = slowButton(
    icon(PENCIL),
    async () => (await lazy(import("../dialogs/table-form.js")))?.openTableForm(),
    { class: "button plain", "aria-label": t("lobby.table"), title: t("lobby.table") },
  );
  const summary = h("div", { class: "stack" });
  return {
    element: h(
      "div",
      { class: "stack wide" },
      h("div", { class: "row" }, title, edit),
      kind,
      summary,
    ),
    show(/** @type {Game} */ game) {
      const { room } = session;
      const name = t(`game.${room.game}`);
      fill(title, h("bdi", {}, room.name ?? name));
      document.title = `${room.name ?? name} · Kaadi`;
      const table = t(room.lowest_gives_way ? "lobby.open_lowest" : "lobby.open");
      fill(kind, [room.name && name, room.open_table && table].filter(Boolean).join(" · "));
      kind.hidden = !kind.textContent;
      edit.hidden = !isHost();
      fill(summary, (!isHost() && whatChanged(game, room)) || ruleSummary(game));
    },
  };
}

function createRules() {
  const change = slowButton(t("lobby.change"), async () =>
    (await lazy(import("../dialogs/rules-form.js")))?.openRulesForm(),
  );
  const [rules, notes] = [h("ul", { class: "rules" }), h("div", { class: "stack" })];
  const [fullRules, lesson] = [t("room.rules"), t("room.lesson")].map((text) =>
    h("a", { class: "button", target: "_blank" }, text),
  );
  const help = h("p", { class: "row even" }, fullRules, lesson);
  let revision = 0;
  return {
    element: panel(t("lobby.rules"), change, rules, notes, help),
    show(/** @type {Game} */ game) {
      const { room } = session;
      fill(rules, ruleList(game));
      fill(
        notes,
        room.notes.map((n) => h("p", { class: "note" }, serverPhrase(n))),
      );
      notes.hidden = !room.notes.length;
      change.hidden = !isHost();
      set(fullRules, { href: url(`/rules/${room.game}?room=${room.code}`) });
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
    element: h("div", { class: "next wide" }, nudge, status, go),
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

/** @type {(root: HTMLElement, link: string) => {show(game: Game): void}} */
export function createLobby(root, link) {
  const [header, players, rules] = [createHeader(), createPlayers(), createRules()];
  const next = createNextStep();
  const manage = slowButton(t("lobby.manage"), async () =>
    (await lazy(import("../dialogs/people.js")))?.openPeople(),
  );
  const seating = panel(t("lobby.players"), manage, ...players.parts);
  const call = slowButton(t("invite.call"), () => act({ type: "call_table" }));
  const invite = panel(t("invite.title"), null, invitation(link), call);
  const tally = h("section", { class: "panel stack" });
  const lastMatch = h("section", { class: "panel stack", hidden: true });
  const left = h("div", { class: "stack" }, seating);
  const right = h("div", { class: "stack" }, lastMatch, rules.element);
  fill(root, header.element, left, right, next.element);
  /** @type {unknown} */
  let summed;
  let tallyNews = -1;

  /** It leads once there are points. Until then it is only for the host, who may enter some. */
  async function placeTally() {
    const { match_id, code } = session.room;
    if (left.contains(tally) || (tally.isConnected && !match_id)) return;
    if (!match_id && !isHost()) {
      if (tallyNews === session.tallyNews) return;
      tallyNews = session.tallyNews;
      const { items } = await api(`/api/rooms/${code}/tally`).catch(() => ({}));
      if (!items?.length) return;
    }
    if (!tally.isConnected) {
      lazy(import("../dialogs/tally.js")).then(
        (loaded) => loaded && fill(tally, loaded.roomTally()),
      );
    }
    if (match_id || !isHost()) left.prepend(tally);
    else right.append(tally);
  }

  return {
    show(game) {
      const { room, state, sheet } = session;
      for (const part of [header, players, rules, next]) part.show(game);
      // A new room's host has first to invite people. It stays put as they come, until a match.
      const isInviting = isHost() && !room.match_id && (lacksPlayers() || left.contains(invite));
      if (isInviting && !left.contains(invite)) seating.before(invite);
      if (!isInviting && !right.contains(invite)) right.append(invite);

      // Until then there is nobody to call.
      const isMissed = (/** @type {Sitter | null} */ seat) => seat && !seat.bot && !seat.connected;
      call.hidden = !mySeat() || !(room.match_id || room.seats.some(isMissed));

      placeTally();

      lastMatch.hidden = state?.view.phase !== "over" || sheet.status !== "finished";
      if (!lastMatch.hidden && summed !== sheet) {
        summed = sheet;
        lazy(import("../dialogs/result.js")).then(
          (result) => result && session.state && fill(lastMatch, result.lastMatch()),
        );
      }
    },
  };
}
