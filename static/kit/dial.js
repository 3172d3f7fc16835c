import { h } from "./dom.js";
import { roughly } from "./duration.js";
import { t } from "./i18n.js";

const [TICK_MS, LOW_MS] = [500, 10_000];

/** An element of its own, so that it ticks only while it is on the page. */
class Dial extends HTMLElement {
  clock = { endsAt: 0, total: 0, isSlow: false };
  #timer = 0;

  connectedCallback() {
    const { endsAt, total, isSlow = false } = this.clock;
    const left = Math.max(0, endsAt - performance.now());
    const { unit, count } = roughly(left);
    this.children[0].textContent = unit === "seconds" ? `${count}` : t(`seat.${unit}`, { count });
    this.classList.toggle("slow", isSlow);
    this.classList.toggle("low", left < (isSlow ? total / 6 : LOW_MS));
    this.style.setProperty("--left", `${(100 * left) / total}%`);
    if (left)
      this.#timer = setTimeout(() => this.connectedCallback(), Math.max(TICK_MS, left / 5000));
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }
}
customElements.define("clock-dial", Dial);

/** A ring that empties as a clock runs down. */
export function dial(/** @type {{endsAt: number, total: number}} */ clock) {
  const ring = Object.assign(new Dial(), { clock, className: "clock" });
  ring.setAttribute("role", "timer");
  ring.append(h("b"));
  return ring;
}
