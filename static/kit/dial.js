import { h } from "./dom.js";
import { t } from "./i18n.js";

const [TICK_MS, LOW_MS] = [500, 10_000];

/** A ring that empties as a clock runs down. It ticks for as long as it is drawn. */
export function dial(/** @type {{endsAt: number, total: number}} */ { endsAt, total }) {
  const figure = h("b");
  const ring = h("span", { class: "clock", role: "timer" }, figure);
  function tick() {
    const left = Math.max(0, endsAt - performance.now());
    const [seconds, count] = [Math.ceil(left / 1000), Math.round(left / 60_000)];
    figure.textContent = seconds < 100 ? `${seconds}` : t("seat.minutes", { count });
    ring.classList.toggle("low", left < LOW_MS);
    ring.style.setProperty("--left", `${(100 * left) / total}%`);
    if (left) setTimeout(() => ring.parentNode && tick(), TICK_MS);
  }
  tick();
  return ring;
}
