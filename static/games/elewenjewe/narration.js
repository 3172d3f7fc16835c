// Events as lines for the table's log.
import { cardName, cardText } from "../../kit/cards.js";
import { list, nameOf, serverPhrase, t } from "../../kit/i18n.js";

/** @import { Card, Json, Line, Narrate, TableState } from "../../kit/types.js" */

const TURNS = ["trail", "build", "capture", "wrong_capture"];
/** @type {Record<string, Partial<Line>>} The events that make a line, and how each stands out. */
const MANNER = {
  cut: {},
  trail: {},
  build: {},
  capture: {},
  claim: {},
  challenge: { quiet: true },
  sweep: { tone: "good" },
  leftovers: { tone: "notice" },
  peek: { tone: "bad" },
  wrong_capture: { tone: "bad" },
  false_challenge: { tone: "bad" },
  pile_fell: { tone: "bad" },
};

/** @type {(event: Json, field: string) => number} A forgotten event has only the number. */
const howMany = (event, field) => event[field]?.length ?? event[`${field}_count`] ?? 0;

/** @type {(event: Json, write?: (card: Card) => string) => string} */
function costOf(event, write) {
  const paid = {
    count: howMany(event, "paid"),
    cards: write ? list(event.paid?.map(write) ?? []) : "",
  };
  const costs = [
    paid.count && t(write ? "elewenjewe.pays" : "elewenjewe.pays_count", paid),
    event.penalty && t("elewenjewe.costs", { count: event.penalty }),
  ];
  return costs.filter(Boolean).join(" ") || t("elewenjewe.warned");
}

/**
 * An event's sentence, with its cards as `write` gives them. Without `write` it names none.
 * @type {(event: Json, state: TableState, write?: (card: Card) => string) => string}
 */
function sentence(event, { players }, write) {
  const kind = event.ipalemo ? "ipalemo" : event.type;
  const hasCards =
    event.card || howMany(event, "cards") || (event.forgotten && TURNS.includes(kind));
  const isBare = !write && hasCards && !["ipalemo", "pile_fell"].includes(kind);
  return t(`elewenjewe.${isBare ? "forgotten" : "event"}.${kind}`, {
    name: nameOf(players[event.seat]),
    count: howMany(event, "cards"),
    card: write && event.card ? write(event.card) : "",
    cards: write ? list(event.cards?.map(write) ?? []) : "",
    penalty: costOf(event, write),
    reason: event.reason ? serverPhrase(event.reason) : "",
  });
}

/**
 * The rule of memory: a turn is told until its seat's next, and other cards until some turn that
 * followed them, and may have taken them, is forgotten.
 * @type {(event: Json) => (later: Json) => boolean}
 */
function outlivedBy(event) {
  const played = new Set();
  return (later) => {
    if (!TURNS.includes(later.type)) return false;
    if (event.type === "claim") return true;
    if (TURNS.includes(event.type)) return later.seat === event.seat;
    return played.size === played.add(later.seat).size;
  };
}

/** @type {(event: Json) => Line} */
function dealLine({ cards, last }) {
  const text = t(last ? "elewenjewe.event.last_deal" : "elewenjewe.event.new_deal");
  const mine = cards && t("elewenjewe.event.deal", { cards: list(cards.map(cardName)) });
  return { text, spoken: mine ? `${mine} ${text}` : text, tone: last ? "notice" : undefined };
}

/** @type {Narrate} */
export function narrate(event, state) {
  const { type, seat, forgotten } = event;
  if (type === "deal") return dealLine(event);
  if (type === "leftovers" && !howMany(event, "cards")) {
    return { text: t("elewenjewe.aside", { count: event.count }) };
  }
  if (!(type in MANNER) || (type === "claim" && forgotten)) return null;
  const bare = type === "claim" ? "" : sentence(event, state);
  const moment = { title: t("elewenjewe.ipalemo"), seat };
  /** @type {Partial<Line>} */
  const manner = event.ipalemo ? { tone: "good", moment } : MANNER[type];
  if (forgotten) return { ...manner, text: bare };
  return {
    ...manner,
    text: sentence(event, state, cardText),
    spoken: sentence(event, state, cardName),
    fades: { when: outlivedBy(event), to: bare },
  };
}
