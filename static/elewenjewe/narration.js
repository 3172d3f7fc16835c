// What has happened at the table: the latest turns, the cards won, and how a round ended.
import { cardElement, cardName, cardNames, fan, keyed } from "../kit/cards.js";
import { button, enable, h, set, sync } from "../kit/dom.js";
import { nameOf, serverPhrase, signed, t } from "../kit/i18n.js";
import { announce, confirm, dialog, toast } from "../kit/notify.js";

/** @import { Frame } from "../kit/frame.js" */
/** @import { Card, Game, Json, Player, TableState } from "../kit/types.js" */

const SPOKEN = ["cut", "trail", "build", "capture", "claim", "challenge", "sweep"];
const SHOWN = ["peek", "wrong_capture", "false_challenge", "pile_fell"];

/** @type {(event: Json, players: Player[]) => string} */
function describeEvent(event, players) {
  return t(`elewenjewe.event.${event.ipalemo ? "ipalemo" : event.type}`, {
    name: nameOf(players[event.seat]),
    card: event.card ? cardName(event.card) : "",
    cards: cardNames(event.cards ?? []),
    penalty: event.penalty ? t("elewenjewe.costs", { count: event.penalty }) : "",
    reason: event.reason ? serverPhrase(event.reason) : "",
  }).trim();
}

/** @type {(event: Json, state: TableState) => void} Announces an event, and shows the rare ones. */
export function announceEvent(event, { players }) {
  if (SHOWN.includes(event.type) || event.ipalemo) toast(describeEvent(event, players));
  else if (SPOKEN.includes(event.type)) announce(describeEvent(event, players));
  else if (event.type === "deal") {
    if (event.cards) announce(t("elewenjewe.event.deal", { cards: cardNames(event.cards) }));
    if (event.last) announce(t("elewenjewe.event.last_deal"));
  } else if (event.type === "leftovers" && event.cards?.length)
    announce(describeEvent(event, players));
}

/** Each seat's last turn, newest first. Between rounds, what ended the last one. */
function lastTurns(/** @type {Json} */ view) {
  const ending = view.last_round?.details;
  if (ending) return [ending.sweep && { type: "sweep", ...ending.sweep }, ending.last_turn];
  const next = view.claim?.seat ?? view.waiting_on[0] ?? 0;
  return [...view.last_turns.slice(next), ...view.last_turns.slice(0, next)].reverse();
}

/**
 * The round that has just ended, in place of the next one's cut for as long as nobody can cut.
 * @type {(state: TableState) => TableState}
 */
export function withEnding(state) {
  const { view, readOnly } = state;
  if (!readOnly || view.phase !== "cut" || !view.last_round?.details) return state;
  const { table, captured_counts, penalties, dealer } = view.last_round.details;
  const ended = { phase: "ended", waiting_on: [], stock_count: 0, captured: null };
  const shown = { ...view, ...ended, table, captured_counts, penalties, dealer };
  return { ...state, view: shown, clock: null };
}

/** @type {(turn: Json) => Card[]} */
const cardsOf = (turn) => (turn.card ? [turn.card, ...turn.cards] : turn.cards);

/** @type {(turn: Json, players: Player[]) => HTMLElement} */
const turnElement = (turn, players) =>
  h(
    "div",
    { class: "stack elewenjewe-turn" },
    h("p", {}, h("bdi", {}, nameOf(players[turn.seat])), " ", t(`elewenjewe.did.${turn.type}`)),
    fan(cardsOf(turn)),
  );

