// Cards on the move, by animation and by a finger.
import { all, h } from "./dom.js";

/** @typedef {Pick<Element, "getBoundingClientRect">} Place */

const TIMING = { duration: 320, easing: "cubic-bezier(.2,.7,.2,1)" };
const FRAME_MS = 16;
// In pixels: a card follows the finger after the first, but until the second it is still a tap.
const [SLOP, SLIP] = [8, 16];

const still = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The transform that puts a card lying at `own` in the middle of `other`, and no larger. */
function onto(/** @type {DOMRect} */ own, /** @type {DOMRect} */ other) {
  const x = other.x + other.width / 2 - own.x - own.width / 2;
  const y = other.y + other.height / 2 - own.y - own.height / 2;
  const scale = Math.min(other.width / own.width, other.height / own.height, 2);
  return `translate(${x}px,${y}px) scale(${scale})`;
}

/** A copy of a card that floats above the page. */
function ghostOf(/** @type {HTMLElement} */ card, /** @type {DOMRect} */ { x, y, width }) {
  const ghost = h("span", { class: `${card.className} ghost`, "aria-hidden": true });
  ghost.append(...card.cloneNode(true).childNodes);
  Object.assign(ghost.style, { left: `${x}px`, top: `${y}px` });
  ghost.style.setProperty("--card", `${width}px`);
  return document.body.appendChild(ghost);
}

