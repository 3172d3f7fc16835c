// Everyone's cards at the end of a game, the winner's first. Loaded when first needed.
import { h } from "../../kit/dom.js";
import { list, nameOf, t } from "../../kit/i18n.js";
import { faceName, inOrder, trickFan } from "./cards.js";

/** @import { Json, Player } from "../../kit/types.js" */

/** @type {Record<string, string>} */
const CAPTIONS = { added: "conquer.added", throw: "conquer.threw", held: "conquer.held" };

/** @type {(details: Json, seat: number) => Json[]} Groups of `cards`, each of some `kind`. */
function groupsOf({ winner, winning_hand, tricks, hands, wild }, seat) {
  if (seat === winner) return winning_hand;
  const held = [...hands[seat]].sort(inOrder("suit", wild));
  const own = tricks.filter((/** @type {Json} */ { owner }) => owner === seat);
  return [...own, { kind: "held", cards: held }];
}

/** @type {(details: Json, players: Player[]) => HTMLElement[]} */
export function finalHands(details, players) {
  const { winner, wild, scores } = details;

  function figure(/** @type {Json} */ group) {
    const caption = CAPTIONS[group.kind];
    return h("figure", {}, trickFan(group, wild), caption && h("figcaption", {}, t(caption)));
  }

  function account(/** @type {number} */ seat) {
    const count = Math.abs(scores[seat]);
    const points = t(scores[seat] < 0 ? "conquer.pays" : "conquer.collects", { count });
    const name = h("bdi", {}, nameOf(players[seat]));
    return h(
      "div",
      { "data-seat": seat },
      h("h3", {}, name, " ", h("span", {}, winner !== null && points)),
      h("div", { class: "row" }, groupsOf(details, seat).map(figure)),
    );
  }

  const seats = players.map((_, seat) => (seat + (winner ?? 0)) % players.length);
  const joker = t("conquer.joker_was", { cards: list(wild.map(faceName)) });
  return [...seats.map(account), h("p", { class: "soft" }, joker)];
}
