// The score sheet: the room's tally, then this match's totals, and how each round went.
import { fill, h } from "../../kit/dom.js";
import { loadGame } from "../../kit/games.js";
import { gamePhrase, t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { scorers, scoreSheet } from "../../kit/scores.js";
import { roomTally } from "../openers.js";
import { matchNow, session, watch } from "../session.js";
import { newTabLink } from "./controls.js";

/** @import { Game, Json } from "../../kit/types.js" */
/** @import { MatchNow } from "../session.js" */

/** @type {{id: string, rounds: Json[]}} The rounds that the server has sent, which never change. */
let known = { id: "", rounds: [] };

export const links = (/** @type {MatchNow} */ { id }) =>
  h(
    "p",
    { class: "row even" },
    newTabLink(`/m/${id}`, t("result.replay")),
    newTabLink(`/r/${session.room.code}/history`, t("result.standings")),
  );

export const sheet = (/** @type {MatchNow} */ { game, lines }) => scoreSheet(game, scorers(lines));

/** How each of a match's finished rounds ended, as far as the server can still say. */
async function endingsOf(/** @type {MatchNow} */ { id, view }) {
  if (known.id !== id) known = { id, rounds: [] };
  const { rounds } = known;
  if (rounds.length < view.scores.length) {
    const asked = session.send({ type: "rounds", after: rounds.length });
    const { answer } = await asked.catch(() => ({ answer: undefined }));
    if (answer?.match_id === id) for (const each of answer.rounds) rounds[each.round - 1] = each;
  }
  return rounds.slice(0, view.scores.length);
}

/**
 * A round's one-line summary, if the game gives one, and the rest of its details.
 * @type {(game: Game, match: MatchNow, ending: Json) => [lead: HTMLElement | false, rest: Node]}
 */
export function describeRound(game, { creditedIn, rules }, ending) {
  const details = game.roundDetails(ending, creditedIn(ending.round), rules);
  const lead = details.firstChild instanceof HTMLParagraphElement && details.firstChild;
  if (lead) lead.remove();
  return [lead, details];
}

/**
 * The rounds up to `last`, newest first, each of which unfolds. They are filled in when they come,
 * so that a slow line doesn't hold up the totals.
 * @type {(game: Game, match: MatchNow, last: number, unfolded?: boolean) => HTMLElement | false}
 */
export function roundList(game, match, last, unfolded) {
  if (last < 1) return false;
  const list = h("div", { class: "rounds" }, h("p", { class: "soft" }, t("result.loading")));
  const row = (/** @type {Json} */ ending) => {
    const [lead, rest] = describeRound(game, match, ending);
    const round = ending.round + match.firstRound - 1;
    const name = h("b", {}, gamePhrase(match.game, "result.round_name", { round }));
    const summary = h("summary", {}, name, " ", lead && h("span", {}, lead.textContent));
    return h("details", { open: Boolean(unfolded) && ending.round === last }, summary, rest);
  };
  endingsOf(match).then((endings) => fill(list, endings.slice(0, last).reverse().map(row)));
  return list;
}

export async function openScores() {
  const match = matchNow();
  const rounds = roundList(await loadGame(match.game), match, match.view.scores.length);
  const title = h("h3", {}, t("result.this_match"));
  const totals = h("div");
  const box = dialog(t("scores.title"), roomTally(), title, totals, rounds, links(match));
  /** @type {unknown} */
  let shown;
  // The tally above keeps up with play, so these totals must too.
  watch(box, () => {
    if (!session.state || shown === session.sheet) return;
    shown = session.sheet;
    fill(totals, sheet(matchNow()));
  });
}
