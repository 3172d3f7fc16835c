import { button, enable, fill, h } from "./dom.js";
import { list, nameOf, refusalReason, t } from "./i18n.js";
import { absorbDoubleTap, announce, toast } from "./notify.js";
import { createSeats } from "./seats.js";

/** @import { Json, TableHost, TableState } from "./types.js" */

/**
 * What every game's table has: the seats, the cloth, a prompt, the hand and the buttons.
 * `redraw` is called when a move is sent or answered, and when the table changes size.
 * @param {HTMLElement} root
 * @param {TableHost} host
 * @param {{game: string, clockwise: boolean, redraw: () => void}} options
 */
export function createFrame(root, host, { game, clockwise, redraw }) {
  const seats = createSeats(clockwise);
  const middle = h("div", { class: "middle" });
  const line = h("p", { class: "prompt", tabindex: -1 });
  const hand = h("div", { class: "hand", role: "group", "aria-label": t("table.hand") });
  const actions = h("div", { class: "actions" });
  const near = h("div", { class: "near" }, seats.own, line);
  const element = h("div", { class: `frame ${game}` }, seats.others, middle, near, hand, actions);
  fill(root, h("div", { class: "table cloth" }, element));
  /** @type {TableState | undefined} */
  let state;
  let hadFocus = false;
  const refresh = () => state && redraw();
  const resizes = new ResizeObserver(() => requestAnimationFrame(refresh));
  resizes.observe(root);
  element.addEventListener("keydown", () => {
    hadFocus = true;
  });

  const frame = {
    element,
    middle,
    hand,
    actions,
    seat: seats.at,
    /** @type {Json | null} The move that awaits the host's answer. */
    pending: null,

    /** Whether the player may make a move now. */
    get myTurn() {
      return !frame.pending && !state?.readOnly && !!state?.view.waiting_on.includes(state.seat);
    },

    /** @type {typeof seats.show} Draws the seats, each with the game's own `note`. */
    show(next, note) {
      state = next;
      seats.show(next, note);
      element.classList.toggle("my-turn", frame.myTurn);
      element.classList.toggle("read-only", Boolean(next.readOnly) || next.seat === null);
      element.setAttribute("aria-busy", `${frame.pending !== null}`);
      // A played card takes the keyboard's focus with it. The prompt is one Tab from the hand.
      queueMicrotask(() => {
        const lost = !document.activeElement?.getClientRects().length;
        if (hadFocus && (lost || document.activeElement === document.body)) line.focus();
      });
    },

    /** Says what the player can do now. With no text, says who is awaited. */
    prompt(text = waitingFor(state)) {
      if (text === line.textContent) return;
      line.textContent = text;
      if (frame.myTurn) announce(text);
    },

    /** Makes a move unless one is on its way, and shows a refusal. True if it was played. */
    async send(/** @type {Json} */ move) {
      if (!frame.myTurn) return false;
      absorbDoubleTap();
      document.querySelector(".toast")?.remove();
      frame.pending = move;
      refresh();
      try {
        await host.send(move);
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
      state = undefined;
      resizes.disconnect();
      seats.destroy();
      fill(root);
    },
  };
  return frame;
}

/** @typedef {ReturnType<typeof createFrame>} Frame */

function waitingFor(/** @type {TableState | undefined} */ state) {
  if (!state || state.view.phase === "over") return t("table.over");
  /** @type {number[]} */
  const seats = state.view.waiting_on;
  return t("table.waiting", { names: list(seats.map((seat) => nameOf(state.players[seat]))) });
}

/**
 * The pack, spread out to be cut by sliding a finger along it or with the arrow keys.
 * @param {Frame} frame
 */
export function createCut(frame) {
  const SHOWN = 24;
  const backs = Array.from({ length: SHOWN }, () => h("span", { class: "card back" }));
  const slider = h("input", { type: "range", min: 1, "aria-label": t("cut.where"), oninput: part });
  const cut = () => frame.send({ type: "cut", at: slider.valueAsNumber });
  const confirm = button(t("cut.cut"), cut, { class: "button primary" });
  const seal = h("p", { class: "seal" });
  const pack = h("div", { class: "pack" }, backs, slider);
  // The finger is followed here, because some phones move a slider only by its thumb.
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
    pack.addEventListener(type, ({ clientX, pointerId, button: which }) => {
      if (!frame.myTurn || which > 0) return;
      if (type === "pointerdown") pack.setPointerCapture(pointerId);
      const { x, width } = pack.getBoundingClientRect();
      slider.valueAsNumber = Math.round((Number(slider.max) * (clientX - x)) / width);
      part();
      if (type === "pointerup" && pack.hasPointerCapture(pointerId)) setTimeout(cut);
    });
  }
  slider.addEventListener("keydown", (event) => event.key === "Enter" && cut());

  function part() {
    const at = (SHOWN * slider.valueAsNumber) / (Number(slider.max) + 1);
    for (const [index, back] of backs.entries()) {
      back.classList.toggle("lifted", !slider.disabled && index >= at);
    }
  }

  return {
    element: h("div", { class: "cut" }, pack, confirm, seal),
    /** @type {(state: TableState, packSize: number) => void} */
    show({ view }, packSize) {
      if (slider.max !== `${packSize - 1}`) {
        slider.max = `${packSize - 1}`;
        slider.valueAsNumber = packSize >> 1;
      }
      slider.disabled = !frame.myTurn;
      enable(confirm, frame.myTurn);
      seal.textContent = view.seed_hash && t("cut.seal", { hash: view.seed_hash.slice(0, 12) });
      seal.title = view.seed_hash ?? "";
      part();
    },
  };
}
