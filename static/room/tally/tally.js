// A room's points by person: this sitting, this season and all time.
import { formatDate } from "../../kit/dates.js";
import { button, fill, h, set, slowButton } from "../../kit/dom.js";
import { loadStyle } from "../../kit/games.js";
import {
  gamePhrase,
  isolated,
  loadPhrases,
  nameOf,
  points,
  refusalReason,
  signed,
  t,
} from "../../kit/i18n.js";
import { personTable } from "../../kit/scores.js";
import { avatar } from "../../kit/seats.js";
import { api, url } from "../../kit/site.js";
import { totalsChart } from "./chart.js";

/** @import { ChartedLine, Entry, GameTally, MatchLine, Tally } from "../../kit/server.js" */

const PERIODS = ["sitting", "season", "all"];
const MOST_CHARTED = 8;
// For so long, the newest entry also stands outside the fold.
const NEWS_MS = 6 * 3600 * 1000;

/** Await it before `createTally`. */
export const loadTally = () =>
  Promise.all([loadPhrases("room/tally"), loadStyle("room/tally/tally.css")]);

/** @type {(game: string, lines: (ChartedLine | MatchLine)[], me?: string) => HTMLElement} */
export function pointsTable(game, lines, me) {
  const headings = [t(`game.${game}`), gamePhrase(game, "tally.rounds"), t("tally.points")];
  const rows = lines.map((line) =>
    h(
      "tr",
      { "data-player": line.id, class: Boolean(me) && line.id === me && "mine" },
      h(
        "th",
        { scope: "row" },
        h("span", { class: "person" }, avatar(line), h("bdi", { translate: "no" }, nameOf(line))),
      ),
      h("td", { class: "soft" }, line.rounds),
      h("td", { class: "sum" }, points(line.points)),
    ),
  );
  const box = personTable(headings[0], headings, rows);
  box.firstElementChild?.classList.add("points");
  return box;
}

/** @type {(item: GameTally, period: string, me?: string) => (HTMLElement | false)[]} */
function gameTally({ game, players }, period, me) {
  const busiest = [...players].sort((a, b) => b.rounds - a.rounds).slice(0, MOST_CHARTED);
  const title = gamePhrase(game, period === "sitting" ? "tally.by_round" : "tally.by_sitting");
  const charted = players.filter((line) => busiest.includes(line));
  return [
    pointsTable(game, players, me),
    players[0].course.length > 2 && totalsChart(title, charted),
  ];
}

/** @type {(entry: Entry, correct?: (entry: Entry) => unknown) => HTMLElement} */
function entryLine(entry, correct) {
  const { kind, struck_by } = entry;
  const scores = entry.scores.map((each) => `${isolated(nameOf(each))} ${signed(each.points)}`);
  const said = t(`tally.entry.${kind}`, {
    host: nameOf(entry.entered_by),
    name: nameOf(entry.player),
    former: nameOf(entry.former),
    season: entry.season,
    points: signed(entry.points ?? 0),
    scores: scores.join(t("kit.comma")),
    game: entry.game ? t(`game.${entry.game}`) : "",
  });
  const day = formatDate(entry.entered_at);
  const note = entry.note && h("q", { dir: "auto", translate: "no" }, entry.note);
  const mayCorrect = correct && !struck_by && (kind === "adjustment" || kind === "round");
  return h(
    "li",
    {},
    h(
      "p",
      {},
      h(struck_by ? "s" : "span", {}, said, " ", note),
      " ",
      h("time", { class: "soft" }, day),
      struck_by && h("small", {}, " · ", t("tally.struck_by", { name: nameOf(struck_by) })),
    ),
    mayCorrect && slowButton(t("tally.correct"), () => correct(entry)),
  );
}

/**
 * It opens at the shortest period that has any points.
 * @param {{code: string, me?: string, game?: string}} room `game` is listed first.
 * @param {(entry: Entry) => unknown} [correct]
 */
export function createTally({ code, me, game }, correct) {
  const path = `/api/rooms/${code}/tally`;
  const tabs = PERIODS.map((each) => button(t(`tally.period.${each}`), () => show(each)));
  const periods = h(
    "div",
    { class: "periods", role: "group", "aria-label": t("tally.title") },
    tabs,
  );
  const figures = h("div", { class: "stack" }, h("p", { class: "soft" }, t("tally.loading")));
  const entries = h("ul", { class: "entries" });
  const save = h("a", { href: url(`${path}.csv`), download: "" }, t("tally.export"));
  const more = h("details", {}, h("summary", {}, t("tally.more")), entries, h("p", {}, save));
  const news = h("div", { class: "news", role: "status" });
  const element = h("div", { class: "tally stack" }, periods, figures, more, news);
  let [chosen, latest] = ["", 0];

  /** @returns {Promise<Tally>} */
  async function fetchTally() {
    let tally;
    for (const period of chosen ? [chosen] : PERIODS) {
      tally = await api(`${path}?period=${period}`);
      if (tally.items.length) break;
    }
    return tally;
  }

  /** @returns {Promise<Tally | undefined>} What it now shows. */
  async function show(period = chosen) {
    const request = ++latest;
    chosen = period;
    const tally = await fetchTally().catch((error) => ({ error }));
    // A slow answer must not replace that to a later question.
    if (request !== latest) return;
    const pressed = "error" in tally ? chosen : tally.period;
    for (const [index, tab] of tabs.entries()) {
      set(tab, { "aria-pressed": PERIODS[index] === pressed });
    }
    if ("error" in tally) {
      const why = h("p", { class: "error grow", role: "alert" }, refusalReason(tally.error));
      const again = button(t("tally.try_again"), () => show());
      fill(figures, h("div", { class: "row" }, why, again));
      return;
    }
    const items = [...tally.items].sort(
      (a, b) => Number(b.game === game) - Number(a.game === game),
    );
    fill(
      figures,
      items.flatMap((item) => gameTally(item, tally.period, me)),
      !items.length && h("p", { class: "soft" }, t(`tally.none.${tally.period}`)),
    );
    fill(
      entries,
      tally.entries.map((entry) => entryLine(entry, correct)),
    );
    showNews(tally.entries.find((entry) => entry.kind !== "round"));
    return tally;
  }

  function showNews(/** @type {Tally["entries"][0] | undefined} */ entry) {
    const isFresh = entry && !entry.struck && Date.now() - Date.parse(entry.entered_at) < NEWS_MS;
    const key = isFresh ? entry.id : "";
    if (news.dataset.key === key) return;
    news.dataset.key = key;
    fill(news, isFresh && h("ul", { class: "entries" }, entryLine(entry, correct)));
    // Whoever has just made it is looking at the form above.
    if (more.contains(document.activeElement)) news.scrollIntoView({ block: "nearest" });
  }

  return { element, more, show };
}
