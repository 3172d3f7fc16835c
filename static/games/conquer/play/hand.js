import { cardText } from "../../../kit/cards.js";
import { all, arrowKeys, button, fill, set, sync } from "../../../kit/dom.js";
import { t } from "../../../kit/i18n.js";
import { announce } from "../../../kit/notify.js";
import { cardOf, labelElement, labelName } from "../cards.js";
import { spotsFor } from "./spacing.js";

/** @import { Json } from "../../../kit/types.js" */
/** @import { Group } from "./order.js" */

/**
 * The cards in hand, on one line or two, with a tag under each group.
 * @param {import("./play.js").Parts} parts
 */
export function createHand({ frame, order, offers, turn }) {
  const box = frame.hand;
  /** @type {Json} */
  let view;
  let made = "";
  const elementOf = (/** @type {string} */ key) => all(box, `[data-key="${key}"]`)[0];
  const groupOf = (/** @type {string} */ tag) => order.groups()[Number(tag.slice(3))];

  /** A protected card that goes out as the last throw is not marked. */
  const isProtected = (/** @type {string} */ card) =>
    (card === view.barred || Boolean(view.protected?.[card])) && !offers.now()?.cards[card]?.out;

  arrowKeys(box).addEventListener("keydown", (event) => {
    const key = /** @type {HTMLElement} */ (event.target).dataset.key ?? "";
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || !event.shiftKey || !order.keys().includes(key)) return;
    event.preventDefault();
    turn.rearrange(() => order.nudge(key, step));
    const place = order.keys().indexOf(key) + 1;
    announce(t("conquer.moved", { card: `${elementOf(key).getAttribute("aria-label")}`, place }));
  });

  /** @type {(element: HTMLElement, group: Group, number: number) => void} */
  function drawTag(element, group, number) {
    const told = offers.readingOf(group);
    const joined = offers.now()?.take?.joins;
    const isJoined = joined?.group === number - 1;
    const trick = isJoined ? joined : told?.value ? told : undefined;
    const plain = !told ? "asked" : told.kind === "pair" ? "pair" : "open";
    const kind = isJoined ? "joined" : !trick ? plain : group.kept ? "kept" : "staged";
    const card = isJoined ? cardText(view.discard) : "";
    const meaning = trick ? t(`conquer.worth.${trick.kind}`, trick) : t("conquer.no_trick");
    // Replacing the words under a finger would lose its tap.
    const isBare = kind === "open" && group.keys.length < 3;
    const text = isBare || !told ? "…" : t(`conquer.tag.${kind}`, { value: trick?.value, card });
    if (element.textContent !== text) fill(element, text);
    set(element, {
      "aria-label": t(`conquer.tag.${told ? kind : "open"}.label`, { number, meaning, card }),
      "data-takes": turn.picked.length > 0,
      class: `tag ${kind}`,
    });
  }

  /** @type {(group: Group | undefined, number: number) => void} Undefined for the loose cards. */
  function drawCards(group, number) {
    /** @type {string[]} */
    const pins = [...((group && offers.readingOf(group)?.cards) ?? [])];
    for (const key of group?.keys ?? order.loose()) {
      const element = elementOf(key);
      const at = pins.findIndex((label) => cardOf(label) === cardOf(key));
      const label = at < 0 ? cardOf(key) : pins.splice(at, 1)[0];
      const isNew = key === order.newest(view.drawn);
      let card = labelName(label, view.wild);
      if (isNew) card = t("conquer.card.drawn", { card });
      if (group) card = t("conquer.card.grouped", { card, number });
      const isBarred = element.matches("button") && isProtected(cardOf(key));
      if (isBarred) card = t("conquer.card.protected", { card });
      element.classList.toggle("protected", isBarred);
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

  /** Places the cards, and takes only the height that they need. */
  function layOut(/** @type {boolean} */ mayWrap) {
    const keys = order.keys();
    const width = keys[0] && elementOf(keys[0]).offsetWidth;
    if (!width) return;
    const isTall = getComputedStyle(box).getPropertyValue("--most-lines").trim() === "2";
    const space = { width, room: box.clientWidth, mayWrap: mayWrap && isTall };
    const { spots, lines } = spotsFor(order.rows(), space);
    box.style.setProperty("--lines", `${lines}`);
    for (const key of keys) put(elementOf(key), spots[key]);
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
    layOut,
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
          return button("", () => turn.pressTag(groupOf(key)), { class: "tag" });
        const press = isStill ? undefined : () => turn.pick(key);
        return labelElement(cardOf(key), view.wild, { press });
      });
      order.groups().forEach((group, index) => {
        drawTag(elementOf(`tag${index}`), group, index + 1);
        drawCards(group, index + 1);
      });
      drawCards(undefined, 0);
    },
  };
}
