import { fan } from "./cards.js";
import { all, fill, h, icon, set } from "./dom.js";
import { nameOf, points, t } from "./i18n.js";

/** @typedef {import("./types.js").TableState} TableState */

const BOT = "M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2 13v3M22 13v3";
// Where the others sit, by how many they are, from the player's left round to their right.
const PLACES = [
  "top",
  "left right",
  "left top right",
  "left top top right",
  "left top top top right",
];

/** A player's initial in a disc, or a bot's face. */
export function avatar(/** @type {import("./types.js").Player} */ player, seat = 0) {
  const initial = [...nameOf(player)][0].toUpperCase();
  const look = { class: "avatar", "data-dye": seat % 5, "aria-hidden": true };
  return h("span", look, player.bot ? icon(BOT) : initial);
}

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
  /** @type {TableState["clock"]} */
  let clock;

  /** @param {number} count */
  function arrange(count) {
    for (const seat of seats) seat.remove();
    seats = Array.from({ length: count }, (_, seat) =>
      h("div", { class: "seat", role: "group", "data-seat": seat }),
    );
    own.append(seats[near]);
    others.dataset.count = `${count - 1}`;
    // Clockwise, the next to play is on the player's left.
    PLACES[count - 2].split(" ").forEach((side, index) => {
      sides[side].append(seats[(near + (clockwise ? index + 1 : count - index - 1)) % count]);
    });
  }

  function tick() {
    const left = clock ? Math.max(0, clock.endsAt - performance.now()) : 0;
    for (const dial of all(document, ".clock")) {
      const count = Math.ceil(left / 1000);
      dial.textContent =
        count < 100 ? `${count}` : t("seat.minutes", { count: Math.round(count / 60) });
      dial.classList.toggle("low", left < 10_000);
      dial.style.setProperty("--left", `${(100 * left) / (clock?.total ?? 1)}%`);
    }
  }
  const ticker = setInterval(tick, 500);

  /**
   * @param {TableState} state
   * @param {(seat: number) => import("./dom.js").Child | import("./dom.js").Child[]} [note]
   * @param {(cards: string[]) => HTMLElement} [openHand]
   */
  function show(state, note, openHand = fan) {
    const turning = typeof direction === "function" ? direction(state) : direction;
    const { view, players, hands } = state;
    if (seats.length !== players.length || near !== (state.seat ?? 0) || turning !== clockwise) {
      clockwise = turning;
      near = state.seat ?? 0;
      arrange(players.length);
    }
    clock = state.clock;
    players.forEach((player, seat) => {
      const waited = view.waiting_on.includes(seat);
      const absence = player.away ? "away" : player.connected === false && !player.bot && "offline";
      const total = view.totals[seat];
      set(seats[seat], { "aria-label": nameOf(player), "aria-current": waited || null });
      fill(
        seats[seat],
        avatar(player, seat),
        waited && clock && h("span", { class: "clock", role: "timer" }),
        h("bdi", { class: "name" }, nameOf(player)),
        h(
          "span",
          { class: "facts" },
          fact("held", view.hand_counts[seat], t("seat.held", { count: view.hand_counts[seat] })),
          note?.(seat),
          view.scores.length > 0 && fact("total", points(total), t("seat.total", { count: total })),
        ),
        view.dealer === seat && fact("dealer", t("seat.dealer_mark"), t("seat.dealer")),
        absence && h("span", { class: "absence" }, t(`seat.${absence}`)),
        hands && seat !== state.seat && openHand(hands[seat]),
      );
    });
    tick();
  }

  const at = (/** @type {number} */ seat) => seats[seat];
  return { others, own, show, at, destroy: () => clearInterval(ticker) };
}

/**
 * A small figure on a seat, with what it means in words. Its `kind` is its class.
 * @type {(kind: string, figure: string | number, meaning: string) => HTMLElement}
 */
export const fact = (kind, figure, meaning) =>
  h("span", { class: `fact ${kind}`, role: "img", "aria-label": meaning, title: meaning }, figure);

/** @type {(count: number, meaning: string) => HTMLElement} A pile of won cards, which grows. */
export const wonPile = (count, meaning) => fact("won-pile", count, meaning);
