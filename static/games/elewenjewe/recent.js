// The latest turns, in cards: a claim or the latest scoop lies face up at the edge of the cloth.
import { cardElement, fan, JOKER, keyed } from "../../kit/cards.js";
import { button, h, sync } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";

/** @import { Card, Json, Player, TableState } from "../../kit/types.js" */

/** @type {(view: Json) => Json[]} Each seat's last turn, newest first, or what ended the round. */
export function lastTurns(view) {
  const ending = view.last_round?.details;
  const next = view.claim?.seat ?? view.waiting_on?.[0] ?? 0;
  const turns = ending
    ? [ending.sweep && { type: "sweep", ...ending.sweep }, ending.last_turn]
    : [...view.last_turns.slice(next), ...view.last_turns.slice(0, next)].reverse();
  return turns.filter(Boolean);
}

/** @type {(turn: Json) => Card[]} */
export const cardsOf = (turn) => (turn.card ? [turn.card, ...turn.cards] : turn.cards);

/** @type {(kind: string, player: Player) => string} */
const caption = (kind, player) => t(`elewenjewe.turn.${kind}`, { name: nameOf(player) });

/** @type {(words: string, cards: Card[]) => HTMLElement} */
export const captioned = (words, cards) =>
  h("div", { class: "stack elewenjewe-turn" }, h("p", {}, words), fan(cards));

/** @type {(turn: Json, players: Player[]) => HTMLElement} */
export const turnElement = (turn, players) =>
  captioned(caption(turn.type, players[turn.seat]), cardsOf(turn));

export function createRecent() {
  /** @type {TableState} */
  let state;
  /** @type {number | undefined} */
  let winner;
  const deed = h("span", { class: "deed" });
  const cards = h("span", { class: "scooped" });
  const showAll = () =>
    dialog(
      t("elewenjewe.last_turns"),
      lastTurns(state.view).map((turn) => turnElement(turn, state.players)),
    );
  const summary = button([deed, cards], showAll, { class: "button plain summary" });
  const element = h("div", { class: "recent" }, summary);

  return {
    element,
    /** The cards on show, each with the seat that has won it, if any has. */
    won: () => new Map([...cards.children].map((card) => [card, winner])),
    show(/** @type {TableState} */ next) {
      state = next;
      const { claim, table } = next.view;
      const turns = next.view.phase === "cut" ? [] : lastTurns(next.view);
      const scoop = turns.find(({ type }) => type === "capture" || type === "sweep");
      const latest = claim ?? scoop;
      winner = claim ? undefined : scoop?.seat;
      element.hidden = !latest;
      element.classList.toggle("claim", Boolean(claim));
      deed.textContent =
        latest && caption(claim ? "claim" : latest.type, next.players[latest.seat]);
      // Cards that also lie on the table get other keys here, so that they don't glide from it.
      const items = keyed(latest ? cardsOf(latest) : []).map(({ card, key }) => {
        const isLifted = (!claim || card === claim.card) && !table.includes(card);
        return { card, key: isLifted && card !== JOKER ? key : `${key} again` };
      });
      sync(cards, items, ({ card }) => cardElement(card));
    },
  };
}
