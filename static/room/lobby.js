import { enable, fill, h, icon, set, slowButton, sync } from "../kit/dom.js";
import { list, nameOf, serverPhrase, t } from "../kit/i18n.js";
import { absorbDoubleTap, announce } from "../kit/notify.js";
import { avatar } from "../kit/seats.js";
import { url } from "../kit/site.js";
import { invitation } from "./invite.js";
import { lazy } from "./lazy.js";
import { act, isHost, isPlaying, mySeat, session, unready } from "./session.js";

/** @import { Game, Json } from "../kit/types.js" */

/** The house rules and the room's own settings, in words. */
export function ruleList(/** @type {Game} */ game, rules = session.room.rules) {
  const { turn_seconds: count, hints } = session.room;
  const clock = count ? t("lobby.clock", { count }) : t("lobby.no_clock");
  const lines = [...game.describeRules(rules), clock, t(hints ? "lobby.hints" : "lobby.no_hints")];
  return lines.map((line) => h("li", {}, line));
}

/** @type {(person: any, seat: number) => HTMLElement} */
function seatRow(person, seat) {
  const { room } = session;
  const marks = [
    person.id === room.you && t("lobby.you"),
    person.bot && t("lobby.bot", { level: t(`bot.${person.bot}`) }),
    !person.bot && person.id === room.host && t("lobby.host"),
    !person.bot && !person.connected && t("seat.offline"),
  ].filter(Boolean);
  const name = nameOf(person);
  const asked = !person.bot && person.id !== room.host;
  const remove = { class: "button plain", "aria-label": t("lobby.remove_bot", { name }) };
  return h(
    "li",
    { "data-player": person.id },
    avatar(person, seat),
    h(
      "span",
      { class: "who" },
      h("bdi", {}, name),
      h("span", { class: "soft" }, marks.join(" · ")),
    ),
    asked && person.ready && h("span", { class: "ready" }, t("lobby.is_ready")),
    asked && !person.ready && h("span", { class: "soft" }, t("lobby.not_ready")),
    person.bot &&
      isHost() &&
      slowButton(icon("M6 6l12 12M18 6 6 18"), () => act({ type: "remove_bot", seat }), remove),
  );
}

/** @type {() => [status: string, label: string, message?: Json]} What this person does next. */
function nextStep() {
  const { room } = session;
  const me = mySeat();
  if (isPlaying()) return [t("lobby.starting"), t("lobby.start")];
  if (!me && !room.seats.includes(null)) return [t("lobby.full"), t("lobby.sit")];
  if (!me) return [t("lobby.watching"), t("lobby.sit"), { type: "sit" }];
  if (!isHost()) {
    const message = { type: "ready", ready: !me.ready, rules_revision: room.rules_revision };
    if (me.ready) return [t("lobby.wait_for_host"), t("lobby.unready"), message];
    return [t("lobby.agree"), t("lobby.ready"), message];
  }
  const start = t(room.match ? "lobby.start_again" : "lobby.start");
  if (room.seats.filter(Boolean).length < 2) return [t("lobby.alone"), start];
  const names = unready().map(nameOf);
  if (names.length) return [t("table.waiting", { names: list(names) }), start];
  return [t("lobby.all_ready"), start, { type: "start" }];
}

