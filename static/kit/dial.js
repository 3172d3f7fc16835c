import { h } from "./dom.js";
import { isSlowClock, roughly } from "./duration.js";
import { t } from "./i18n.js";

const [TICK_MS, LOW_MS] = [500, 10_000];

/** A ring that empties as a clock runs down. It ticks for as long as it is drawn. */
export function dial(/** @type {{endsAt: number, total: number}} */ { endsAt, total }) {
  const figure = h("b");
  const ring = h("span", { class: "clock", role: "timer" }, figure);
  const isSlow = isSlowClock(total / 1000);
  ring.classList.toggle("slow", isSlow);
  function tick() {
    const left = Math.max(0, endsAt - performance.now());
    const { unit, count } = roughly(left);
    figure.textContent = unit === "seconds" ? `${count}` : t(`seat.${unit}`, { count });
    ring.classList.toggle("low", left < (isSlow ? total / 6 : LOW_MS));
    ring.style.setProperty("--left", `${(100 * left) / total}%`);
    if (left) setTimeout(() => ring.parentNode && tick(), Math.max(TICK_MS, left / 5000));
  }
  tick();
  return ring;
}
