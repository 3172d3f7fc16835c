// The dialogs in which a player settles what a press left open. Loaded when first needed.
import { cardText } from "../../../kit/cards.js";
import { button, h } from "../../../kit/dom.js";
import { serverPhrase, t } from "../../../kit/i18n.js";
import { absorbDoubleTap, dialog, warn } from "../../../kit/notify.js";
import { cardOf, trickFan } from "../cards.js";

/** @import { Json } from "../../../kit/types.js" */
/** @import { Group, Order } from "./order.js" */

const sorted = (/** @type {Json | undefined} */ trick) => `${[...(trick?.cards ?? [])].sort()}`;

/**
 * Opens a dialog of choices, and gives the value of the one that is pressed.
 * @template Value
 * @param {string} title
 * @param {{value: Value, label: (Node | string)[], current?: boolean}[]} choices
 * @param {Node[]} [above]
 * @returns {Promise<Value | undefined>}
 */
function choose(title, choices, above = []) {
  return new Promise((resolve) => {
    const buttons = choices.map(({ value, label, current }) => {
      const press = () => {
        resolve(value);
        box.close();
        absorbDoubleTap();
      };
      return button(label, press, { "aria-pressed": current });
    });
    const box = dialog(title, above, buttons);
    box.classList.add("conquer-choice");
    box.addEventListener("close", () => resolve(undefined));
  });
}

/** @type {(move: Json, warning: string) => Promise<boolean>} */
export function meansIt({ type, card }, warning) {
  const [question, why, yes] =
    type === "discard"
      ? [`throw_${warning}`, `${warning}_warning`, "throw_it"]
      : ["risk_win", "risk_warning", "play_it"];
  const detail = h("p", {}, t(`conquer.${why}`, { card: card ? cardText(card) : "" }));
  return warn(t(`conquer.${question}`), t(`conquer.${yes}`), detail);
}

/** @type {(moves: Json[], view: Json) => Promise<Json | undefined>} Additions and swaps. */
export function choosePlace(moves, { tricks, wild }) {
  const choices = moves.map((move) => {
    const { kind, cards } = tricks[move.trick];
    const card = cardText(move.wild ?? move.card.slice(-2));
    if (move.type === "swap") {
      const label = [trickFan({ kind, cards }, wild), t("conquer.swap_for", { card })];
      return { value: move, label };
    }
    const grown = move.end === "low" ? [move.card, ...cards] : [...cards, move.card];
    const where = t(`conquer.end.${move.end ?? "set"}`, { card });
    return { value: move, label: [trickFan({ kind, cards: grown }, wild), where] };
  });
  return choose(t("conquer.which_place"), choices);
}

/**
 * Offers the readings of a group, keeping it back and taking it apart.
 * @type {(group: Group, told: Json | undefined, order: Order, wild: string[]) => Promise<void>}
 */
export async function reviewGroup(group, told, order, wild) {
  /** @type {{value: () => unknown, label: (Node | string)[], current?: boolean}[]} */
  const choices = (told?.readings ?? []).map((/** @type {Json} */ reading) => ({
    value() {
      Object.assign(group, { reading: reading.cards.join(), kept: false });
      order.tidy(group, reading.cards);
    },
    label: [trickFan(reading, wild), t(`conquer.worth.${reading.kind}`, reading)],
    current: reading.kind === told?.kind && sorted(reading) === sorted(told) && !group.kept,
  }));
  const isTrick = choices.length > 0;
  const keep = () => Object.assign(group, { kept: true });
  if (isTrick)
    choices.push({ value: keep, label: [t("conquer.keep_back")], current: !!group.kept });
  choices.push({ value: () => order.ungroup(group.keys), label: [t("conquer.take_apart")] });
  const why = told?.kind === "pair" ? t("conquer.pair_help") : t("conquer.no_trick_yet");
  const about = [
    trickFan({ cards: group.keys.map(cardOf) }, wild),
    h("p", {}, told?.refusal ? serverPhrase(told.refusal) : why),
  ];
  const keys = `${group.keys}`;
  const title = t(isTrick ? "conquer.staged" : "conquer.group");
  const chosen = await choose(title, choices, isTrick ? [] : about);
  // A stand-in may have played some of these cards meanwhile.
  if (order.groups().includes(group) && `${group.keys}` === keys) chosen?.();
  order.save();
}
