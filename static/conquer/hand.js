import { cardText } from "../kit/cards.js";
import { all, arrowKeys, button, fill, set, sync } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { announce } from "../kit/notify.js";
import { cardOf, labelElement, labelName } from "./cards.js";

/** @import { Json } from "../kit/types.js" */
/** @import { Group } from "./order.js" */

// From one card to the next, in card widths: within a group, between loose cards, and across a gap.
const [CLOSE, APART, GAP] = [0.66, 0.84, 1.14];
const FINGER = 25;
const sum = (/** @type {number[]} */ steps) => steps.reduce((a, b) => a + b, 0);

/**
 * Steps as pixels that fit the room. Gaps close only once the cards are down to a finger's width.
 * @type {(steps: number[], width: number, room: number) => number[]}
 */
function squeeze(steps, width, room) {
  const gaps = steps.filter((step) => step === GAP).length;
  const inner = steps.filter((step) => step && step !== GAP);
  const least = Math.min(FINGER, CLOSE * width, room / (inner.length + gaps));
  const spare = room - gaps * (width + 5) - inner.length * least;
  const share = Math.max(0, Math.min(1, spare / (sum(inner) * width - inner.length * least + 1)));
  const pixels = (/** @type {number} */ step) => step && least + (step * width - least) * share;
  const gap = Math.min(GAP * width, (room - sum(inner.map(pixels))) / gaps);
  return steps.map((step) => (step === GAP ? gap : pixels(step)));
}

/** Where the second line starts: as evenly as can be, and rather not inside a group. */
function lineBreak(/** @type {number[]} */ steps) {
  const cost = (/** @type {number} */ at) =>
    Math.max(sum(steps.slice(1, at)), sum(steps.slice(at + 1)) + 0.01) +
    (steps[at] === CLOSE ? 2.5 : 0);
  return steps.reduce((best, _, at) => (at && cost(at) < cost(best) ? at : best), 1);
}

/**
 * The cards in hand, on one line or two, with a tag under each group.
 * @param {import("./table.js").Parts} parts
 */
