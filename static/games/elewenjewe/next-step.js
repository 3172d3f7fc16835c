// The one source of the prompt and the gold button. What is legal comes from the server.
import { cardText, JOKER } from "../../kit/cards.js";
import { serverPhrase, t } from "../../kit/i18n.js";

/** @import { Card, Json, TableState } from "../../kit/types.js" */

/**
 * @typedef {object} Pick
 * @property {Card} [card] From the hand.
 * @property {Card[]} cards From the table.
 * @property {Json} [refusals] The server's answer to `check`, once it has come.
 * @property {Json} [hint] The hint that picked just these cards.
 */

/** @type {(state: TableState, pick: Pick) => {prompt: string, primary?: string}} On my turn. */
export function advise({ view, rules }, { card, cards, refusals, hint }) {
  if (view.phase === "cut") return { prompt: t("cut.prompt"), primary: "cut" };
  if (view.claim) return { prompt: t("elewenjewe.prompt.claim"), primary: "accept" };
  if (hint) return { prompt: serverPhrase(hint.why), primary: hint.move.type };
  if (!card) return { prompt: t("elewenjewe.prompt.card") };
  const params = { card: cardText(card), count: cards.length };
  const say = (/** @type {string} */ code, primary = "") => ({
    prompt: t(`elewenjewe.prompt.${code}`, params),
    primary,
  });
  if (!view.actions.includes("capture")) return say("trail", "trail");
  if (!cards.length) return say("table");
  if (!refusals) return say("picked");
  if (refusals.capture) {
    return refusals.build ? { prompt: serverPhrase(refusals.capture) } : say("build", "build");
  }
  // Where the players referee, the server lets a wrong scoop through, so nothing is promised.
  const isSure = rules.referee === "server";
  if (!refusals.build) return say("either", isSure ? "capture" : "");
  if (!isSure) return say("scoop", "capture");
  return say(card === JOKER ? "joker" : "sure", "capture");
}
