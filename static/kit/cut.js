import { h } from "./dom.js";
import { t } from "./i18n.js";

/** @import { Frame } from "./frame.js" */

/**
 * The pack, spread out to be cut by sliding a finger along it or with the arrow keys.
 * @param {Frame} frame
 * @param {string} move The type of the game's move, which is also the id of the action.
 */
export function createCut(frame, move) {
  const SHOWN = 24;
  const backs = Array.from({ length: SHOWN }, () => h("span", { class: "card back" }));
  for (const [index, back] of backs.entries()) {
    back.style.setProperty("--along", `${(2 * index) / (SHOWN - 1) - 1}`);
  }
  const slider = h("input", { type: "range", min: 1, "aria-label": t("cut.where"), oninput: part });
  const cut = () => frame.send({ type: move, at: slider.valueAsNumber });
  const pack = h("div", { class: "pack" }, backs, slider);
  // The finger is followed here, because some phones move a slider only by its thumb.
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
    pack.addEventListener(type, ({ clientX, pointerId, button: which }) => {
      if (!frame.myTurn || which > 0) return;
      if (type === "pointerdown") pack.setPointerCapture(pointerId);
      const { x, width } = pack.getBoundingClientRect();
      slider.valueAsNumber = Math.round((Number(slider.max) * (clientX - x)) / width);
      part();
      if (type === "pointerup" && pack.hasPointerCapture(pointerId)) setTimeout(cut);
    });
  }
  slider.addEventListener("keydown", (event) => event.key === "Enter" && cut());

  function part() {
    const at = (SHOWN * slider.valueAsNumber) / (Number(slider.max) + 1);
    for (const [index, back] of backs.entries()) {
      back.classList.toggle("lifted", !slider.disabled && index >= at);
    }
  }

  return {
    element: h("div", { class: "cutter" }, pack),
    /** For the game's next step. */
    get action() {
      return { id: move, label: t("cut.cut"), press: frame.myTurn && cut };
    },
    /** @type {(packSize: number) => void} */
    show(packSize) {
      if (slider.max !== `${packSize - 1}`) {
        slider.max = `${packSize - 1}`;
        slider.valueAsNumber = packSize >> 1;
      }
      slider.disabled = !frame.myTurn;
      part();
    },
  };
}
