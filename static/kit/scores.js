import { h } from "./dom.js";
import { avatar } from "./emblems.js";
import { gamePhrase, nameOf, points, t } from "./i18n.js";

/**
 * The score sheet: a row for each player, a column for each round, and the totals. A score is null
 * in a round that its player had no part in.
 * @param {import("./types.js").Player[]} players
 * @param {{game?: string, firstRound?: number, scores: (number | null)[][], totals: number[], winners: number[]}} match
 */
export function scoreSheet(players, { game, firstRound = 1, scores, totals, winners }) {
  const heading = (/** @type {string | number} */ text) => h("th", { scope: "col" }, text);
  const crown = () => h("span", { role: "img", "aria-label": t("scores.winner") }, "★ ");
  const rounds = scores.map((_, index) =>
    heading(gamePhrase(game, "scores.round", { round: index + firstRound })),
  );
  const rows = players.map((player, seat) =>
    h(
      "tr",
      { class: winners.includes(seat) && "winner" },
      h(
        "th",
        { scope: "row" },
        h(
          "span",
          { class: "person" },
          avatar(player, seat),
          winners.includes(seat) && crown(),
          h("bdi", { translate: "no" }, nameOf(player)),
        ),
      ),
      scores.map((round) => h("td", {}, round[seat] !== null && points(round[seat]))),
      h("td", { class: "sum" }, points(totals[seat])),
    ),
  );
  const total = h("th", { scope: "col", class: "sum" }, t("scores.total"));
  const head = h("tr", {}, heading(t("scores.player")), rounds, total);
  return h(
    "div",
    { class: "scroller", role: "group", tabindex: 0, "aria-label": t("scores.title") },
    h("table", { class: "sheet" }, h("thead", {}, head), h("tbody", {}, rows)),
  );
}
