import { fan } from "./cards.js";
import { dial } from "./dial.js";
import { all, h, set } from "./dom.js";
import { avatar } from "./emblems.js";
import { nameOf, points, t } from "./i18n.js";
import { fitName } from "./names.js";

export { avatar };

/** @typedef {import("./types.js").TableState} TableState */

const [MOST_BACKS, MOST_LAYERS] = [7, 7];
// Where the others sit, by how many they are, from the player's left round to their right.
const PLACES = [
  "top",
  "left right",
  "left top right",
  "left top top right",
  "left top top top right",
];

/**
 * The seats round a table. `others` holds the far ones and `own` the one nearest the player.
 * @param {boolean | ((state: TableState) => boolean)} direction Whether play goes clockwise.
 */
export function createSeats(direction) {
  let clockwise = true;
  const others = h("div", { class: "others" });
  const own = h("div", { class: "own" });
  const sides = Object.fromEntries(
    ["left", "top", "right"].map((side) => [side, others.appendChild(h("div", { class: side }))]),
  );
  /** @type {HTMLElement[]} */
  let seats = [];
  let near = -1;

  /** @param {number} count */
  function arrange(count) {
    for (const seat of seats) seat.remove();
    seats = Array.from({ length: count }, (_, seat) =>
      h(
        "div",
        { class: "seat", role: "group", "data-seat": seat },
        h("i"),
        h("bdi", { class: "name" }),
      ),
    );
    own.append(seats[near]);
    others.dataset.count = `${count - 1}`;
    // Clockwise, the next to play is on the player's left.
    PLACES[count - 2].split(" ").forEach((side, index) => {
      sides[side].append(seats[(near + (clockwise ? index + 1 : count - index - 1)) % count]);
    });
  }

  /**
   * @param {TableState} state
   * @param {(seat: number) => import("./dom.js").Child | import("./dom.js").Child[]} [note]
   * @param {(cards: string[]) => HTMLElement} [openHand]
   */
  function show(state, note, openHand = fan) {
    const turning = typeof direction === "function" ? direction(state) : direction;
    const { view, players, hands, clock } = state;
    const nearest = state.seat ?? state.near ?? 0;
    if (seats.length !== players.length || near !== nearest || turning !== clockwise) {
      clockwise = turning;
      near = nearest;
      arrange(players.length);
    }
    // At an open table, points may have been brought from before the match's first round.
    const hasPoints = view.scores.length > 0 || view.totals.some(Boolean);
    players.forEach((player, seat) => {
      const waited = view.waiting_on.includes(seat);
      const absence = player.away ? "away" : player.connected === false && !player.bot && "offline";
      const total = view.totals[seat];
      const held = view.hand_counts[seat];
      const isOpen = hands && seat !== state.seat;
      set(seats[seat], { "aria-label": nameOf(player), "aria-current": waited || null });
      const [portrait, name, ...rest] = seats[seat].children;
      set(name, { title: nameOf(player) });
      const parts = [
        h(
          "span",
          { class: absence ? "portrait absent" : "portrait" },
          avatar(player, seat),
          waited && clock && dial(clock),
          view.dealer === seat && fact("dealer", t("seat.dealer_mark"), t("seat.dealer")),
          hasPoints && fact("total", points(total), t("seat.total", { count: total })),
        ),
        backs(held),
        h(
          "span",
          { class: "facts" },
          absence && h("span", { class: "fact absence" }, t(`seat.${absence}`)),
          player.phone && fact("phone", "", t("seat.phone", { name: nameOf(player.phone) })),
          !absence && player.new && seat !== state.seat && newMark(player),
          note?.(seat),
        ),
        isOpen && openHand(hands[seat]),
      ];
      // A move changes few seats, and what stays on the page need not be laid out and painted again.
      const drawn = [portrait, ...rest];
      parts.forEach((part, at) => {
        if (!part) drawn[at]?.remove();
        else if (!drawn[at]) seats[seat].append(part);
        else if (!drawn[at].isEqualNode(part)) drawn[at].replaceWith(part);
      });
    });
    const names = players.map(nameOf);
    for (const [seat, element] of seats.entries()) fitName(all(element, ".name")[0], seat, names);
  }

  const at = (/** @type {number} */ seat) => seats[seat];
  return { others, own, show, at };
}

/**
 * A small figure on a seat, with what it means in words. Its `kind` is its class.
 * @type {(kind: string, figure: string | number, meaning: string) => HTMLElement}
 */
export const fact = (kind, figure, meaning) =>
  h("span", { class: `fact ${kind}`, role: "img", "aria-label": meaning, title: meaning }, figure);

const newMark = (/** @type {import("./types.js").Player} */ player) =>
  fact("new", t("seat.new"), t("seat.new.means", { name: nameOf(player) }));

/** A hand seen from behind, with its size on it. */
function backs(/** @type {number} */ count) {
  const shown = Math.min(count, MOST_BACKS);
  const cards = Array.from({ length: shown }, (_, index) => {
    const back = h("i", { class: "back" });
    back.style.rotate = `${(index - (shown - 1) / 2) * Math.min(14, 48 / shown)}deg`;
    return back;
  });
  const size = fact("held", count, t("seat.held", { count }));
  return h("span", { class: count ? "backs" : "backs empty" }, cards, size);
}

/** @type {(count: number, meaning: string) => HTMLElement} A pile of won cards, which grows. */
export function wonPile(count, meaning) {
  const pile = fact("won-pile", count, meaning);
  pile.style.setProperty("--layers", `${Math.min(Math.ceil(count / 4), MOST_LAYERS)}`);
  return pile;
}
