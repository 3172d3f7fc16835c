// The cloth between the cut and the first turn: the call of the new joker, and monte.
import { cardElement } from "../../kit/cards.js";
import { all, button, enable, fill, h } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";
import { avatar } from "../../kit/seats.js";
import { faceName, labelNames, trickFan } from "./cards.js";

/** @import { Frame } from "../../kit/frame.js" */
/** @import { Json, TableState } from "../../kit/types.js" */

/** @type {(view: Json, seat: number) => string} */
function stance({ monte, waiting_on }, seat) {
  if (waiting_on.includes(seat)) return "waiting";
  return !monte ? "kept" : monte.caller === seat ? "called" : "agreed";
}

export function createBeforePlay(/** @type {Frame} */ frame) {
  const element = h("div", { class: "before-play scroller" });
  let drawn = "";

  /** In a blind call nobody knows the cards yet, so each call is told in words. */
  function call(/** @type {TableState} */ { view: { cut_card, calls }, rules }) {
    const offers = calls.map((/** @type {Json} */ { move, wild }) => {
      const suits = ["up", "down"].includes(move.call) ? `.${rules.call_suits}` : "";
      const meaning = wild?.length
        ? [
            trickFan({ cards: wild }, wild, true),
            h("small", { class: "unseen" }, labelNames(wild, [])),
          ]
        : [h("small", {}, t(`conquer.blind.${move.call}${suits}`))];
      const label = [h("b", {}, t(`conquer.call.${move.call}`)), " ", ...meaning];
      return button(label, () => frame.send(move), { "data-call": JSON.stringify(move) });
    });
    const sentence = cut_card
      ? t("conquer.cut_card", { card: faceName(cut_card) })
      : t("conquer.cut_blind");
    return [
      h("div", { class: "cut-card" }, cardElement(cut_card), h("p", {}, sentence)),
      h("div", { class: "calls" }, offers),
    ];
  }

  function monte(/** @type {TableState} */ { view, players }) {
    const votes = players.map((player, seat) => {
      const [how, name] = [stance(view, seat), nameOf(player)];
      const label = t(`conquer.vote_of.${how}`, { name });
      const words = h("span", { "aria-hidden": true }, t(`conquer.stance.${how}`));
      const spoken = h("span", { class: "unseen" }, label);
      return h("li", { class: how, title: label }, avatar(player, seat), words, spoken);
    });
    const sentence = view.monte
      ? h("b", {}, t("conquer.monte_called", { name: nameOf(players[view.monte.caller]) }))
      : t("conquer.look");
    return [h("p", {}, sentence), h("ul", { class: "votes" }, votes)];
  }

  return {
    element,
    show(/** @type {TableState} */ state) {
      const { view, players } = state;
      const subject = JSON.stringify([
        view.calls,
        view.cut_card,
        view.monte,
        view.waiting_on,
        players,
      ]);
      if (subject !== drawn) fill(element, view.calls ? call(state) : monte(state));
      drawn = subject;
      element.classList.toggle("voting", !view.calls);
      for (const choice of all(element, "[data-call]")) {
        enable(choice, frame.myTurn);
        choice.classList.toggle("chosen", choice.dataset.call === JSON.stringify(frame.pending));
      }
    },
  };
}
