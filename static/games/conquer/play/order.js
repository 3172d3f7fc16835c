import { recall, remember } from "../../../kit/site.js";
import { cardOf, inOrder } from "../cards.js";

/** @import { Card, Json } from "../../../kit/types.js" */
/**
 * A key is a card and the number that it came with, "9S14", so twins keep their own places.
 * `reading` is the player's choice of pins, and a `kept` group is not laid with the others.
 * A hint keeps groups back only until the hand changes.
 * An `untidy` group was made by tapping, and will be put in the order in which it is read.
 * @typedef {{keys: string[], reading?: string, kept?: boolean | "hint", untidy?: boolean}} Group
 */

const MATCHES_REMEMBERED = 8;

/** @type {(deal: string) => {deal: string, count: number, groups: Group[], loose: string[]}} */
const empty = (deal) => ({ deal, count: 0, groups: [], loose: [] });

/** @type {(labels: string[], free: string[]) => string[]} Takes their keys out of `free`. */
export const claim = (labels, free) =>
  labels.flatMap((label) => {
    const at = free.findIndex((key) => cardOf(key) === cardOf(label));
    return at < 0 ? [] : free.splice(at, 1);
  });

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
  /** @type {string | undefined} The hand as it was before Arrange or a hint, until it next changes. */
  let before;

  const rows = () => [...held.groups.map(({ keys }) => keys), held.loose];
  const keys = () => rows().flat();

  function save() {
    before = undefined;
    held.groups = held.groups.filter(({ keys }) => keys.length);
    if (!memoryKey) return;
    const others = saved().filter(([key]) => key !== memoryKey);
    remember("conquerHands", [[memoryKey, held], ...others].slice(0, MATCHES_REMEMBERED));
  }

  function lift(/** @type {string[]} */ lifted) {
    for (const group of held.groups) {
      if (group.keys.some((key) => lifted.includes(key))) group.reading = undefined;
    }
    for (const row of rows()) row.splice(0, row.length, ...row.filter((k) => !lifted.includes(k)));
  }

  /** @type {(moved: string[], row: string[], next?: string, untidy?: boolean) => void} */
  function move(moved, row, next, untidy) {
    lift(moved);
    row.splice(next ? row.indexOf(next) : row.length, 0, ...moved);
    const joined = held.groups.find(({ keys }) => keys === row);
    if (joined) Object.assign(joined, { reading: undefined, untidy });
    save();
  }

  /** @type {(moved: string[], reading?: string) => void} */
  function group(moved, reading) {
    lift(moved);
    held.groups.push({ keys: [...moved], reading, untidy: !reading });
    save();
  }

  /** @type {(tricks: string[][], free: string[]) => void} Makes a group of each list of labels. */
  function stage(tricks, free) {
    for (const labels of tricks) {
      const claimed = claim(labels, free);
      group(claimed, claimed.length === labels.length ? labels.join() : undefined);
    }
  }

  function undoably(/** @type {() => void} */ change) {
    const was = JSON.stringify(held);
    change();
    before = was;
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

    /** @type {(tricks: string[][], spared: Group[]) => void} Regroups all but the spared groups. */
    arrange: (tricks, spared) =>
      undoably(() => {
        const apart = held.groups.filter((each) => !spared.includes(each));
        held.loose.push(...apart.flatMap((each) => each.keys.splice(0)));
        sort();
        stage(tricks, [...held.loose]);
      }),

    /** Makes these tricks the only ones that are ready to lay. */
    propose: (/** @type {string[][]} */ tricks) =>
      undoably(() => {
        for (const each of held.groups) each.kept ||= "hint";
        stage(tricks, keys());
      }),

    canUndo: () => Boolean(before),
    undo() {
      if (before) held = JSON.parse(before);
      save();
    },

    /** @type {(group: Group, labels: string[]) => void} Puts a group's cards in this order. */
    tidy(group, labels) {
      const was = before;
      group.keys.push(...claim(labels, group.keys));
      group.untidy = false;
      save();
      before = was;
    },

    groups: () => held.groups,
    loose: () => held.loose,
    rowOf: (/** @type {string} */ key) => rows().find((row) => row.includes(key)) ?? held.loose,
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

    /** Follows the view's hand. `played` tells which of two twins a move has taken from it. */
    update(/** @type {Json} */ view, /** @type {string[]} */ played) {
      const deal = `${view.round} ${view.cut_card} ${view.wild}`;
      /** @type {Card[]} */
      const arrivals = [...(view.hand ?? [])];
      if (deal + arrivals === lastHand) return;
      lastHand = deal + arrivals;
      wild = view.wild;
      if (deal !== held.deal) held = empty(deal);
      for (const each of held.groups) each.kept = each.kept === true;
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
