// The pad's screen: the table, the rounds so far, and the one next thing to do.
import { toastIfRefused } from "../../kit/actions.js";
import { button, fill, h, icon, slowButton, sync } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";
import { absorbDoubleTap, announce, confirm } from "../../kit/notify.js";
import { scoreSheet } from "../../kit/scores.js";
import { url } from "../../kit/site.js";
import { shareResult } from "../../room/dialogs/verdict.js";
import { showHeld } from "./held.js";
import { code, keep, kept } from "./kept.js";
import { openLineUp, sizeFault } from "./line-up.js";
import { enter, line, unsent } from "./outbox.js";
import { showRounds } from "./rounds.js";
import { openCorrection, openCount, stakeName, wentOut } from "./scoring.js";
import { sheetOf } from "./sheet.js";
import { createTable, nextRoundName } from "./table.js";

/** @import { PadPage } from "../../kit/server.js" */
/** @import { Scored } from "./scoring.js" */
/** @import { Person, Round, Sheet } from "./sheet.js" */

const ICONS = {
  "pad.who": "M9 4a3.5 3.5 0 1 0 .1 0M2 20c0-8 14-8 14 0m0-16c4 1 4 6 0 7m3 4q3 1 3 5",
  "pad.end": "M6 21V4h12l-3 4 3 4H6",
  "lobby.tally": "M6 5v14m4-14v14m4-14v14m4-14v14M3 16l18-8",
};
const PRIMARY = { class: "button primary" };

const isCutOff = () => line.status === "offline" || line.status === "reconnecting";
const isHost = () => kept().room.hosts.includes(kept().room.you);
// With no signal nobody can be made the host, so whoever has the pad may write on it.
const mayWrite = () => isHost() || isCutOff();

