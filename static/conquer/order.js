import { recall, remember } from "../kit/site.js";
import { cardOf, inOrder } from "./cards.js";

/** @import { Card, Json } from "../kit/types.js" */
/**
 * A key is a card and the number that it came with, "9S14", so twins keep their own places.
 * `reading` is the player's choice of pins, and a `kept` group is not laid with the others.
 * @typedef {{keys: string[], reading?: string, kept?: boolean}} Group
 */

const MATCHES_REMEMBERED = 8;

/** @type {(deal: string) => {deal: string, count: number, groups: Group[], loose: string[]}} */
const empty = (deal) => ({ deal, count: 0, groups: [], loose: [] });

/**
 * How the player holds their cards: groups, and then the loose ones. This device remembers it.
 * @param {string} [memoryKey]
 */
export function createOrder(memoryKey) {
  /** @type {() => [string, ReturnType<typeof empty>][]} */
  const saved = () => recall("conquerHands") ?? [];
  let held = saved().find(([key]) => key === memoryKey)?.[1] ?? empty("");
  /** @type {Card[]} */
  let wild = [];
  let lastHand = "";

  const rows = () => [...held.groups.map(({ keys }) => keys), held.loose];
  const keys = () => rows().flat();

  function save() {
    held.groups = held.groups.filter(({ keys }) => keys.length);
    if (!memoryKey) return;
    const others = saved().filter(([key]) => key !== memoryKey);
    remember("conquerHands", [[memoryKey, held], ...others].slice(0, MATCHES_REMEMBERED));
  }

  function lift(/** @type {string[]} */ lifted) {
    for (const row of rows()) row.splice(0, row.length, ...row.filter((k) => !lifted.includes(k)));
  }

  /** @type {(moved: string[], row: string[], before?: string) => void} */
  function move(moved, row, before) {
    lift(moved);
    row.splice(before ? row.indexOf(before) : row.length, 0, ...moved);
    save();
  }

  const groupOf = (/** @type {string[]} */ some) =>
    held.groups.find(({ keys }) => `${[...keys].sort()}` === `${[...some].sort()}`);

  /** @type {(moved: string[], reading?: string) => Group} */
  function group(moved, reading = groupOf(moved)?.reading) {
    const made = { keys: [...moved], reading };
    lift(moved);
    held.groups.push(made);
    save();
    return made;
  }

  function sort(by = recall("conquerSort")) {
    held.loose.sort(inOrder(by, wild));
    save();
  }

  return {
    rows,
    keys,
    move,
    group,
    sort,
    save,
    /** Takes every group apart, and sorts. */
    reset() {
      held = { ...held, groups: [], loose: keys() };
      sort();
    },
    groups: () => held.groups,
    loose: () => held.loose,
    rowOf: (/** @type {string} */ key) => rows().find((row) => row.includes(key)) ?? held.loose,
    groupOf,
    ungroup: (/** @type {string[]} */ moved) =>
      move([...moved], held.loose, held.loose.filter((key) => !moved.includes(key))[0]),

    /** The key of the card that came last, if it is this card and is still held. */
    newest: (/** @type {Card | null} */ card) =>
      keys().find((key) => key === `${card}${held.count}`),

    /** Moves a card one place, which at the end of its row is into the next one. */
    nudge(/** @type {string} */ key, /** @type {number} */ step) {
      const index = rows().findIndex((row) => row.includes(key));
      const [row, next] = [rows()[index], rows()[index + step]];
      const to = row.indexOf(key) + step;
      if (row[to]) move([key], row, row[step > 0 ? to + 1 : to]);
      else if (next) move([key], next, step > 0 ? next[0] : undefined);
    },

    /** Makes a group of each of these lists of labels. */
    stage(/** @type {string[][]} */ tricks) {
      const free = keys();
      const claim = (/** @type {string} */ label) => {
        const at = free.findIndex((key) => cardOf(key) === cardOf(label));
        return at < 0 ? [] : free.splice(at, 1);
      };
      for (const labels of tricks) group(labels.flatMap(claim), labels.join());
    },

    /** Follows the view's hand. `played` tells which of two twins a move has taken from it. */
    update(/** @type {Json} */ view, /** @type {string[]} */ played) {
      const deal = `${view.round} ${view.cut_card} ${view.wild}`;
      /** @type {Card[]} */
      const arrivals = [...(view.hand ?? [])];
      if (deal + arrivals === lastHand) return;
      lastHand = deal + arrivals;
      wild = view.wild;
      if (deal !== held.deal) held = empty(deal);
      lift(played);
      for (const key of keys()) {
        const at = arrivals.indexOf(cardOf(key));
        if (at < 0) lift([key]);
        else arrivals.splice(at, 1);
      }
      const isDeal = arrivals.length > keys().length;
      held.loose.push(...arrivals.map((card) => card + ++held.count));
      if (isDeal) sort();
      else save();
    },
  };
}

/** @typedef {ReturnType<typeof createOrder>} Order */
