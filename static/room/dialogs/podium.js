// The top of a result: who won and by how much, on the game's cloth.
import { spread } from "../../kit/cards.js";
import { h } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { nameOf, points, signed } from "../../kit/i18n.js";
import { fittedName, keepNamesFitted } from "../../kit/names.js";
import { margin } from "../../kit/scores.js";

/** @typedef {import("../../kit/types.js").Player & {points: number, result: string | null}} Placed */

const STEPS = 3;

/**
 * Every winner, and each later place that has room for all who share it.
 * @param {Placed[]} lines Most points first.
 * @param {{isRound?: boolean, cards?: Element | null}} [options] `cards` are those that won.
 */
export function podium(lines, { isRound, cards } = {}) {
  const placeOf = (/** @type {Placed} */ own) =>
    1 + lines.findIndex((line) => line.points === own.points);
  const shown = lines.filter(
    (line) => line.result === "won" || line.points > (lines[STEPS]?.points ?? -Infinity),
  );
  const steps = shown.map((player) => ({
    player,
    place: placeOf(player),
    figure: (isRound ? signed : points)(player.points),
  }));
  const unplaced = lines.filter((line) => !shown.includes(line));
  return podiumOf(steps, !isRound && margin(lines), cards, unplaced);
}

/**
 * @param {{player: import("../../kit/types.js").Player, place: number, figure: string}[]} placed
 * @param {import("../../kit/dom.js").Child} [lead]
 * @param {Element | null} [cards]
 * @param {Placed[]} [unplaced]
 */
export function podiumOf(placed, lead, cards, unplaced = []) {
  const holdsCards = !cards && placed[1]?.place !== 1;
  const steps = placed.map(({ player, place, figure }) =>
    h(
      "li",
      { "data-place": place },
      holdsCards && place === 1 && spread(["JC", "QH", "KS"]),
      avatar(player),
      fittedName(player),
      h("b", {}, figure),
    ),
  );
  const element = h(
    "div",
    { class: "podium cloth dyed" },
    lead && h("p", {}, lead),
    h("ol", {}, steps),
    cards,
  );
  keepNamesFitted(element, unplaced.map(nameOf));
  return element;
}

/** @type {(players: import("../../kit/types.js").Player[], scores: number[], cards: Element | null) => HTMLElement | false} */
export function roundPodium(players, scores, cards) {
  const best = Math.max(...scores);
  const lines = players
    .map((player, seat) => ({
      ...player,
      points: scores[seat],
      result: scores[seat] === best ? "won" : null,
    }))
    .sort((a, b) => b.points - a.points);
  return scores.some((score) => score < best) && podium(lines, { isRound: true, cards });
}
