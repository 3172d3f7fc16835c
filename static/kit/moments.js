// What passes over the table and takes no tap: speech at a seat, and celebrations.
import { h } from "./dom.js";
import { nameOf } from "./i18n.js";

/** @import { Moment, Player } from "./types.js" */

/** Shows a reaction or a short line at a seat, in place of that seat's last one. */
export function speakAt(/** @type {HTMLElement | undefined} */ seat, /** @type {string} */ text) {
  const frame = seat?.closest(".frame");
  if (!seat?.offsetParent || !frame) return;
  const isReaction = [...text].length < 4 && /^\p{Extended_Pictographic}/u.test(text);
  const look = { class: isReaction ? "speech reaction" : "speech", "data-from": seat.dataset.seat };
  frame.querySelector(`.speech[data-from="${seat.dataset.seat}"]`)?.remove();
  const bubble = frame.appendChild(h("p", { ...look, "aria-hidden": true }, h("bdi", {}, text)));
  const [room, at] = [frame, seat].map((one) => one.getBoundingClientRect());
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const centre = at.x + at.width / 2 - room.x;
  const left = Math.max(4, Math.min(centre - width / 2, room.width - width - 4));
  const isOwn = Boolean(seat.closest(".own"));
  bubble.classList.toggle("above", isOwn);
  bubble.style.left = `${left}px`;
  bubble.style.top = `${(isOwn ? at.top - height - 6 : at.bottom + 4) - room.y}px`;
  bubble.style.setProperty("--tail", `${centre - left}px`);
  setTimeout(() => bubble.remove(), Math.min(2500 + 60 * text.length, 7000));
}

/** @type {(cloth: HTMLElement, moment: Moment, player?: Player) => void} */
export function celebrate(cloth, { title, grand }, player) {
  cloth.querySelector(".moment")?.remove();
  const sparks = Array.from({ length: grand ? 28 : 14 }, (_, index) => {
    const spark = h("i");
    spark.style.setProperty("--turn", `${index * 137.5}deg`);
    spark.style.setProperty("--reach", `${70 + ((index * 37) % (grand ? 130 : 60))}px`);
    return spark;
  });
  const words = h("p", {}, h("b", {}, title), player && h("bdi", {}, nameOf(player)));
  const look = { class: grand ? "moment grand" : "moment", "aria-hidden": true };
  const moment = cloth.appendChild(h("div", look, sparks, words));
  setTimeout(() => moment.remove(), grand ? 2000 : 1500);
}
