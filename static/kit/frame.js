import { useLook } from "./card-art.js";
import { cardElement } from "./cards.js";
import { all, fill, h } from "./dom.js";
import { refusalReason, t } from "./i18n.js";
import { createLog } from "./log.js";
import { celebrate, placeSpeech, speakAt } from "./moments.js";
import { fly } from "./motion.js";
import { absorbDoubleTap, atTable, toast } from "./notify.js";
import { createPanel } from "./panel.js";
import { createSeats } from "./seats.js";
import { createStep } from "./step.js";
import { useWordsOf } from "./words.js";

/** @import { Json, Look, Moment, Narrate, Step, TableHost, TableState } from "./types.js" */

/**
 * What every game's table has: the seats, the cloth, the log, the hand and the next step.
 * `redraw` is called when a move is sent or answered, and when the table changes size.
 * @param {HTMLElement} root
 * @param {TableHost} host
 * @param {{game: string, look?: Look, narrate?: Narrate, redraw: () => void,
 *   clockwise: boolean | ((state: TableState) => boolean)}} options
 */
export function createFrame(root, host, { game, look, narrate, clockwise, redraw }) {
  /** @type {TableState | undefined} */
  let state;
  let hadFocus = false;
  if (look) useLook(look);
  useWordsOf(game);
  const refresh = () => state && redraw();
  const seats = createSeats(clockwise);
  const panel = createPanel(refresh);
  const log = createLog(panel);
  const step = createStep(panel);
  const middle = h("div", { class: "middle" });
  const hand = h("div", { class: "hand", role: "group", "aria-label": t("table.hand") });
  const near = h("div", { class: "near" }, seats.own, log.latest, step.prompt);
  const parts = [seats.others, middle, near, hand, step.actions];
  const element = h("div", { class: `frame ${game}` }, parts);
  const side = h("div", { class: "side" }, log.element, panel.element);
  const table = h("div", { class: "table scroller" }, element);
  fill(root, h("div", { class: "scene cloth" }, table, side));
  const resizes = new ResizeObserver(() => requestAnimationFrame(refresh));
  resizes.observe(table);
  for (const type of ["keydown", "pointerdown"]) {
    element.addEventListener(type, () => {
      hadFocus = type === "keydown";
    });
  }
  atTable.log = (text) => log.add({ text, tone: "notice" }, true);

  const focusHand = () =>
    (
      all(hand, "button.card[tabindex='0']")[0] ??
      all(hand, "button.card")[0] ??
      step.prompt
    ).focus();

  const frame = {
    element,
    middle,
    hand,
    actions: step.actions,
    log,
    panel,
    refresh,
    seat: seats.at,
    /** @type {Json | null} The move that awaits the host's answer. */
    pending: null,

    /** Whether the player may make a move now. */
    get myTurn() {
      return !frame.pending && !state?.readOnly && !!state?.view.waiting_on.includes(state.seat);
    },

    /** @type {typeof seats.show} Draws the seats, and logs the state's events once. */
    show(next, note, openHand) {
      state = next;
      element.classList.toggle("undealt", !next.view.hand_counts.some(Boolean));
      seats.show(next, note, openHand);
      placeSpeech(element);
      if (narrate) for (const moment of log.follow(next, narrate)) frame.moment(moment);
      element.classList.toggle("my-turn", frame.myTurn);
      element.classList.toggle("read-only", Boolean(next.readOnly) || next.seat === null);
      element.setAttribute("aria-busy", `${frame.pending !== null}`);
      // A played card takes the keyboard's focus with it.
      queueMicrotask(() => {
        const lost = !document.activeElement?.getClientRects().length;
        if (hadFocus && (lost || document.activeElement === document.body)) focusHand();
      });
    },

    /** Draws the prompt and the buttons. Call it last, after the cloth is drawn. */
    step(/** @type {Step} */ next) {
      if (state) step.show(host.vet?.(next, state.view) ?? next, state, frame);
    },

    /** @type {(seat: number, text: string) => void} */
    speak: (seat, text) => speakAt(element, seat, text),

    moment: (/** @type {Moment} */ moment) =>
      celebrate(middle, moment, state?.players[moment.seat ?? -1]),

    /** Sends backs from `stock` round the table `laps` times, from the seat after the dealer. */
    deal(/** @type {Element} */ stock, laps = 3) {
      const count = state?.players.length ?? 0;
      for (let dealt = 0; dealt < count * laps; dealt++) {
        const seat = ((state?.view.dealer ?? 0) + 1 + dealt) % count;
        const to = seat === state?.seat ? hand : seats.at(seat);
        fly(cardElement(null), stock, to, (dealt * 900) / (count * laps));
      }
    },

    /** Makes a move unless one is on its way, and shows a refusal. True if it was played. */
    async send(/** @type {Json} */ move) {
      if (!frame.myTurn) return false;
      absorbDoubleTap();
      const isByKeyboard = Boolean(element.querySelector(":focus-visible"));
      frame.pending = move;
      refresh();
      try {
        await host.send(move);
        if (isByKeyboard && element.contains(document.activeElement)) focusHand();
        return true;
      } catch (error) {
        toast(refusalReason(error));
        return false;
      } finally {
        frame.pending = null;
        refresh();
      }
    },

    /** The answer to one of the game's questions, or null after showing why there is none. */
    ask: (/** @type {Json} */ question) =>
      host.ask(question).catch((error) => {
        toast(refusalReason(error));
        return null;
      }),

    destroy() {
      state = atTable.log = undefined;
      resizes.disconnect();
      panel.close();
      log.clear();
      step.destroy();
      fill(root);
    },
  };
  return frame;
}

/** @typedef {ReturnType<typeof createFrame>} Frame */
