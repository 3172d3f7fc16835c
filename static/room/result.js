import { button, h } from "../kit/dom.js";
import { loadGame } from "../kit/games.js";
import { gamePhrase, list, nameOf, t } from "../kit/i18n.js";
import { dialog } from "../kit/notify.js";
import { scoreSheet } from "../kit/scores.js";
import { recall, remember, url } from "../kit/site.js";
import { lazy } from "./lazy.js";
import { act, isHost, mySeat, players, session, unready } from "./session.js";

/** @type {(path: string, text: string) => HTMLElement} A link that leaves the table open. */
export const newTabLink = (path, text) =>
  h("a", { class: "button", href: url(path), target: "_blank" }, text);

const view = () => session.state?.view;
const sheet = () => scoreSheet(players(), { ...view(), game: session.room.match.game });

function verdict() {
  /** @type {number[]} */
  const winners = view().winners;
  if (!winners.length) return t("result.abandoned");
  if (winners.length === 1 && winners[0] === session.state?.seat) return t("result.you_win");
  const names = list(winners.map((seat) => nameOf(players()[seat])));
  return t("result.winners", { names, count: winners.length });
}

const links = () =>
  h(
    "p",
    { class: "row even" },
    newTabLink(`/m/${session.room.match_id}`, t("result.replay")),
    newTabLink(`/r/${session.room.code}/history`, t("result.standings")),
  );

/** The score sheet, and how the last round ended if this page saw it. */
async function scoreDetails() {
  const { room, ending } = session;
  const game = await loadGame(room.match.game);
  const details = ending && game.roundDetails(ending, players(), room.match.rules);
  const lead = details?.firstChild instanceof HTMLParagraphElement && details.firstChild;
  return [lead, sheet(), details];
}

export async function openScores() {
  dialog(t("scores.title"), await scoreDetails(), links());
}

/** What the lobby shows between matches. */
export const lastMatch = () => [h("h2", {}, verdict()), sheet(), links()];

function rematch() {
  const { room } = session;
  if (!mySeat()) return;
  if (!isHost()) act({ type: "ready", rules_revision: room.rules_revision });
  else if (!unready().length && room.seats.filter(Boolean).length > 1) act({ type: "start" });
}

function recoveryOffer() {
  if (session.state?.seat === null || recall("recoveryOffered")) return null;
  remember("recoveryOffered", true);
  const link = h("a", { href: url("/me#recovery"), target: "_blank" }, t("result.recovery_link"));
  return h("p", { class: "note" }, t("result.recovery"), " ", link);
}

/** The end of a round or of the match. `name` is remembered, so that a reload doesn't repeat it. */
export async function openResult(/** @type {string} */ name) {
  const over = view().phase === "over";
  /** @type {(label: string, then?: () => unknown, primary?: boolean) => HTMLElement} */
  const way = (label, then, primary) =>
    button(
      label,
      () => {
        box.close();
        then?.();
      },
      { class: primary ? "button primary" : "button" },
    );
  const switchGame = async () =>
    (await lazy(import("./rules-form.js")))?.openRulesForm({ switching: true });
  const buttons = over
    ? [
        isHost() && way(t("result.switch"), switchGame),
        way(t(mySeat() ? "result.rematch" : "result.lobby"), rematch, true),
      ]
    : [way(t("result.go_on"), undefined, true)];
  const box = dialog(
    over
      ? verdict()
      : gamePhrase(session.room.match.game, "result.round", { round: session.ending?.round }),
    await scoreDetails(),
    over && [links(), recoveryOffer()],
  );
  box.classList.add("result");
  box.append(h("div", { class: "foot row even" }, buttons));
  /** @type {HTMLElement} */ (buttons.at(-1)).focus();
  box.addEventListener("close", () => {
    remember("read", name);
    if (!over) act({ type: "read" });
  });
  return box;
}
