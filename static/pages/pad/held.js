// What to do about the entry that holds up the outbox: a round that two people scored, or a refusal.
import { toastIfRefused } from "../../kit/actions.js";
import { button, fill, h } from "../../kit/dom.js";
import { nameOf, serverPhrase, t } from "../../kit/i18n.js";
import { kept, resolved } from "./kept.js";
import { amend, drop, line, unsent } from "./outbox.js";
import { scoreChips } from "./rounds.js";
import { openCorrection } from "./scoring.js";
import { counted, storedMatch } from "./sheet.js";

/** @import { Kept, Message, Waiting } from "./kept.js" */
/** @import { Match, Round, Sheet } from "./sheet.js" */

/** @typedef {Extract<Message, {type: "score_round"}>} ScoreRound */

// The room's rules may have changed since the round was checked here.
const MISCOUNTS = ["too_many_cards", "cards_missing", "impossible_cards", "impossible_penalty"];

/** @type {(match: Match, message: ScoreRound, at: number) => Round[]} Those that its scorer had not seen. */
function rivalsOf(match, { after, follows, corrects, game }, at) {
  if (corrects) return [];
  const seen = match.rounds.find(({ id }) => id === after);
  const isNear = Math.abs(at - match.playedAt) < (kept().page?.longest_idle_ms ?? 0);
  const isFirst = !after && match.game === game && isNear && (match.open || match.id !== follows);
  return counted(match.rounds).filter(({ place }) => (seen ? place > seen.place : isFirst));
}

/** @type {(message: Message, round?: Round) => boolean} */
function agrees(message, round) {
  const mine = resolved(kept().ids, message);
  if (mine.type !== "score_round" || mine.corrects || !round) return false;
  const isAsMany = Object.keys(mine.scores).length === round.scores.length;
  return isAsMany && round.scores.every(({ id, points }) => mine.scores[id ?? ""] === points);
}

/** Two who scored a whole evening alike are asked once, and not at each round. */
function keepTheirs(/** @type {string} */ key, /** @type {Round[]} */ [first, ...rest]) {
  drop(key, first.id);
  for (const rival of rest) {
    const [next] = unsent();
    if (!next || !agrees(next.message, rival)) return;
    drop(next.key, rival.id);
  }
}

/** @type {(waiting: Waiting, mine: Pick<Round, "scores">, match: Match, rivals: Round[]) => HTMLElement[]} */
function question({ key, message }, mine, match, rivals) {
  const [theirs] = rivals;
  const name = nameOf(theirs.entered_by);
  const isOwnMatch = !Object(message).after && !match.open;
  const both = () =>
    amend(key, isOwnMatch ? { follows: match.id } : { after: match.rounds.at(-1)?.id });
  const isAlike = agrees(message, theirs);
  const primary = { class: "button primary" };
  return [
    h("h2", {}, t("pad.twice")),
    h("p", {}, t("pad.entered_by", { name }), scoreChips(theirs)),
    h("p", {}, t("pad.entered_here"), scoreChips(mine)),
    h(
      "div",
      { class: "stack" },
      button(t(isAlike ? "pad.same" : "pad.keep_theirs"), () => keepTheirs(key, rivals), primary),
      !isAlike && button(t("pad.keep_mine"), () => amend(key, { corrects: theirs.id })),
      button(t("pad.keep_both"), both),
    ),
  ];
}

/** @type {(message: ScoreRound, sheet: Sheet) => Round["scores"]} */
function scoresOf({ scores, penalties }, { people }) {
  return Object.entries(scores).map(([id, points]) => ({
    ...(people.find((each) => each.id === id) ?? {
      id,
      name: null,
      bot: null,
      colour: 0,
      face: null,
    }),
    points,
    penalty: penalties?.[id] ?? 0,
  }));
}

/** @type {(sheet: Sheet, now: Kept, waiting: Waiting, refusal: import("../../kit/site.js").Refusal) => (HTMLElement | false)[]} */
function choices(sheet, { page, readAt, ids }, waiting, refusal) {
  const { key, at } = waiting;
  const message = resolved(ids, waiting.message);
  const isRound = message.type === "score_round";
  const mine = { scores: isRound ? scoresOf(message, sheet) : [], double: Object(message).double };
  const match = page && storedMatch(page, readAt);
  const rivals = isRound && match ? rivalsOf(match, message, at) : [];
  const [isScored, isNotHost] = ["already_scored", "not_host"].map((each) => refusal.code === each);
  if (match && rivals.length && (isScored || isNotHost))
    return question(waiting, mine, match, rivals);

  const discard = () => drop(key);
  const scoring = isRound && sheet.scorings[message.game ?? ""][mine.scores.length];
  const correct = () =>
    scoring &&
    openCorrection(t("tally.correct"), scoring, mine, {
      correct: (scored) => amend(key, scored),
      strike: discard,
    });
  const struck = sheet.match?.rounds.find(({ id }) => id === Object(message).entry_id);
  const isFull = refusal.code === "pad_full";
  const mayCorrect = scoring && MISCOUNTS.includes(refusal.code);
  async function beginAnother() {
    await line.send?.({ type: "end_pad" });
    amend(key, { after: null, follows: match?.id });
  }
  return [
    h("h2", {}, t("pad.held")),
    h("p", {}, isNotHost ? t("pad.held_for_host") : serverPhrase(refusal)),
    message.type === "add_name" && h("p", {}, h("bdi", {}, message.name)),
    message.type === "end_pad" && h("p", {}, t("pad.end")),
    struck ? h("p", {}, t("tally.strike"), scoreChips(struck)) : scoreChips(mine),
    h(
      "div",
      { class: "row even" },
      button(t("pad.discard"), discard),
      mayCorrect && button(t("tally.correct"), correct),
      isFull &&
        !Object(message).corrects &&
        button(t("pad.new_match"), () => toastIfRefused(beginAnother)),
      isScored && button(t("pad.keep_both"), () => amend(key, { after: undefined })),
    ),
  ];
}

/** @type {(panel: HTMLElement, sheet: Sheet) => void} */
export function showHeld(panel, sheet) {
  const [now, [waiting], { held }] = [kept(), unsent(), line];
  const isHeld = held && held.key === waiting?.key;
  const shown = isHeld
    ? JSON.stringify([waiting, held.refusal.code, now.page?.match?.entries])
    : "";
  panel.hidden = !isHeld;
  if (shown === panel.dataset.shown) return;
  panel.dataset.shown = shown;
  fill(panel, isHeld && choices(sheet, now, waiting, held.refusal));
  if (isHeld) panel.scrollIntoView({ block: "nearest" });
}
