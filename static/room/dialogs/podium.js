// The top of a match's result.
import { all, h } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { nameOf, points } from "../../kit/i18n.js";
import { fitName } from "../../kit/names.js";

/** @typedef {import("./credited.js").Credited["rows"]} Rows */

const STEPS = 3;

/** The players from first to last. Equal totals share a place. */
export function ranking(/** @type {Rows} */ { players, totals }) {
  const place = (/** @type {number} */ own) => 1 + totals.filter((other) => other > own).length;
  return totals
    .map((total, seat) => ({ player: players[seat], seat, total, place: place(total) }))
    .sort((a, b) => a.place - b.place);
}

/** Every winner, and each later place that has room for all who share it. */
export function podium(/** @type {Rows} */ rows) {
  const shown = ranking(rows).filter(
    ({ place, total }) => place === 1 || rows.totals.filter((t) => t >= total).length <= STEPS,
  );
  const steps = shown.map(({ player, seat, total, place }) =>
    h(
      "li",
      { "data-place": place },
      avatar(player, seat),
      h("bdi", { translate: "no" }, nameOf(player)),
      h("b", {}, points(total)),
    ),
  );
  const element = h("ol", { class: "podium cloth dyed" }, steps);
  const names = rows.players.map(nameOf);
  const fit = () => {
    for (const [at, box] of all(element, "bdi").entries()) fitName(box, shown[at].seat, names);
  };
  new ResizeObserver(fit).observe(element);
  return element;
}
