// The prompt and the buttons, drawn from the next step, and the drags that do the same.
import { cardText } from "../../../kit/cards.js";
import { all } from "../../../kit/dom.js";
import { serverPhrase, t } from "../../../kit/i18n.js";
import { draggable } from "../../../kit/motion.js";
import { announce, toast } from "../../../kit/notify.js";
import { recall, remember } from "../../../kit/site.js";
import { verdict } from "../ending.js";

/** @import { Action, Step, TableState } from "../../../kit/types.js" */

/** @type {Record<string, string>} */
const COMING = { draw: "draw", discard: "throw" };

/** @param {import("./play.js").Parts} parts */
export function createControls({ frame, order, offers, turn }) {
  function sort() {
    const by = recall("conquerSort") === "rank" ? "suit" : "rank";
    remember("conquerSort", by);
    turn.rearrange(() => order.sort(by));
    announce(t(`conquer.sort.${by}.done`));
  }

  /** @type {(keys: string[], target: HTMLElement, x: number) => void} */
  function dropInHand(keys, target, x) {
    const { key = "" } = target.dataset;
    const beside = key.startsWith("tag") ? all(frame.hand, `[data-key=${key}] + *`)[0] : target;
    const row = order.rowOf(beside.dataset.key ?? "");
    if (keys.includes(key)) return;
    // A card that is covered shows only its left part, so that is the part to halve.
    const { left, width } = target.getBoundingClientRect();
    const others = row.filter((other) => !keys.includes(other));
    const at = others.indexOf(key);
    const before = at < 0 ? undefined : others[at + Number(x > left + width * 0.4)];
    turn.rearrange(() => order.move(keys, row, before));
  }

  draggable(frame.element, {
    cards: ".hand button.card, .my-turn .heap > .card:not(.buried)",
    targets: ".hand, .hand > *, .trick, [data-move=take]",
    drop(dragged, target, { x }) {
      const { key = "" } = dragged.dataset;
      const heap = dragged.parentElement?.dataset.move;
      const isInHand = frame.hand.contains(target);
      if (heap) {
        if (!isInHand || !turn.isIn("draw")) return;
        if (heap === "take" || heap === "base") turn.take(heap);
        else turn.draw();
      } else if (isInHand) dropInHand(turn.picked.includes(key) ? turn.picked : [key], target, x);
      else if (turn.isIn("draw")) toast(t("conquer.draw_first"));
      else if (!turn.isIn("discard")) return;
      else if (target.dataset.trick) turn.add(key, Number(target.dataset.trick));
      else turn.throw(key);
    },
  });
  frame.element.addEventListener("keydown", ({ key }) => key === "Escape" && turn.rearrange());

  /** @type {(state: TableState) => Action[]} */
  function tools({ hints, unaided }) {
    const undo = { label: t("conquer.undo"), press: () => turn.rearrange(order.undo) };
    const arrange = order.canUndo() ? undo : { label: t("conquer.arrange"), press: turn.arrange };
    const sorter = { id: "sort", label: t("conquer.sort"), press: sort };
    return hints && !unaided ? [sorter, { id: "arrange", ...arrange }] : [sorter];
  }

  /** The button while there is nothing to press: the way to 41, or what a turn will end with. */
  function idle(/** @type {TableState} */ { view, seat }) {
    const { total, needed } = offers.progress();
    const coming = view.waiting_on.includes(seat) && COMING[view.phase];
    if (!total || !needed) return { label: t(`conquer.${coming || "group"}`) };
    const note = t("conquer.toward", { total, needed });
    return { label: t("conquer.lay"), note, progress: Math.min(1, total / needed) };
  }

  /** @type {(state: TableState) => Step} */
  return (state) => {
    const { view, players } = state;
    if (view.phase === "ended") return { prompt: verdict(view.last_round.details, players) };
    const { prompt, label, note, act, aside, gold, params = {} } = turn.step();
    const named = ["card", "other"].map((name) => [name, params[name] && cardText(params[name])]);
    const say = (/** @type {string} */ code) =>
      t(`conquer.${code}`, { ...params, ...Object.fromEntries(named) });
    const told =
      typeof prompt === "string" ? say(`prompt.${prompt}`) : prompt && serverPhrase(prompt);
    const words = frame.pending ? say("prompt.sending") : told;
    if (!view.hand?.length) return { prompt: words };

    const press = act && (() => turn.perform(act));
    const next = label ? { label: say(label), note: note && say(note), press } : idle(state);
    const other = aside && {
      id: "aside",
      label: say(aside.label),
      press: () => turn.perform(aside.act),
    };
    return {
      prompt: words,
      actions: [...tools(state), ...(other ? [other] : []), { id: "next", ...next }],
      primary: gold ?? "next",
      move: (gold === "aside" ? aside?.act : act)?.moves?.[0],
      hint: turn.isIn("look", "monte", "draw", "discard") && turn.hint,
      urgent: view.phase === "monte" && Boolean(aside),
    };
  };
}
