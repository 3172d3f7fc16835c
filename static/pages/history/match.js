// A match's page. With a round in its fragment, it shows that round's replay instead.

import { toastIfRefused } from "../../kit/actions.js";
import { useLook } from "../../kit/card-art.js";
import { formatDateTime } from "../../kit/dates.js";
import { button, byId, fill, h, icon, slowButton } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { loadGame, loadStyle } from "../../kit/games.js";
import { list, loadPhrases, nameOf, points, signed, speakOf, t } from "../../kit/i18n.js";
import { fittedName, keepNamesFitted } from "../../kit/names.js";
import { dataTable } from "../../kit/scores.js";
import { api, url } from "../../kit/site.js";
import { podium } from "../../room/dialogs/podium.js";
import { totalsChart } from "../../room/tally/chart.js";
import { agreedRules, replayLink, roundsBefore, roundsOf } from "./evening.js";
import { createReplay } from "./replay.js";
import { openShareDialog } from "./share.js";
import { isMine, linesOf, outcome, scoreChip } from "./summary.js";
import { openVerdict } from "./verify/verify.js";

/** @import { Child } from "../../kit/dom.js" */
/** @import { Handover, MatchRecord } from "../../kit/server.js" */
/** @import { Player } from "../../kit/types.js" */

const PLAY = "M7 4l13 8-13 8z";

const { match: record = "", me, link = "" } = byId("match").dataset;
/** @type {MatchRecord} */
const match = JSON.parse(record);
const { doubles, handovers, status, started_at } = match.evening ?? match;
const [lines, rounds] = [linesOf(match), roundsOf(match)];
const mySeatIn = (/** @type {MatchRecord} */ part) =>
  part.lines.find((line) => isMine(line, me))?.seat ?? 0;

/** @type {(title: string, ...content: (Child | Child[])[]) => HTMLElement} */
const panel = (title, ...content) =>
  h("section", { class: "panel stack" }, h("h2", {}, t(title)), ...content);

/** @type {(title: string, items: Child[]) => HTMLElement | false} */
const fold = (title, items) =>
  items.length > 0 &&
  h(
    "details",
    {},
    h("summary", {}, t(title)),
    h(
      "ul",
      {},
      items.map((item) => h("li", {}, item)),
    ),
  );

const note = (/** @type {string} */ phrase) => h("p", { class: "soft" }, t(phrase));

const verify = (/** @type {number} */ number) =>
  toastIfRefused(async () => {
    const { id, round } = rounds[number - 1];
    const part = id === match.id ? match : await api(`/api/matches/${id}`);
    await openVerdict(part, round, mySeatIn(part));
  });

function hero() {
  const stand = lines[0]?.result === "won" && podium(lines);
  const others = lines.slice(stand ? stand.querySelectorAll("li").length : 0);
  const bots = lines
    .filter((line) => line.bot)
    .map(({ name, bot }) => [name, t("history.bot", { level: t(`bot.${bot}`) })].join(" "));
  return h(
    "div",
    { class: "hero outcome cloth dyed" },
    h("p", { class: "soft" }, t(`game.${match.game}`), " · ", formatDateTime(started_at)),
    h("h1", {}, outcome(match, me)),
    match.real_cards && h("p", { class: "soft" }, t("history.real_cards")),
    stand,
    others.length > 0 && h("p", { class: "row" }, others.map(scoreChip)),
    bots.length > 0 && h("p", { class: "soft" }, list(bots)),
  );
}

/** A narrow column cuts the name short. The chart below has it whole. */
const columnHead = (/** @type {Player & {seat: number}} */ player) =>
  h("div", {}, avatar(player, player.seat), fittedName(player));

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

