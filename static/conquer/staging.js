// Questions for the server and for the player, and the tricks that their answers stage.
import { button, h } from "../kit/dom.js";
import { serverPhrase, t } from "../kit/i18n.js";
import { absorbDoubleTap, dialog } from "../kit/notify.js";
import { cardOf, trickFan } from "./cards.js";

/** @import { Json, TableHost } from "../kit/types.js" */
/** @import { Group, Order } from "./order.js" */

// Smaller groups are not worth a question.
export const ASK_FROM = 3;

/**
 * The server's answers, each asked for once while it holds, so that a second look costs no wait.
 * @param {TableHost} host
 * @param {() => void} redraw
 */
export function createAnswers(host, redraw) {
  /** @type {Map<string, {coming: Promise<Json | undefined>, answer?: Json, failed?: boolean}>} */
  const asked = new Map();
  let subject = "";

  function ask(/** @type {Json} */ question) {
    const text = JSON.stringify(question);
    let entry = asked.get(text);
    if (!entry && subject) {
      const settle = (/** @type {Json | undefined} */ answer) => {
        Object.assign(entry ?? {}, { answer, failed: !answer });
        if (answer && asked.get(text) === entry) redraw();
        return answer;
      };
      entry = { coming: host.ask(question).then(settle, () => settle(undefined)) };
      asked.set(text, entry);
    }
    return entry;
  }

  return {
    /** The answer if it has come. If not, the table is redrawn when it does. */
    now: (/** @type {Json} */ question) => ask(question)?.answer,
    soon: async (/** @type {Json} */ question) => ask(question)?.coming,
    subject: () => subject,

    /** Names all that the answers depend on. While that is empty, nothing is asked. */
    about(/** @type {string} */ next) {
      for (const [text, { failed }] of asked) if (failed || next !== subject) asked.delete(text);
      subject = next;
    },
  };
}

/**
 * Opens a dialog of choices, and gives the value of the one that is pressed.
 * @template Value
 * @param {string} title
 * @param {{value: Value, label: (Node | string)[], current?: boolean}[]} choices
 * @param {Node[]} [above]
 * @returns {Promise<Value | undefined>}
 */
export function choose(title, choices, above = []) {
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

/**
 * The groups in the hand that are tricks. They are staged: Lay puts them down together.
 * @param {Order} order
 * @param {TableHost} host
 * @param {() => void} redraw
 */
export function createStaging(order, host, redraw) {
  const answers = createAnswers(host, redraw);
  /** @type {(group: Group) => Json} */
  const question = ({ keys }) => ({ what: "worth", tricks: [keys.map(cardOf).sort()] });
  /** @type {(group: Group) => Json | undefined} */
  const answerFor = (group) =>
    group.keys.length < ASK_FROM ? undefined : answers.now(question(group));

  /** @type {(group: Group) => Json | undefined} The trick that a group is, once that is known. */
  function trickOf(group) {
    /** @type {Json[]} */
    const readings = answerFor(group)?.tricks[0].readings ?? [];
    return readings.find(({ cards }) => cards.join() === group.reading) ?? readings[0];
  }

  function whyNot(/** @type {Group} */ group) {
    const refusal = answerFor(group)?.tricks[0].refusal;
    return refusal ? serverPhrase(refusal) : t("conquer.no_trick_yet");
  }

  return {
    trickOf,
    whyNot,
    about: answers.about,
    /** What to write under a group that is not known to be a trick. */
    doubt: (/** @type {Group} */ group) =>
      answerFor(group) ? t("conquer.no_trick") : group.keys.length < ASK_FROM ? "" : "…",
    settled: () =>
      Promise.all(order.groups().map((g) => g.keys.length < ASK_FROM || answers.soon(question(g)))),

    /** What Lay would put down. */
    staged(among = order.groups()) {
      const groups = among.filter((group) => !group.kept && trickOf(group));
      const tricks = /** @type {Json[]} */ (groups.map(trickOf));
      const total = tricks.reduce((sum, { value }) => sum + value, 0);
      const needed = groups[0] ? answerFor(groups[0])?.needed : 0;
      return {
        keys: groups.flatMap(({ keys }) => keys),
        tricks: tricks.map(({ cards }) => cards),
        total,
        needed,
        isEnough: total > 0 && total >= needed,
      };
    },

    /** Offers the choices for one group. */
    async review(/** @type {Group} */ group, /** @type {string[]} */ wild) {
      const [trick, told] = [trickOf(group), answerFor(group)?.tricks[0]];
      /** @type {{value: () => unknown, label: (Node | string)[], current?: boolean}[]} */
      const choices = (told?.readings ?? []).map((/** @type {Json} */ reading) => ({
        value: () => Object.assign(group, { reading: reading.cards.join(), kept: false }),
        label: [trickFan(reading, wild), t(`conquer.worth.${reading.kind}`, reading)],
        current: reading === trick && !group.kept,
      }));
      const keep = () => Object.assign(group, { kept: true });
      if (trick)
        choices.push({ value: keep, label: [t("conquer.keep_back")], current: !!group.kept });
      const apart = () => order.groups().includes(group) && order.ungroup(group.keys);
      choices.push({ value: apart, label: [t("conquer.take_apart")] });
      const why = h("p", {}, whyNot(group));
      const title = t(trick ? "conquer.staged" : "conquer.group");
      const cards = trickFan({ cards: group.keys.map(cardOf) }, wild);
      (await choose(title, choices, trick ? [] : [cards, why]))?.();
      order.save();
    },
  };
}

/** @typedef {ReturnType<typeof createStaging>} Staging */
