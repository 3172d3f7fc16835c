// A match's page. With a round in its fragment, it shows that round's replay instead.

import { toastIfRefused } from "../../kit/actions.js";
import { formatDateTime } from "../../kit/dates.js";
import { button, byId, fill, h, slowButton } from "../../kit/dom.js";
import { loadGame, loadStyle } from "../../kit/games.js";
import { loadPhrases, nameOf, points, signed, t } from "../../kit/i18n.js";
import { avatar } from "../../kit/seats.js";
import { url } from "../../kit/site.js";
import { totalsChart } from "../../room/tally/chart.js";
import { agreedRules, eveningParts, roundsBefore } from "./evening.js";
import { dataTable, nameElement } from "./format.js";
import { createReplay } from "./replay.js";
import { openShareDialog } from "./share.js";
import { isMine, linesOf, outcome } from "./summary.js";
import { openVerdict } from "./verify/verify.js";

/** @import { Child } from "../../kit/dom.js" */
/** @import { Handover, MatchLine, MatchRecord } from "../../kit/server.js" */
/** @import { Player } from "../../kit/types.js" */

const { match: record = "", me, link = "" } = byId("match").dataset;
/** @type {MatchRecord} */
const match = JSON.parse(record);
const { scores, handovers, evening } = match;
const mySeat = match.lines.find((line) => isMine(line, me))?.seat ?? 0;
const before = roundsBefore(match);
const lines = linesOf(match);
const { doubles, started_at } = evening ?? match;

/** @type {(title: string, ...content: (Child | Child[])[]) => HTMLElement} */
const panel = (title, ...content) =>
  h("section", { class: "panel stack" }, h("h2", {}, t(title)), ...content);

const verify = (/** @type {number} */ round) =>
  toastIfRefused(() => openVerdict(match, round, mySeat));

const playerItem = (/** @type {MatchLine} */ line) =>
  h(
    "li",
    { class: "row" },
    avatar(line, line.seat),
    h(
      "span",
      { class: "grow" },
      nameElement(line),
      line.bot && h("small", {}, " ", t("history.bot", { level: t(`bot.${line.bot}`) })),
    ),
    line.result === "won" && h("span", { role: "img", "aria-label": t("scores.winner") }, "★"),
    h("b", {}, points(line.points)),
  );

/** A narrow column cuts the name short. The list above has it whole, beside the same emblem. */
const columnHead = (/** @type {Player & {seat: number}} */ player) =>
  h("div", { "data-abridged": true }, avatar(player, player.seat), nameElement(player));

/** @type {(isDouble: boolean, index: number) => HTMLElement} */
function scoreRow(isDouble, index) {
  const cells = lines.map(({ scores, totals, penalties }) => {
    if (scores[index] === null) return h("td");
    const count = penalties[index];
    return h(
      "td",
      {},
      h("span", {}, signed(scores[index])),
      h("b", {}, points(totals[index])),
      count > 0 && h("small", { class: "error" }, t("history.penalty", { count })),
    );
  });
  const double = isDouble && h("small", { class: "chip winner" }, t("history.double"));
  const name = h("span", {}, t("scores.round", { round: index + 1 }));
  return h("tr", {}, h("th", { scope: "row" }, name, double), cells);
}

function roundItem(/** @type {number} */ round) {
  const label = (/** @type {string} */ phrase) => ({
    "aria-label": t(phrase, { round: before + round }),
  });
  const replay = { class: "button", href: `#round=${round}`, ...label("replay.of_round") };
  return h(
    "li",
    { class: "row" },
    h("span", { class: "grow" }, t("replay.round", { round: before + round })),
    h("a", replay, t("replay.replay")),
    slowButton(t("verify.verify"), () => verify(round), label("verify.of_round")),
  );
}

function scorePanels() {
  if (!doubles.length) return h("p", { class: "panel" }, t("history.no_rounds"));
  const table = dataTable(
    t("scores.title"),
    [t("history.round"), ...lines.map(columnHead)],
    doubles.map(scoreRow),
  );
  table.classList.add("rounds");
  const rounds = scores.map((_, index) => roundItem(index + 1));
  const note = (/** @type {string} */ phrase) => h("p", { class: "soft" }, t(phrase));
  const stepName = (/** @type {number} */ round) => t("scores.round", { round });
  const courses = lines.map((line) => ({ ...line, course: [0, ...line.totals] }));
  const isLast = !evening || evening.matches.at(-1)?.id === match.id;
  const isCutShort = isLast && scores.length < match.rules.rounds;
  return [
    panel(
      "scores.title",
      table,
      note("history.sheet_about"),
      totalsChart(t("history.chart"), courses, stepName),
    ),
    panel(
      "history.rounds",
      evening && eveningParts(match),
      h("ul", { class: "items stack" }, rounds),
      match.practice && note("history.practice"),
      isCutShort && note(match.status === "playing" ? "history.hidden" : "history.cut_short"),
    ),
  ];
}

function handoverLine(/** @type {Handover} */ { round, former, successor }) {
  const names = { former: nameOf(former), name: nameOf(successor) };
  const playsFor = successor.bot && former.id && t("history.bot_for", { name: nameOf(former) });
  const said = t("history.handover", { round: before + round, ...names });
  return h("li", {}, said, playsFor && [" ", h("small", {}, playsFor)]);
}

function showMatch(/** @type {string[]} */ rules) {
  const ruleItems = rules.map((rule) => h("li", {}, rule));
  const save = { class: "button", href: url(`/api/matches/${match.id}/export`), download: "" };
  fill(
    byId("match"),
    h(
      "div",
      { class: "hero cloth stack" },
      h("h1", {}, outcome(match, me)),
      h("p", { class: "soft" }, t(`game.${match.game}`), " · ", formatDateTime(started_at)),
      h("ul", { class: "items players" }, lines.map(playerItem)),
    ),
    scorePanels(),
    handovers.length > 0 && panel("history.handovers", h("ul", {}, handovers.map(handoverLine))),
    panel("history.rules", h("ul", {}, ruleItems)),
    h(
      "p",
      { class: "row even" },
      button(t("history.share"), () => openShareDialog(t("history.share"), link)),
      h("a", save, t("history.export_json")),
    ),
  );
}

Promise.all([
  loadGame(match.game),
  loadPhrases("pages/history", "room/tally", "pages/history/coach", `games/${match.game}/moves`),
  loadStyle("pages/history/coach/coach.css"),
  loadStyle("room/tally/tally.css"),
]).then(([game]) => {
  showMatch(game.describeRules(agreedRules(match)));
  const replay = createReplay(byId("replay"), { match, game, link, mySeat, verify });
  let [scrolled, opener] = [0, /** @type {Element | null} */ (null)];
  function follow() {
    const wasShown = !byId("match").hidden;
    if (wasShown) [scrolled, opener] = [scrollY, document.activeElement];
    byId("match").hidden = replay.follow(new URLSearchParams(location.hash.slice(1)));
    if (wasShown || byId("match").hidden) return;
    if (opener instanceof HTMLElement) opener.focus();
    scrollTo(0, scrolled);
  }
  addEventListener("hashchange", follow);
  follow();
  const doubted = Number(new URLSearchParams(location.hash.slice(1)).get("verify"));
  if (scores[doubted - 1]) verify(doubted);
});
