// Between the cut and the first turn: the call of the new joker, and monte.
import { cardElement } from "../kit/cards.js";
import { all, button, enable, fill, h } from "../kit/dom.js";
import { nameOf, t } from "../kit/words.js";
import { faceName, trickFan } from "./cards.js";

/** @import { Frame } from "../kit/frame.js" */
/** @import { Json, TableState } from "../kit/types.js" */

export function createDeal(/** @type {Frame} */ frame) {
  const element = h("div", { class: "before-play" });
  const votes = h("ul", { class: "votes" });
  let drawn = "";

  /** @type {(move: Json, label: (Node | string)[]) => HTMLElement} */
  const offer = (move, label) =>
    button(label, () => frame.send(move), { "data-offers": JSON.stringify(move) });

  function call(/** @type {Json} */ { cut_card, calls }) {
    const offers = calls.map((/** @type {Json} */ { move, wild }) =>
      offer(move, [
        h("b", {}, t(`conquer.call.${move.call}`)),
        Object.assign(trickFan({ cards: wild }, wild), { ariaHidden: "true" }),
        ...wild.map((/** @type {string} */ card) => h("small", {}, ` ${faceName(card)}`)),
      ]),
    );
    const words = h("p", {}, t("conquer.cut_card", { card: faceName(cut_card) }));
    return [
      h("div", { class: "cut-card" }, cardElement(cut_card), words),
      h("div", { class: "calls" }, offers),
    ];
  }

  /** A new deal is on the left and playing on is on the right, even if a monte comes mid-tap. */
  function monte(/** @type {TableState} */ { view, players }) {
    const name = view.monte && nameOf(players[view.monte.caller]);
    const offers = view.monte
      ? [true, false].map((agree) => offer({ type: "vote", agree }, [t(`conquer.vote.${agree}`)]))
      : ["monte", "keep"].map((type) => offer({ type }, [t(`conquer.${type}`)]));
    offers[1].classList.toggle("primary", !view.monte);
    const words = view.monte ? h("b", {}, t("conquer.monte_called", { name })) : t("conquer.look");
    return [h("p", {}, words), votes, h("div", { class: "row even answers" }, offers)];
  }

  /** @type {(view: Json, seat: number) => string} */
  function stance({ monte, waiting_on }, seat) {
    if (waiting_on.includes(seat)) return "waiting";
    return !monte ? "kept" : monte.caller === seat ? "called" : "agreed";
  }

  return {
    element,
    /** @type {(state: TableState, hinted?: Json) => void} */
    show(state, hinted) {
      const { view, players } = state;
      const subject = JSON.stringify([view.calls, view.monte?.caller, players.map(nameOf)]);
      if (subject !== drawn) fill(element, view.calls ? call(view) : monte(state));
      drawn = subject;
      element.classList.toggle("answered", !view.waiting_on.includes(state.seat));
      for (const choice of all(element, "[data-offers]")) {
        const is = (/** @type {unknown} */ move) => choice.dataset.offers === JSON.stringify(move);
        enable(choice, frame.myTurn);
        choice.classList.toggle("hinted", is(hinted) || is(frame.pending));
      }
      const vote = (/** @type {string} */ how, /** @type {string} */ name) =>
        h("li", { class: how }, h("bdi", {}, name), " ", t(`conquer.stance.${how}`));
      fill(
        votes,
        players.map((player, seat) => vote(stance(view, seat), nameOf(player))),
      );
    },
  };
}
