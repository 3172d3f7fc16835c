// The end of a round, or of the match.
import { h } from "../../kit/dom.js";
import { loadGame } from "../../kit/games.js";
import { gamePhrase, nameOf, t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { scorers } from "../../kit/scores.js";
import { recall, remember, url } from "../../kit/site.js";
import { roomTally } from "../openers.js";
import { matchNow, mySeats, phoneSeats, session } from "../session.js";
import { fold, newTabLink } from "./controls.js";
import { podium, roundPodium } from "./podium.js";
import { resultActions } from "./result-actions.js";
import { describeRound, links, roundList, sheet } from "./score-sheet.js";
import { shareResult, verdict, winnersOf } from "./verdict.js";

/** @import { MatchNow } from "../session.js" */

/** On a shared phone it could mean any of them. */
const you = () => (phoneSeats().length ? undefined : session.room.you);

/** What the lobby shows between matches. */
export function lastMatch() {
  const match = matchNow();
  const more = links(match);
  if (winnersOf(match.lines).length) more.prepend(shareResult(match));
  return [
    h("h2", {}, verdict(match.lines, you())),
    podium(scorers(match.lines)),
    sheet(match),
    more,
  ];
}

function coachLink(/** @type {MatchNow} */ { id, seat, view, creditedIn }) {
  const round = view.scores.length;
  if (!round) return null;
  /** @type {(seat: number, text: string) => HTMLElement} */
  const link = (seat, text) => newTabLink(`/m/${id}#round=${round}&seat=${seat}&coach`, text);
  if (!phoneSeats().length) return seat !== null && link(seat, t("result.coach"));
  const each = creditedIn(round).flatMap((line, at) =>
    mySeats().some((one) => one.id === line.id) ? link(at, nameOf(line)) : [],
  );
  return each.length > 0 && fold(t("result.coach"), h("div", { class: "stack" }, each));
}

function recoveryOffer(/** @type {MatchNow} */ { seat }) {
  if ((seat === null && !phoneSeats().length) || recall("recoveryOffered")) return null;
  remember("recoveryOffered", true);
  const link = h("a", { href: url("/me#recovery"), target: "_blank" }, t("result.recovery_link"));
  return h("p", { class: "soft" }, t("result.recovery"), " ", link);
}

/** It draws from `match` alone, because the room may go on to another while this is read. */
export async function openResult(/** @type {MatchNow} */ match) {
  const { view, isFinal, firstRound } = match;
  const game = await loadGame(match.game);
  const isWon = isFinal && winnersOf(match.lines).length > 0;
  // Someone who was offline when the round ended has no details of it yet.
  const [lead, details] = view.last_round?.details
    ? describeRound(game, match, view.last_round)
    : [];
  const round = view.scores.length + firstRound - 1;
  const heading = h("h3", {}, gamePhrase(match.game, "result.round_name", { round }));
  const scores = !isFinal && details && view.scores.at(-1);
  const cards = details instanceof Element ? details.querySelector(".winning") : null;
  const box = dialog(
    isFinal ? verdict(match.lines, you()) : gamePhrase(match.game, "result.round", { round }),
    isWon && [podium(scorers(match.lines)), shareResult(match)],
    scores && roundPodium(match.creditedIn(view.scores.length), scores, cards),
    !isFinal && lead,
    sheet(match),
    coachLink(match),
    details && [heading, isFinal && lead, details],
    // There people play for the running score more than for the match.
    session.room.open_table && roomTally(),
    roundList(game, match, view.scores.length - (details ? 1 : 0), !details),
    isFinal && [links(match), recoveryOffer(match)],
  );
  box.classList.add("result");
  box.querySelector(".body")?.after(resultActions(box, match));
  // Not on a button, which a key that was meant for the table would press.
  box.tabIndex = -1;
  box.focus();
  return box;
}