/** @type {(root: HTMLElement, link: string) => {show(game: Game): void}} */
export function createLobby(root, link) {
  const [title, tagline] = [h("h1"), h("p", { class: "soft" })];
  const seats = h("ul", { class: "people" });
  const [free, watching] = [h("p", { class: "soft" }), h("p", { class: "soft" })];
  const level = h(
    "select",
    { "aria-label": t("lobby.level") },
    ["easy", "normal", "hard"].map((value) => h("option", { value }, t(`bot.${value}`))),
  );
  level.value = "normal";
  const addBot = () =>
    act({ type: "add_bot", level: level.value, seat: session.room.seats.indexOf(null) });
  const bots = h("div", { class: "row even" }, level, slowButton(t("lobby.add_bot"), addBot));
  const manage = slowButton(t("lobby.manage"), async () =>
    (await lazy(import("./people.js")))?.openPeople(),
  );
  const change = slowButton(t("lobby.change"), async () =>
    (await lazy(import("./rules-form.js")))?.openRulesForm(),
  );
  const rules = h("ul", { class: "rules" });
  const notes = h("div", { class: "stack" });
  const [fullRules, lesson] = [t("room.rules"), t("room.lesson")].map((text) =>
    h("a", { class: "button", target: "_blank" }, text),
  );
  const lastMatch = h("section", { class: "panel stack", hidden: true });
  const status = h("p", { role: "status" });
  const go = slowButton("", () => {
    absorbDoubleTap();
    return act(/** @type {Json} */ (nextStep()[2]));
  });
  /** @type {(title: string, extra: Node | null, ...content: Node[]) => HTMLElement} */
  const panel = (title, extra, ...content) =>
    h(
      "section",
      { class: "panel stack" },
      h("div", { class: "row" }, h("h2", { class: "grow" }, title), extra),
      content,
    );
  const help = h("p", { class: "row even" }, fullRules, lesson);
  const invite = panel(t("invite.title"), null, invitation(link));
  const tally = h("section", { class: "panel stack" });
  const left = h("div", { class: "stack" }, lastMatch);
  const right = h("div", { class: "stack" }, panel(t("lobby.rules"), change, rules, notes, help));
  left.append(panel(t("lobby.players"), manage, seats, free, bots, watching));
  const header = h("div", { class: "stack wide" }, title, tagline);
  fill(root, header, left, right, h("div", { class: "next wide" }, status, go));
  let [revision, summed] = [0, ""];

  return {
    show(game) {
      const { room, state } = session;
      title.textContent = t(`game.${room.game}`);
      document.title = `${title.textContent} · Kaadi`;
      tagline.textContent = t(`${room.game}.tagline`);
      /** @type {{key: string, person: Json, seat: number}[]} */
      const seated = room.seats.flatMap((/** @type {Json} */ person, /** @type {number} */ seat) =>
        person ? { key: JSON.stringify([seat, person, room.host]), person, seat } : [],
      );
      sync(seats, seated, ({ person, seat }) => seatRow(person, seat));
      const count = room.seats.length - seated.length;
      fill(free, t(room.locked ? "lobby.locked" : "lobby.free", { count }));
      // A host's first job is to invite people, and a guest's to read the rules.
      if (isHost() && !left.contains(invite)) lastMatch.after(invite);
      if (!isHost() && !right.contains(invite)) right.append(invite);
      bots.hidden = !isHost() || !count;
      watching.hidden = !room.spectators.length;
      fill(watching, t("lobby.spectators", { names: list(room.spectators.map(nameOf)) }));

      fill(rules, ruleList(game));
      fill(
        notes,
        room.notes.map((/** @type {any} */ n) => h("p", { class: "note" }, serverPhrase(n))),
      );
      notes.hidden = !room.notes.length;
      change.hidden = !isHost();
      set(fullRules, { href: url(`/rules/${room.game}?room=${room.code}`) });
      set(lesson, { href: url(`/learn/${room.game}?room=${room.code}`) });
      if (revision && revision !== room.rules_revision) announce(t("lobby.changed"));
      revision = room.rules_revision;

      const [text, label, message] = nextStep();
      if (status.textContent !== text) status.textContent = text;
      go.textContent = label;
      go.classList.toggle("primary", message?.ready !== false);
      enable(go, Boolean(message));

      // Until there are points it is only for the host, who may have some to enter from a book.
      if (!tally.isConnected && (room.match_id || session.tallyEdits || isHost())) {
        right.append(tally);
        lazy(import("./tally.js")).then((loaded) => loaded && fill(tally, loaded.roomTally()));
      }
      if (room.match_id && !left.contains(tally)) left.prepend(tally);

      lastMatch.hidden = state?.view.phase !== "over" || !state.view.scores.length;
      if (!lastMatch.hidden && summed !== room.match_id) {
        summed = room.match_id;
        lazy(import("./result.js")).then(
          async (result) => result && fill(lastMatch, await result.lastMatch()),
        );
      }
    },
  };
}