/** @type {(kept: {id: string, round: number}, index: number) => HTMLElement} */
function roundItem(kept, index) {
  const round = index + 1;
  const played = lines.filter(({ scores }) => scores[index] !== null);
  const best = Math.max(...played.map(({ scores }) => Number(scores[index])));
  const winners = played.filter(({ scores }) => scores[index] === best);
  const isWon = winners.length < played.length;
  const replay = h(
    "a",
    { href: replayLink(match, kept) },
    h("span", { role: "img", "aria-label": t("replay.of_round", { round }) }, icon(PLAY)),
    h(
      "span",
      { class: "grow" },
      h("b", {}, t("replay.round", { round })),
      isWon && h("small", {}, list(winners.map(nameOf)), " ", signed(best)),
    ),
    isWon && avatar(winners[0]),
  );
  const check = { class: "button plain verify", "aria-label": t("verify.of_round", { round }) };
  return h(
    "li",
    {},
    replay,
    slowButton(t("verify.verify"), () => verify(round), check),
  );
}

function scorePanels() {
  if (!rounds.length) return h("p", { class: "panel" }, t("history.no_rounds"));
  const table = dataTable(
    t("scores.title"),
    [t("history.round"), ...lines.map(columnHead)],
    doubles.map(scoreRow),
  );
  table.classList.add("rounds");
  keepNamesFitted(table);
  const stepName = (/** @type {number} */ round) => t("scores.round", { round });
  const courses = lines.map((line) => ({ ...line, course: [0, ...line.totals] }));
  // An evening lasts for as long as people stay, so it is never cut short.
  const isCutShort = status !== "playing" && !match.evening && rounds.length < match.rules.rounds;
  return [
    panel(
      "scores.title",
      table,
      note("history.sheet_about"),
      totalsChart(t("history.chart"), courses, stepName),
    ),
    !match.real_cards &&
      panel(
        "history.rounds",
        h("ul", { class: "replays" }, rounds.map(roundItem)),
        match.practice && note("history.practice"),
        status === "playing" && note("history.hidden"),
        isCutShort && note("history.cut_short"),
      ),
  ];
}

function handoverLine(/** @type {Handover} */ { round, former, successor }) {
  const names = { former: nameOf(former), name: nameOf(successor) };
  const playsFor = successor.bot && former.id && t("history.bot_for", { name: nameOf(former) });
  const said = t("history.handover", { round, ...names });
  return playsFor ? `${said} ${playsFor}` : said;
}

/** The API has a file for each line-up. */
function downloads() {
  const parts = match.evening?.matches.filter((part) => part.rounds) ?? [];
  /** @type {(id: string, label: string) => HTMLElement} */
  const save = (id, label) =>
    h("a", { href: url(`/api/matches/${id}/export`), download: "" }, label);
  if (parts.length < 2) return [save(parts[0]?.id ?? match.id, t("history.export_whole"))];
  return parts.map(({ id, first_round }) =>
    save(id, t("history.export_from", { round: first_round })),
  );
}

function showMatch(/** @type {string[]} */ rules) {
  const whole = new URL(match.evening?.id ?? match.id, link).href;
  const share = () => openShareDialog(t("history.share"), whole);
  fill(
    byId("match"),
    hero(),
    button(t("history.share"), share, { class: "button primary" }),
    scorePanels(),
    h(
      "div",
      { class: "panel folds" },
      fold("history.handovers", handovers.map(handoverLine)),
      fold("history.rules", rules),
      fold("history.export_json", downloads()),
    ),
  );
}

Promise.all([
  loadGame(match.game),
  loadPhrases("pages/history", "room/tally", "pages/history/coach", `games/${match.game}/moves`),
  loadStyle("pages/history/coach/coach.css"),
  loadStyle("room/tally/tally.css"),
]).then(([game]) => {
  speakOf(match.game);
  if (game.look) useLook(game.look);
  showMatch(game.describeRules(agreedRules(match)));
  if (match.real_cards) return;
  const mySeat = mySeatIn(match);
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
  if (match.scores[doubted - 1]) verify(roundsBefore(match) + doubted);
});
