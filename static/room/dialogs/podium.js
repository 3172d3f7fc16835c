// The top of a result: who won and by how much, on the game's cloth.
import { spread } from "../../kit/cards.js";
import { all, h } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { nameOf, points, signed } from "../../kit/i18n.js";
import { fitName } from "../../kit/names.js";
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
  const holdsCards = !cards && lines[1]?.result !== "won";
  const steps = shown.map((line) =>
    h(
      "li",
      { "data-place": placeOf(line) },
      holdsCards && line.result === "won" && spread(["JC", "QH", "KS"]),
      avatar(line),
      h("bdi", {}, nameOf(line)),
      h("b", {}, (isRound ? signed : points)(line.points)),
    ),
  );
  const lead = !isRound && margin(lines);
  const element = h(
    "div",
    { class: "podium cloth dyed" },
    lead && h("p", {}, lead),
    h("ol", {}, steps),
    cards,
  );
  const names = lines.map(nameOf);
  const fit = () => {
    for (const [at, box] of all(element, "li > bdi").entries()) fitName(box, at, names);
  };
  new ResizeObserver(fit).observe(element);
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
