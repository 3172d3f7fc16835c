// The top of a match's result.
import { all, h } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { nameOf, points } from "../../kit/i18n.js";
import { fitName } from "../../kit/names.js";

/** @import { SheetLine } from "../../kit/server.js" */

const STEPS = 3;

/** Every winner, and each later place that has room for all who share it. */
export function podium(/** @type {SheetLine[]} */ lines) {
  const placeOf = (/** @type {SheetLine} */ own) =>
    1 + lines.findIndex((line) => line.points === own.points);
  const shown = lines.filter(
    (line) => line.result === "won" || line.points > (lines[STEPS]?.points ?? -Infinity),
  );
  const steps = shown.map((line) =>
    h(
      "li",
      { "data-place": placeOf(line) },
      avatar(line),
      h("bdi", { translate: "no" }, nameOf(line)),
      h("b", {}, points(line.points)),
    ),
  );
  const element = h("ol", { class: "podium cloth dyed" }, steps);
  const names = lines.map(nameOf);
  const fit = () => {
    for (const [at, box] of all(element, "bdi").entries()) fitName(box, at, names);
  };
  new ResizeObserver(fit).observe(element);
  return element;
}