export function createHand({ frame, order, staging, turn, rearrange }) {
  const box = frame.hand;
  /** @type {Json} */
  let view;
  let made = "";
  const elementOf = (/** @type {string} */ key) => all(box, `[data-key="${key}"]`)[0];
  const groupOf = (/** @type {string} */ tag) => order.groups()[Number(tag.slice(3))];

  arrowKeys(box).addEventListener("keydown", (event) => {
    const key = /** @type {HTMLElement} */ (event.target).dataset.key ?? "";
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || !event.shiftKey || !order.keys().includes(key)) return;
    event.preventDefault();
    rearrange(() => order.nudge(key, step));
    const place = order.keys().indexOf(key) + 1;
    announce(t("conquer.moved", { card: `${elementOf(key).getAttribute("aria-label")}`, place }));
  });

  async function pressTag(/** @type {Group} */ group) {
    const { picked } = turn;
    if (picked.length) return rearrange(() => order.move(picked, group.keys));
    await staging.review(group, view.wild);
    rearrange(() => {});
  }

  /** @type {(element: HTMLElement, group: Group, number: number) => void} */
  function drawTag(element, group, number) {
    const trick = staging.trickOf(group);
    const isStaged = Boolean(trick && !group.kept);
    const meaning = trick ? t(`conquer.worth.${trick.kind}`, trick) : t("conquer.no_trick");
    const kind = isStaged ? "staged" : trick ? "kept" : "open";
    const label = t(`conquer.tag.${kind}.label`, { number, meaning });
    // Replacing the words under a finger would lose its tap.
    const text = trick ? t(`conquer.tag.${kind}`, trick) : staging.doubt(group);
    if (element.textContent !== text) fill(element, text);
    set(element, { "aria-label": label, "data-takes": turn.picked.length > 0 });
    element.classList.toggle("staged", isStaged);
  }

  /** @type {(group: Group | undefined, number: number) => void} Undefined for the loose cards. */
  function drawCards(group, number) {
    /** @type {string[]} */
    const pins = [...((group && staging.trickOf(group)?.cards) ?? [])];
    for (const key of group?.keys ?? order.loose()) {
      const element = elementOf(key);
      const at = pins.findIndex((label) => cardOf(label) === cardOf(key));
      const label = at < 0 ? cardOf(key) : pins.splice(at, 1)[0];
      const isNew = key === order.newest(view.drawn);
      let card = labelName(label, view.wild);
      if (isNew) card = t("conquer.card.drawn", { card });
      if (group) card = t("conquer.card.grouped", { card, number });
      set(element, {
        "aria-label": card,
        "aria-pressed": element.matches("button") ? turn.picked.includes(key) : null,
        "data-new": isNew && t("conquer.new_mark"),
      });
      element.classList.toggle("pending", Boolean(turn.playing?.includes(key)));
      const mark = label[2] ? `=${cardText(label.slice(3)).slice(0, -1)}` : t("conquer.wild_mark");
      for (const badge of all(element, "i")) badge.dataset.mark = mark;
    }
  }

  function layOut() {
    const keys = order.keys();
    const width = keys[0] && elementOf(keys[0]).offsetWidth;
    if (!width) return;
    const steps = order
      .rows()
      .flatMap((row) => row.map((_, at) => (!at ? GAP : row === order.loose() ? APART : CLOSE)));
    const room = box.clientWidth - width;
    const isTall = box.clientHeight > 2.8 * width;
    const at = isTall && sum(steps.slice(1)) * width > room ? lineBreak(steps) : keys.length;
    /** @type {Record<string, {x: number, line: number, shows: number}>} */
    const spots = {};
    [keys.slice(0, at), keys.slice(at)].forEach((row, index) => {
      const own = row.map((key, place) => (place ? steps[keys.indexOf(key)] : 0));
      const moves = squeeze(own, width, room);
      const line = at < keys.length ? index : isTall ? 0.5 : 0;
      let x = (room - sum(moves)) / 2;
      row.forEach((key, place) => {
        x += moves[place];
        spots[key] = { x, line, shows: Math.min(width, (moves[place + 1] ?? Infinity) - 3) };
        put(elementOf(key), spots[key]);
      });
    });
    order.groups().forEach((group, index) => {
      const first = spots[group.keys[0]];
      const own = group.keys.map((key) => spots[key]).filter(({ line }) => line === first.line);
      const { x, shows } = own[own.length - 1];
      put(elementOf(`tag${index}`), first).width = `${x + shows - first.x}px`;
    });
  }

  /** @type {(element: HTMLElement, spot: {x: number, line: number}) => CSSStyleDeclaration} */
  function put({ style }, { x, line }) {
    style.left = `${x}px`;
    style.setProperty("--row", `${line}`);
    return style;
  }

  return {
    /** @type {(view: Json, isStill: boolean) => void} A still hand is only to look at. */
    show(next, isStill) {
      // A card's face depends on what is wild.
      if (made !== `${next.wild} ${isStill}`) fill(box);
      made = `${next.wild} ${isStill}`;
      view = next;
      const tagged = order.groups().flatMap(({ keys }, index) => [`tag${index}`, ...keys]);
      const items = [...tagged, ...order.loose()].map((key) => ({ key }));
      sync(box, items, ({ key }) => {
        if (key.startsWith("tag"))
          return button("", () => pressTag(groupOf(key)), { class: "tag" });
        const press = isStill ? undefined : () => turn.pick(key);
        return labelElement(cardOf(key), view.wild, { press });
      });
      order.groups().forEach((group, index) => {
        drawTag(elementOf(`tag${index}`), group, index + 1);
        drawCards(group, index + 1);
      });
      drawCards(undefined, 0);
      layOut();
    },
  };
}
