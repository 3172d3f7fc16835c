// Draws the next step: the prompt and the buttons, and both again above whatever hides them.
import { fan } from "./cards.js";
import { dial } from "./dial.js";
import { all, busy, button, enable, fill, h, icon, set, sync } from "./dom.js";
import { t, waitingLine } from "./i18n.js";
import { marked } from "./names.js";
import { announce, atTable, isAnsweringTap, raiseDecision } from "./notify.js";
import { explained } from "./words.js";

/** @import { Action, Json, Step, TableState } from "./types.js" */

const BULB = "M9.5 18h5M10.5 21h3M9.5 15C9.5 13 6 12 6 8.5a6 5.7 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z";

// Longer than it takes to decide on a tap and make it.
const SETTLE_MS = 600;

/** @type {WeakMap<Element, Action>} What each button does now. */
const drawn = new WeakMap();

/** @type {(row: HTMLElement, actions: Action[]) => boolean} Whether a tap would now miss its aim. */
function changesPlaces(row, actions) {
  const before = all(row, ":scope > *").flatMap((element) => drawn.get(element) ?? []);
  if (!before.length || isAnsweringTap()) return false;
  if (`${before.map(({ id }) => id)}` !== `${actions.map(({ id }) => id)}`) return true;
  return before.some(
    ({ label, press }, at) => press && actions[at].press && label !== actions[at].label,
  );
}

/** @type {(row: HTMLElement, actions: Action[], primary?: string) => void} */
function drawActions(row, actions, primary) {
  if (changesPlaces(row, actions)) row.animate({ pointerEvents: ["none", "none"] }, SETTLE_MS);
  const create = () => {
    /** @type {HTMLElement} */
    const element = button([], () => busy(element, drawn.get(element)?.press || (() => {})));
    return element;
  };
  const items = actions.map((action) => ({ ...action, key: action.id }));
  sync(row, items, create, (element, action) => {
    const { id, label, note = action.icon && label, progress, press } = action;
    const before = drawn.get(element);
    drawn.set(element, action);
    // Replacing the words under a finger would lose its tap.
    if (before?.label !== label || before.note !== action.note) {
      fill(
        element,
        action.icon ? icon(action.icon) : label,
        note ? [" ", h("small", {}, note)] : [],
      );
    }
    set(element, { "data-move": id, "data-toward": progress });
    element.classList.toggle("narrow", Boolean(action.icon));
    element.style.setProperty("--toward", `${100 * (progress ?? 0)}%`);
    element.classList.toggle("primary", id === primary && Boolean(press));
    enable(element, Boolean(press));
  });
}

function waitingFor(/** @type {TableState} */ { view, players, goesOn, paused }) {
  if (view.phase === "over") return goesOn ? "" : t("table.over");
  if (paused) return "";
  /** @type {number[]} */
  const seats = view.waiting_on;
  return waitingLine(seats.map((seat) => players[seat]));
}

/** @param {import("./panel.js").Panel} panel */
export function createStep(panel) {
  const prompt = h("p", { class: "prompt", tabindex: -1 });
  const actions = h("div", { class: "actions" });
  /** The copies of a decision for the top dialog and for the panel. */
  const [above, beside] = [0, 1].map(() => {
    const [words, cards, row] = [h("p"), h("span"), h("div", { class: "actions" })];
    const time = h("span");
    const element = h("div", { class: "decision cloth" }, time, words, cards, row);
    return { element, time, words, cards, row };
  });
  let wasUrgent = false;

  function back() {
    for (const box of document.querySelectorAll("dialog")) box.close();
    panel.close();
    prompt.focus();
  }

  /** @type {(text: string | undefined, state: TableState, myTurn: boolean) => void} */
  function say(text, state, myTurn) {
    const words = text ?? waitingFor(state);
    if (words === prompt.textContent) return;
    fill(prompt, explained(marked(words, state.players)));
    if (myTurn) announce(words);
  }

  /** @type {(copy: typeof above, step: Step, state: TableState) => void} */
  function drawDecision({ time, words, cards, row }, { urgent, actions = [], primary }, state) {
    fill(time, state.clock && dial(state.clock));
    fill(words, marked(prompt.textContent ?? "", state.players));
    fill(cards, Array.isArray(urgent) && fan(urgent));
    if (urgent) drawActions(row, actions, primary);
    else drawActions(row, [{ id: "back", label: t("table.back"), press: back }]);
  }

  /**
   * @param {Step} step
   * @param {TableState} state
   * @param {{element: HTMLElement, myTurn: boolean, pending: Json | null}} frame
   */
  function show(step, state, { element, myTurn, pending }) {
    say(step.prompt, state, myTurn);
    const hint = { id: "hint", label: t("table.hint"), icon: BULB, press: step.hint };
    const offered = [
      ...(state.hints && !state.unaided && "hint" in step ? [hint] : []),
      ...(step.actions ?? []),
    ];
    const primary = state.unaided ? undefined : step.primary;
    drawActions(actions, offered, primary);
    for (const one of all(element, "[data-move]")) {
      const { move } = one.dataset;
      if (!actions.contains(one)) one.classList.toggle("primary", myTurn && move === primary);
      one.classList.toggle("pending", move === pending?.type);
    }

    for (const copy of [above, beside]) if (myTurn) drawDecision(copy, step, state);
    const isUrgent = myTurn && Boolean(step.urgent);
    atTable.decision = isUrgent || (myTurn && state.clock) ? above.element : undefined;
    if (!atTable.decision) above.element.remove();
    raiseDecision();
    if (!myTurn || panel.element.hidden || prompt.offsetParent) beside.element.remove();
    else if (!beside.element.isConnected) panel.element.prepend(beside.element);
    // A few seconds are too few to Tab to the answer.
    if (isUrgent && !wasUrgent && element.querySelector(":focus-visible")) {
      all(actions, ".primary")[0]?.focus();
    }
    wasUrgent = isUrgent;
  }

  function destroy() {
    above.element.remove();
    atTable.decision = undefined;
  }

  return { prompt, actions, show, destroy };
}