/** The strip above the table, where a claim or the latest scoop lies face up. */
export function createRecent(/** @type {Frame} */ frame) {
  /** @type {TableState} */
  let state;
  /** @type {number | undefined} */
  let winner;
  const [who, what] = [h("bdi"), h("span")];
  const cards = h("span", { class: "spread" });
  const turns = () => lastTurns(state.view).filter(Boolean);
  const showAll = () =>
    dialog(
      t("elewenjewe.last_turns"),
      turns().map((turn) => turnElement(turn, state.players)),
    );
  const summary = button([h("span", { class: "deed" }, who, " ", what), cards], showAll, {
    class: "button plain summary",
  });
  const challenge = button(t("elewenjewe.challenge"), () => frame.send({ type: "challenge" }));
  const accept = button(t("elewenjewe.accept"), () => frame.send({ type: "accept" }));
  accept.classList.add("primary");

  const element = h("div", { class: "recent" }, summary, accept, challenge);

  return {
    element,
    /** The cards on show, each with the seat that has won it, if any has. */
    won: () => new Map([...cards.children].map((card) => [card, winner])),
    show(/** @type {TableState} */ next) {
      state = next;
      const { claim, waiting_on } = next.view;
      const scoop = turns().find(({ type }) => type === "capture" || type === "sweep");
      const latest = claim ?? scoop ?? turns()[0];
      winner = claim ? undefined : scoop?.seat;
      summary.hidden = !latest;
      who.textContent = latest ? nameOf(next.players[latest.seat]) : "";
      what.textContent = latest ? t(`elewenjewe.did.${claim ? "claim" : latest.type}`) : "";
      // Cards that also lie on the table get other keys here, so that they don't glide from it.
      const items = keyed(latest ? cardsOf(latest) : []).map(({ card, key }, index) => {
        const lifted = claim ? index === 0 : latest === scoop;
        return { card, key: lifted && card !== "XX" ? key : `${key} again` };
      });
      sync(cards, items, ({ card }) => cardElement(card));
      const asked = Boolean(claim) && waiting_on.includes(next.seat) && !next.readOnly;
      element.classList.toggle("asking", asked);
      const anew = asked && accept.hidden;
      for (const answer of [accept, challenge]) {
        set(answer, { hidden: !asked });
        enable(answer, frame.myTurn);
      }
      // Four seconds are too few to Tab here.
      if (anew && frame.element.querySelector(":focus-visible")) accept.focus();
    },
  };
}

/** @type {(frame: Frame, state: () => TableState) => Promise<void>} Isiwo, or a peek. */
export async function showWon(frame, state) {
  if (!state().view.captured) {
    const count = state().rules.penalties.peek;
    const cost = h("p", {}, t("elewenjewe.peek_cost", { count }));
    const sure = await confirm(t("elewenjewe.peek_question"), t("elewenjewe.peek"), cost);
    if (!sure || !(await frame.send({ type: "peek" }))) return;
  }
  const cards = state().view.captured ?? [];
  dialog(t("elewenjewe.won", { count: cards.length }), fan(cards));
}

/** @type {Game["roundDetails"]} */
export function roundDetails(lastRound, players) {
  const { captured_counts, penalties, scores, table, aside_count } = lastRound.details;
  const headings = [
    "scores.player",
    "elewenjewe.cards",
    "elewenjewe.penalties",
    "elewenjewe.score",
  ];
  const rows = players.map((player, seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, nameOf(player))),
      h("td", {}, captured_counts[seat]),
      h("td", {}, signed(-penalties[seat])),
      h("td", { class: "sum" }, signed(scores[seat])),
    ),
  );
  const head = headings.map((code) => h("th", { scope: "col" }, t(code)));
  const left = h("p", {}, t("elewenjewe.unclaimed"));
  return h(
    "div",
    { class: "stack" },
    penalties.some(Boolean) &&
      h("table", { class: "sheet" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
    lastTurns({ last_round: lastRound })
      .filter((turn) => turn && turn.type !== "trail")
      .reverse()
      .map((turn) => turnElement(turn, players)),
    table.length > 0 && h("div", { class: "stack elewenjewe-turn" }, left, fan(table)),
    aside_count > 0 && h("div", { class: "soft" }, t("elewenjewe.aside", { count: aside_count })),
  );
}