/** @type {(card: HTMLElement, from: DOMRect, to: Place, delay?: number) => void} */
function send(card, from, to, delay = 0) {
  const ghost = ghostOf(card, from);
  const end = { transform: onto(from, to.getBoundingClientRect()), opacity: 0.3 };
  const flight = ghost.animate([{}, end], { ...TIMING, duration: 420, delay });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/** Where a dragged card was let go, so that it moves on from there. */
const dropped = new WeakMap();

/**
 * Runs `redraw`, and slides each card under `root` from where the card with its `data-key` was.
 * A new card comes out of `from(card)`, and one that has gone flies into `to(card)`.
 * @param {HTMLElement} root
 * @param {() => void} redraw
 * @param {Partial<Record<"from" | "to", (card: HTMLElement) => Place | null | undefined>>} [ends]
 */
export function glide(root, redraw, { from, to } = {}) {
  if (still()) return redraw();
  const cards = () => all(root, ".card[data-key]").filter((card) => card.offsetWidth);
  const before = new Map(
    cards().map((card) => {
      const rect = dropped.get(card) ?? card.getBoundingClientRect();
      return [card.dataset.key, { card, rect }];
    }),
  );
  redraw();
  const after = cards();
  for (const card of after) for (const old of card.getAnimations()) if (old.id) old.cancel();
  const rects = after.map((card) => card.getBoundingClientRect());
  let arrivals = 0;
  after.forEach((card, index) => {
    const old = before.get(card.dataset.key)?.rect;
    before.delete(card.dataset.key);
    const [start, end] = [old ?? from?.(card)?.getBoundingClientRect(), rects[index]];
    if (!start || Math.hypot(start.x - end.x, start.y - end.y) < 1) return;
    const first = { transform: onto(end, start), opacity: old ? 1 : 0, offset: 0 };
    const delay = old ? 0 : 35 * arrivals++;
    card.animate([first], { ...TIMING, id: "glide", delay, fill: "backwards" });
  });
  for (const { card, rect } of before.values()) {
    const target = to?.(card);
    if (target) send(card, rect, target);
  }
}

/**
 * Flies a card that is not on the page, such as a back, from one element to another.
 * @type {(card: HTMLElement, from: Element, to: Element, delay?: number) => void}
 */
export function fly(card, from, to, delay = 0) {
  if (still()) return;
  const { x, y, width, height } = from.getBoundingClientRect();
  send(card, new DOMRect(x + width / 2 - 20, y + height / 2 - 28, 40, 56), to, delay);
}

/**
 * Sends cards to a place, or to its top edge, and holds them there until the server has answered.
 * Call the result then: cards that were not played come back. `glide` carries on from where they are.
 * @type {(cards: HTMLElement[], to: Place, part?: "edge") => (isPlayed: boolean) => void}
 */
export function carry(cards, to, part) {
  const { x, y, width, height } = to.getBoundingClientRect();
  const flights = cards.map((card, index) => {
    const own = card.getBoundingClientRect();
    const step = Math.min(own.width * 0.4, (width - own.width) / cards.length);
    const dx = x + (width - own.width) / 2 + (index - (cards.length - 1) / 2) * step - own.x;
    const dy = y + ((part ? -own.height / 2 : height) - own.height) / 2 - own.y;
    const from = dropped.has(card) ? onto(own, dropped.get(card)) : "none";
    // A tossed card's own turn would bend the way, so it is undone first.
    const turn = Number.parseFloat(getComputedStyle(card).rotate) || 0;
    const transform = [from, `rotate(${-turn}deg) translate(${dx}px,${dy}px)`];
    const held = { transform, zIndex: [3, 3], pointerEvents: ["none", "none"] };
    const timing = { ...TIMING, duration: still() ? 0 : TIMING.duration, id: "carry" };
    const flight = card.animate(held, { ...timing, fill: "forwards" });
    // Or the first frame after the tap would show the card where it was.
    flight.currentTime = FRAME_MS;
    return flight;
  });
  return (isPlayed) => {
    for (const flight of flights) {
      if (isPlayed || still() || flight.playState === "idle") flight.cancel();
      else {
        flight.onfinish = () => flight.cancel();
        flight.reverse();
      }
    }
  };
}

/** Browsers differ on whether a press that has moved ends in a click, and on how soon. */
function ignoreClick() {
  const wait = new AbortController();
  const options = { capture: true, signal: wait.signal };
  addEventListener("click", (click) => click.detail && click.stopPropagation(), options);
  addEventListener("pointerdown", () => wait.abort(), options);
  setTimeout(() => wait.abort(), 400);
}

/**
 * Lets whatever matches `cards` under `root` be dragged onto whatever matches `targets`.
 * The target under the finger has the class `drop-here`. A drag is never also a tap.
 * @param {HTMLElement} root
 * @param {{cards: string, targets: string,
 *   drop: (card: HTMLElement, target: HTMLElement, at: {x: number, y: number}) => void}} options
 */
export function draggable(root, { cards, targets, drop }) {
  root.addEventListener("pointerdown", (down) => {
    const card = /** @type {Element} */ (down.target).closest(cards);
    if (!(card instanceof HTMLElement) || down.button || !down.isPrimary) return;
    const drag = new AbortController();
    /** @type {HTMLElement | undefined} */
    let ghost;
    /** @type {Element | null | undefined} */
    let target;
    let reach = 0;
    /** @type {(type: string, listener: (event: PointerEvent) => void) => void} */
    const on = (type, listener) =>
      addEventListener(type, /** @type {EventListener} */ (listener), { signal: drag.signal });
    const finish = () => {
      drag.abort();
      ghost?.remove();
      card.classList.remove("dragged");
      target?.classList.remove("drop-here");
    };
    on("pointermove", ({ clientX, clientY, isPrimary }) => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      if (!isPrimary) return;
      reach = Math.max(reach, Math.hypot(x, y));
      if (reach < SLOP) return;
      ghost ??= ghostOf(card, card.getBoundingClientRect());
      ghost.style.transform = `translate(${x}px,${y}px) rotate(3deg)`;
      card.classList.add("dragged");
      target?.classList.remove("drop-here");
      target = document.elementFromPoint(clientX, clientY)?.closest(targets);
      target?.classList.add("drop-here");
    });
    on("pointercancel", finish);
    on("pointerup", ({ clientX: x, clientY: y }) => {
      if (ghost) dropped.set(card, ghost.getBoundingClientRect());
      finish();
      if (!ghost) return;
      ignoreClick();
      if (reach < SLIP) card.click();
      else if (target instanceof HTMLElement && card.isConnected) drop(card, target, { x, y });
      dropped.delete(card);
    });
  });
}
