// Asks the engine what the player's groups are, and what they may play with them.
import { cardOf } from "../cards.js";

/** @import { Json, TableHost, TableState } from "../../../kit/types.js" */
/** @import { Group, Order } from "./order.js" */

const RETRY_MS = 2000;

/** @type {(group: Group) => string[]} */
const labelsOf = ({ keys, reading }) => reading?.split(",") ?? keys.map(cardOf);

/**
 * One question covers every card, so picking a card never waits for the network.
 * @param {TableHost} host
 * @param {Order} order
 * @param {() => void} redraw
 */
export function createOffers(host, order, redraw) {
  /** @type {Map<string, Json>} What groups were last said to be. Their tags need not wait. */
  const known = new Map();
  /** @type {{subject: string, coming?: Promise<unknown>, answer?: Json}} */
  let asked = { subject: "" };
  let [deal, position, needed] = ["", "", 0];

  /** @type {(group: Group) => Json | undefined} */
  const readingOf = (group) => known.get(`${labelsOf(group)}`);

  /** Asks, unless the answer is here or on its way. Out of turn, only a new group is worth it. */
  function refresh() {
    const groups = order.groups().map((group) => ({ cards: labelsOf(group), kept: !!group.kept }));
    const subject = deal + position + JSON.stringify(groups);
    if (subject === asked.subject) return;
    /** @type {typeof asked} */
    const own = { subject };
    asked = own;
    if (!deal || (!position && order.groups().every(readingOf))) return;
    own.coming = host.ask({ what: "offers", groups }).then(
      (answer) => {
        if (asked !== own) return;
        own.answer = answer;
        needed = answer.needed;
        for (const [at, { cards }] of groups.entries()) known.set(`${cards}`, answer.groups[at]);
        arrived();
      },
      () => setTimeout(retry, RETRY_MS, own),
    );
  }

  /** A group made by tapping is shown in the order in which it would be laid. */
  function arrived() {
    for (const group of order.groups()) {
      const told = readingOf(group);
      if (!group.untidy || !told) continue;
      const isRun = told.kind === "run" && !told.in_order;
      order.tidy(group, isRun ? told.cards : []);
      known.set(`${labelsOf(group)}`, told);
    }
    redraw();
  }

  function retry(/** @type {typeof asked} */ failed) {
    if (asked !== failed) return;
    asked = { subject: "" };
    redraw();
  }

  return {
    refresh,
    readingOf,
    now: () => asked.answer,
    /** Settles when the question that is out has been answered, or has failed. */
    settled: async () => asked.coming,
    /** Names the turn that the player is to play, and is empty while there is none. */
    position: () => position,

    /** What the tricks that are ready to lay are worth, and what they must be worth. */
    progress() {
      const ready = order.groups().filter(({ kept }) => !kept);
      const total = ready.reduce((sum, group) => sum + (readingOf(group)?.value ?? 0), 0);
      return { total, needed };
    },

    /** @type {(state: TableState, mayAsk: boolean) => void} */
    follow({ view, seat, readOnly }, mayAsk) {
      const isHolding = mayAsk && view.hand?.length && view.phase !== "ended";
      const next = isHolding ? `${view.round} ${view.wild} ${view.opened[seat ?? 0]}` : "";
      if (next !== deal) known.clear();
      deal = next;
      const isMine = view.waiting_on.includes(seat) && !readOnly;
      const isPlay = isMine && ["draw", "discard"].includes(view.phase);
      position = isPlay ? JSON.stringify([view.phase, view.hand, view.tricks, view.discard]) : "";
    },
  };
}

/** @typedef {ReturnType<typeof createOffers>} Offers */