/** @type {(root: HTMLElement, isHostHere: () => boolean) => (page: PadPage) => void} */
export function createScreen(root, isHostHere) {
  /** @type {Sheet} */
  let sheet;
  /** @type {Person | undefined} Who went out, until the second tap. */
  let picked;
  let hasOffered = false;

  const table = createTable(pick);
  const held = h("section", { class: "panel stack held", role: "alert" });
  const signal = h("p", { class: "note", role: "status" });
  const [ways, totals, next] = [h("div", { class: "ways" }), h("div"), h("div", { class: "next" })];
  const rounds = h("ol", { class: "pad-rounds", "aria-label": t("scores.title") });
  fill(root, table.element, h("div", { class: "stack" }, held, signal, totals, ways, rounds), next);

  /** It notes now what the scorer has seen, however long they then take to type. */
  function scorer() {
    const { game, seen } = sheet;
    const name = nextRoundName(sheet);
    return (/** @type {Scored} */ scored) => {
      picked = undefined;
      absorbDoubleTap();
      enter({ type: "score_round", game, ...scored, ...seen });
      announce(t("pad.scored", { round: name }));
    };
  }

  function count() {
    const { scoring, players } = sheet;
    if (scoring?.kind === "count") openCount(nextRoundName(sheet), scoring, players, scorer());
  }

  function pick(/** @type {Person} */ person) {
    if (!mayWrite() || (sheet.isFixture && !sheet.isPlaying)) return;
    if (!sheet.isPlaying || !sheet.scoring) return lineUp();
    if (sheet.scoring.kind === "count") return count();
    picked = picked?.id === person.id ? undefined : person;
    draw();
  }

  const lineUp = () => openLineUp(() => sheet);

  function correct(/** @type {Round} */ round, /** @type {string} */ name) {
    const { game } = sheet;
    openCorrection(name, sheet.scorings[game][round.scores.length], round, {
      correct: (scored) => enter({ type: "score_round", game, ...scored, corrects: round.id }),
      strike: () => enter({ type: "strike", entry_id: round.id }),
    });
  }

  async function end() {
    if (!(await confirm(t("pad.end_question"), t("pad.end")))) return;
    keep((now) => Object.assign(now, { lineUp: undefined }));
    if (sheet.isOpen) enter({ type: "end_pad", after: sheet.seen.after });
    scrollTo(0, 0);
  }

  /** @returns {[prompt: string, ...buttons: (HTMLElement | false)[]]} */
  function nextStep() {
    const { game, match, lines, scoring, players, isPlaying } = sheet;
    const isOver = !isPlaying && match && lines.length > 0;
    // Its link leads nowhere until the server has it.
    const share = isOver && !unsent().length && shareResult({ ...match, lines });
    if (sheet.isFixture && !(isPlaying && mayWrite())) {
      const back = h("a", { ...PRIMARY, href: url(`/r/${code}`) }, t("pad.to_room"));
      return ["", share || false, back];
    }
    if (!mayWrite()) {
      const { hosts, seated, you } = kept().room;
      const host = sheet.people.find(({ id }) => id === hosts[0]);
      if (host && isHostHere()) return [t("pad.keeper", { name: nameOf(host) }), share || false];
      // Someone who has a seat becomes the host once the host has been gone for a minute.
      if (seated.includes(you)) return [t("pad.yours_soon"), share || false];
      const sit = () => toastIfRefused(async () => line.send?.({ type: "sit" }));
      return [t("pad.no_keeper"), share || slowButton(t("pad.take_over"), sit, PRIMARY)];
    }
    if (isOver) return ["", share || false, button(t("pad.new_match"), lineUp, PRIMARY)];
    if (!isPlaying || !scoring) {
      const why = isPlaying ? sizeFault(sheet.scorings, game, players.length) : "";
      return [why, button(t("pad.who"), lineUp, PRIMARY)];
    }
    if (scoring.kind === "count") return ["", button(t("pad.count"), count, PRIMARY)];
    const winner = players.find(({ id }) => id === picked?.id);
    const score = (/** @type {boolean} */ double) => () =>
      scorer()(wentOut(scoring, players, winner, double));
    if (!winner) return [t("pad.who_went_out"), button(t("pad.nobody"), score(false))];
    const stakes = [false, true].map((double) =>
      button(stakeName(scoring, double), score(double), PRIMARY),
    );
    return [t("pad.went_out", { name: nameOf(winner) }), ...stakes];
  }

  function showNextStep() {
    const [prompt, ...buttons] = nextStep();
    const { game, players, match, lines, scoring } = sheet;
    const look = JSON.stringify([
      prompt,
      game,
      players,
      scoring,
      match?.id,
      lines,
      buttons.map((each) => (each ? each.textContent : "")),
    ]);
    if (next.dataset.look === look) return;
    next.dataset.look = look;
    const hadFocus = next.contains(document.activeElement);
    fill(
      next,
      h("p", { role: "status", "data-abridged": true }, prompt),
      h("div", { class: "row even" }, buttons),
    );
    if (hadFocus) root.querySelector("button")?.focus({ preventScroll: true });
  }

  function showWays() {
    const label = (/** @type {keyof typeof ICONS} */ key) => [icon(ICONS[key]), t(key)];
    const tally = { class: "button", href: url(`/r/${code}/history`) };
    const offered = [
      sheet.isPlaying && mayWrite() && { key: "who", make: () => button(label("pad.who"), lineUp) },
      sheet.isOpen &&
        !sheet.isFixture &&
        mayWrite() && { key: "end", make: () => button(label("pad.end"), end) },
      { key: "tally", make: () => h("a", tally, label("lobby.tally")) },
    ];
    sync(
      ways,
      offered.filter((each) => each !== false),
      ({ make }) => make(),
    );
  }

  function draw(page = kept().page) {
    if (!page) return;
    sheet = sheetOf(kept(), page, line.held?.key);
    const { game, match, lines, isPlaying, isIdle } = sheet;
    if (!mayWrite() || !isPlaying) picked = undefined;
    table.show(sheet, page.name, kept().room.you, picked?.id);
    showHeld(held, sheet);
    const waiting = unsent().length;
    const news = waiting ? t("pad.waiting", { count: waiting }) : t("pad.no_signal");
    signal.hidden = !isCutOff() && line.status !== "unsaved";
    if (signal.textContent !== news) signal.textContent = news;
    showWays();
    const look = isPlaying || !lines.length ? "" : JSON.stringify(lines);
    if (totals.dataset.look !== look) fill(totals, look && scoreSheet(game, lines));
    Object.assign(totals, { hidden: !look }).dataset.look = look;
    // Once a tournament's table has its result, only the organiser may change it.
    const { you, owner } = kept().room;
    const mayCorrect = mayWrite() && (!page.fixture?.done || you === owner);
    showRounds(rounds, match ?? { game, rounds: [] }, mayCorrect ? correct : undefined);
    showNextStep();
    // Only once the pad is known to be as it seems: someone may be scoring already.
    const isFresh = kept().readAt > performance.timeOrigin;
    if (!hasOffered && isFresh && isIdle && isHost() && !document.querySelector("dialog")) lineUp();
    hasOffered ||= isFresh;
  }

  return draw;
}
