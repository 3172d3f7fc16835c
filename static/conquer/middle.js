// What lies between the players, before play and during it.
import { cardElement, cardText, fitCards, keyed } from "../kit/cards.js";
import { all, arrowKeys, button, enable, fill, h, set, sync } from "../kit/dom.js";
import { nameOf, t } from "../kit/i18n.js";
import { toast } from "../kit/notify.js";
import {
  cardOf,
  faceName,
  labelElement,
  labelName,
  labelNames,
  suitName,
  trickFan,
} from "./cards.js";

/** @import { Frame } from "../kit/frame.js" */
/** @import { Json, TableState } from "../kit/types.js" */
/** @import { Turn } from "./turn.js" */

/** Between the cut and the first turn: the call of the new joker, and monte. */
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
        trickFan({ cards: wild }, wild, true),
        ...wild.map((/** @type {string} */ card) => h("small", {}, ` ${faceName(card)}`)),
      ]),
    );
    const sentence = h("p", {}, t("conquer.cut_card", { card: faceName(cut_card) }));
    return [
      h("div", { class: "cut-card" }, cardElement(cut_card), sentence),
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
    const sentence = view.monte
      ? h("b", {}, t("conquer.monte_called", { name }))
      : t("conquer.look");
    return [h("p", {}, sentence), votes, h("div", { class: "row even answers" }, offers)];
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
        h("li", { class: how }, h("bdi", {}, name), " ", h("span", {}, t(`conquer.stance.${how}`)));
      fill(
        votes,
        players.map((player, seat) => vote(stance(view, seat), nameOf(player))),
      );
    },
  };
}

/** The new joker, the stock, the discard pile and the tricks. */
export function createMiddle(/** @type {Turn} */ turn) {
  /** @type {TableState} */
  let state;
  /** @type {Json | undefined} The last `take` event, until that seat's next turn. */
  let taken;
  /** @type {{key: string, card: string}[]} The top discard, over the one that it landed on. */
  let thrown = [];
  let noted = "";

  function pressPile() {
    const key = turn.single();
    if (key) turn.throw(key);
    else if (turn.isIn("draw")) turn.take();
  }
  const stock = button(cardElement(null), turn.draw, { class: "heap", "data-move": "draw" });
  const pile = button("", pressPile, { class: "heap", "data-move": "take" });
  const joker = h("div", { class: "new-joker" });
  const took = h("div", { class: "took" });
  const tricks = h("div", { class: "tricks", role: "group", "aria-label": t("conquer.tricks") });
  const suits = [..."CDHS"].map((suit, at) => h("span", {}, `${"♣♦♥♠"[at]} ${suitName(suit)}`));
  const bare = h("div", { class: "bare" }, h("p", {}, t("conquer.no_tricks")), h("p", {}, suits));

  /** @type {(trick: Json) => string} */
  function describeTrick({ owner, kind, cards }) {
    const name = nameOf(state.players[owner]);
    return t(`conquer.trick.${kind}`, { name, cards: labelNames(cards, state.view.wild) });
  }

  /** @type {(item: {trick: Json, index: number}) => HTMLElement} */
  function trickElement({ trick, index }) {
    const cards = trickFan(trick, state.view.wild, true);
    const keys = keyed(trick.cards.map(cardOf));
    all(cards, ".card").forEach((card, at) => {
      card.dataset.key = `${index} ${keys[at].key}`;
    });
    const press = () => {
      const key = turn.single();
      if (key) turn.add(key, index);
      else toast(describeTrick(trick));
    };
    const owner = h("span", { class: "whose", "data-dye": trick.owner });
    return button([cards, owner], press, { class: "trick", "data-trick": index });
  }

  function drawTricks() {
    const places = turn.places(turn.single());
    /** @type {{key: string, trick: Json, index: number}[]} */
    const items = state.view.tricks.map(
      (/** @type {Json} */ trick, /** @type {number} */ index) => ({
        key: `${index} ${trick.owner} ${trick.cards}`,
        trick,
        index,
      }),
    );
    sync(tricks, items, trickElement, (element, { trick, index }) => {
      const fits = places.some((move) => move.trick === index);
      const label = describeTrick(trick);
      set(element, { "aria-label": fits ? t("conquer.add_to", { trick: label }) : label });
      all(element, ".whose")[0].dataset.name = nameOf(state.players[trick.owner]);
      element.classList.toggle("fits", fits);
      element.classList.toggle("hinted", fits && turn.hinted?.trick === index);
    });
    const widths = items.map(({ trick }) => 0.6 + 0.4 * trick.cards.length);
    const most = Math.min(72, tricks.clientWidth / Math.max(6.5, ...widths));
    const fit = fitCards(tricks, widths, { most, least: 24, gap: 6 });
    // Centred, the first rows could not be scrolled to. Safari 16 has no `safe center`.
    tricks.style.alignContent = fit ? "center" : "start";
  }

  /** @type {(heap: HTMLElement, offer: string | false, label: string) => void} */
  function drawHeap(heap, offer, label) {
    const does = offer && t(`conquer.${offer}`);
    set(heap, { "data-offer": does, "aria-label": does ? `${does}. ${label}` : label });
  }

  function drawHeaps() {
    const { discard, discard_count, stock_count, wild } = state.view;
    const key = `pile ${discard_count} ${discard} ${wild}`;
    if (thrown.at(-1)?.key !== key) {
      const under = state.events.some(({ type }) => type === "discard") ? thrown.slice(-1) : [];
      thrown = discard ? [...under, { key, card: discard }] : [];
    }
    sync(pile, thrown, ({ card }) => labelElement(card, wild));
    const top = discard
      ? t("conquer.pile", { card: labelName(discard, wild) })
      : t("conquer.no_pile");
    drawHeap(pile, turn.mayTake() ? "take" : Boolean(turn.single()) && "throw", top);
    drawHeap(stock, turn.isIn("draw") && "draw", t("conquer.stock", { count: stock_count ?? 0 }));
    set(stock, { "data-count": stock_count });
    enable(stock, turn.isIn("draw"));
    // A take that is not on offer is sent all the same, for the refusal that says why.
    enable(pile, turn.isIn("draw") || Boolean(turn.single()));
  }

  function drawNotes() {
    const { wild } = state.view;
    const name = taken && nameOf(state.players[taken.seat]);
    if (noted === `${wild} ${name} ${taken?.card}`) return;
    noted = `${wild} ${name} ${taken?.card}`;
    const names = wild.map((/** @type {string} */ card) =>
      h("span", {}, t(`conquer.short.${card[1]}`, { card: cardText(card) })),
    );
    fill(
      joker,
      trickFan({ cards: wild }, wild),
      h("p", {}, h("b", {}, t("conquer.new_joker")), names),
    );
    const who = h("p", {}, h("bdi", {}, name), " ", t("conquer.took"));
    fill(took, taken && [who, labelElement(taken.card, wild)]);
  }

  return {
    stock,
    pile,
    strip: h("div", { class: "strip" }, joker, stock, pile, took),
    field: h("div", { class: "laid" }, arrowKeys(tricks), bare),

    follow(/** @type {TableState} */ { events, seat, view }) {
      if (!view.discard_count && !view.tricks.length) taken = undefined;
      for (const event of events) {
        if (event.type === "take" && event.seat !== seat) taken = event;
        if (event.type === "draw" && event.seat === taken?.seat) taken = undefined;
      }
    },

    show(/** @type {TableState} */ next) {
      state = next;
      bare.hidden = next.view.tricks.length > 0;
      tricks.hidden = !bare.hidden;
      drawNotes();
      drawHeaps();
      drawTricks();
    },
  };
}
