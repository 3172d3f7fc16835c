// A match's page. With a round in its fragment, it shows that round's replay instead.

import { toastIfRefused } from "../kit/actions.js";
import { button, byId, fill, h, slowButton } from "../kit/dom.js";
import { loadGame } from "../kit/games.js";
import { loadPhrases, nameOf, signed, t } from "../kit/i18n.js";
import { avatar } from "../kit/seats.js";
import { url } from "../kit/site.js";
import { totalsChart } from "./chart.js";
import { dataTable, formatDateTime, formatNumber, nameElement } from "./format.js";
import { createReplay } from "./replay.js";
import { openShareDialog } from "./share.js";
import { outcome, seatOf } from "./summary.js";
import { openVerdict } from "./verify.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Json } from "../kit/types.js" */

const { match: record = "", me, link = "" } = byId("match").dataset;
const match = JSON.parse(record);
/** @type {{players: any[], scores: number[][], handovers: Json[]}} */
const { players, scores, handovers } = match;
const mySeat = seatOf(match, me)?.seat ?? 0;

/** @type {(title: string, ...content: (Child | Child[])[]) => HTMLElement} */
const panel = (title, ...content) =>
  h("section", { class: "panel stack" }, h("h2", {}, t(title)), ...content);

const verify = (/** @type {number} */ round) =>
  toastIfRefused(() => openVerdict(match, round, mySeat));

function botNote(/** @type {Json} */ { seat, bot }) {
  const left = handovers.filter((change) => change.seat === seat && change.former.id).at(-1);
  const params = { level: t(`bot.${bot}`), name: nameOf(left?.former) };
  return t(left ? "history.bot_for" : "history.bot", params);
}

const playerItem = (/** @type {any} */ player) =>
  h(
    "li",
    { class: "row" },
    avatar(player, player.seat),
    h(
      "span",
      { class: "grow" },
      nameElement(player),
      player.bot && h("small", {}, " ", botNote(player)),
    ),
    match.winners.includes(player.seat) &&
      h("span", { role: "img", "aria-label": t("scores.winner") }, "★"),
    h("b", {}, formatNumber(match.totals[player.seat])),
  );

/** @type {(round: number[], index: number) => HTMLElement} */
function scoreRow(round, index) {
  const cells = round.map((score, seat) => {
    const penalty = match.penalties[index][seat];
    return h(
      "td",
      {},
      h("span", {}, signed(score)),
      h("b", {}, formatNumber(match.running_totals[index][seat])),
      penalty > 0 && h("small", { class: "error" }, t("history.penalty", { count: penalty })),
    );
  });
  const double = match.doubles[index] && h("small", { class: "chip winner" }, t("history.double"));
  const name = h("span", {}, t("scores.round", { round: index + 1 }));
  return h("tr", {}, h("th", { scope: "row" }, name, double), cells);
}

function roundItem(/** @type {number} */ round) {
  const label = (/** @type {string} */ phrase) => ({ "aria-label": t(phrase, { round }) });
  const replay = { class: "button", href: `#round=${round}`, ...label("replay.of_round") };
  return h(
    "li",
    { class: "row" },
    h("span", { class: "grow" }, t("replay.round", { round })),
    h("a", replay, t("replay.replay")),
    slowButton(t("verify.verify"), () => verify(round), label("verify.of_round")),
  );
}

function scorePanels() {
  if (!scores.length) return h("p", { class: "panel" }, t("history.no_rounds"));
  const table = dataTable(
    t("scores.title"),
    [t("history.round"), ...players.map(nameElement)],
    scores.map(scoreRow),
  );
  table.classList.add("rounds");
  const rounds = scores.map((_, index) => roundItem(index + 1));
  const note = (/** @type {string} */ phrase) => h("p", { class: "soft" }, t(phrase));
  const isCutShort = scores.length < match.rules.rounds;
  return [
    panel("scores.title", table, note("history.sheet_about"), totalsChart(match)),
    panel(
      "history.rounds",
      h("ul", { class: "items stack" }, rounds),
      isCutShort && note(match.status === "playing" ? "history.hidden" : "history.cut_short"),
    ),
  ];
}

const handoverLine = (/** @type {Json} */ { round, former, successor }) =>
  h("li", {}, t("history.handover", { round, former: nameOf(former), name: nameOf(successor) }));

function showMatch(/** @type {string[]} */ rules) {
  const ruleItems = rules.map((rule) => h("li", {}, rule));
  const save = { class: "button", href: url(`/api/matches/${match.id}/export`), download: "" };
  fill(
    byId("match"),
    h(
      "div",
      { class: "hero cloth stack" },
      h("h1", {}, outcome(match, me)),
      h("p", { class: "soft" }, t(`game.${match.game}`), " · ", formatDateTime(match.started_at)),
      h("ul", { class: "items players" }, players.map(playerItem)),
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

Promise.all([loadGame(match.game), loadPhrases("history")]).then(([game]) => {
  showMatch(game.describeRules(match.rules));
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
