// What passes over the table and takes no tap: speech at a seat, and celebrations.
import { all, h } from "./dom.js";
import { nameOf } from "./i18n.js";

/** @import { Moment, Player } from "./types.js" */

/** @type {(frame: HTMLElement, seat: number, text: string) => void} In place of the seat's last. */
export function speakAt(frame, seat, text) {
  const isReaction = [...text].length < 4 && /^\p{Extended_Pictographic}/u.test(text);
  const look = { class: isReaction ? "speech reaction" : "speech", "data-from": seat };
  frame.querySelector(`.speech[data-from="${seat}"]`)?.remove();
  const bubble = frame.appendChild(h("p", { ...look, "aria-hidden": true }, h("bdi", {}, text)));
  placeSpeech(frame);
  setTimeout(() => bubble.remove(), Math.min(2500 + 60 * text.length, 7000));
}

/** Puts each bubble at its speaker's seat, and inside the frame. */
export function placeSpeech(/** @type {HTMLElement} */ frame) {
  for (const bubble of all(frame, ".speech")) {
    const [seat] = all(frame, `.seat[data-seat="${bubble.dataset.from}"]`);
    bubble.hidden = !seat?.offsetParent;
    if (bubble.hidden) continue;
    const parts = [frame, seat, ...all(seat, ".portrait")];
    const [room, place, face] = parts.map((part) => part.getBoundingClientRect());
    const { offsetWidth: width, offsetHeight: height } = bubble;
    const centre = face.x + face.width / 2 - room.x;
    const left = Math.max(4, Math.min(centre - width / 2, room.width - width - 4));
    const above = place.top - room.y - height - 6;
    const isAbove = bubble.classList.toggle("above", above >= 0 && Boolean(seat.closest(".own")));
    bubble.style.left = `${left}px`;
    bubble.style.top = `${isAbove ? above : place.bottom - room.y + 4}px`;
    bubble.style.setProperty("--tail", `${centre - left}px`);
  }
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
