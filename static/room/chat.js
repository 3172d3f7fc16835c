import { button, byId, h, set } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { announce, dialog } from "../kit/notify.js";
import { lazy } from "./lazy.js";
import { act, isMuted, session, watch } from "./session.js";

/** @import { Json } from "../kit/types.js" */

const FACES = ["👏", "😂", "😮", "😭", "🔥", "🙏"];
const PHRASES = ["chat.good_luck", "chat.well_played", "chat.hurry"];
const BUBBLE_MS = 4000;

let [unread, open] = [0, false];

function count(/** @type {number} */ lines) {
  unread = lines;
  const label = unread ? t("chat.unread", { count: unread }) : t("chat.title");
  set(byId("chat"), { "data-unread": Math.min(unread, 99) || null, "aria-label": label });
}

/** Shows a new line for a moment, beside its speaker's seat if they have one. */
export function showChatBubble(/** @type {Json} */ { player_id, name, text }) {
  if (open || isMuted(player_id)) return;
  const { seats, you } = session.room;
  if (player_id !== you) count(unread + 1);
  announce(t("chat.said", { name, text }));
  const number = seats.findIndex((/** @type {Json} */ seat) => seat?.id === player_id);
  const seat = document.querySelector(`#play:not([hidden]) [data-seat="${number}"]`);
  const look = { class: FACES.includes(text) ? "bubble face" : "bubble", "aria-hidden": true };
  const bubble = h("p", { ...look, "data-from": number }, !seat && h("b", {}, name, " "), text);
  document.querySelector(`.bubble[data-from="${number}"]`)?.remove();
  document.body.append(bubble);
  const { x, width, top, bottom } = (seat ?? byId("chat")).getBoundingClientRect();
  const left = Math.min(x + (width - bubble.offsetWidth) / 2, innerWidth - bubble.offsetWidth - 6);
  // Always toward the middle of the table, so that it never covers the hand.
  const y = top > innerHeight / 2 ? top - bubble.offsetHeight - 4 : bottom + 4;
  Object.assign(bubble.style, { left: `${Math.max(6, left)}px`, top: `${y}px` });
  setTimeout(() => bubble.remove(), BUBBLE_MS);
}

export function openChat() {
  const log = h("div", { class: "log", role: "log", tabindex: 0, "aria-label": t("chat.title") });
  const field = h("input", {
    class: "grow",
    maxlength: 500,
    required: true,
    autocomplete: "off",
    enterkeyhint: "send",
    "aria-label": t("chat.message"),
  });
  async function submit(/** @type {Event} */ event) {
    event.preventDefault();
    const text = field.value;
    field.value = "";
    if (!(await act({ type: "chat", text }))) field.value ||= text;
  }
  const quick = (/** @type {string} */ text) =>
    button(text, () => {
      box.close();
      open = false;
      act({ type: "chat", text });
    });
  const mute = async () => (await lazy(import("./people.js")))?.openPeople();
  document.querySelector(".bubble")?.remove();
  const box = dialog(
    t("chat.title"),
    log,
    h("div", { class: "row even faces" }, FACES.map(quick)),
    h(
      "div",
      { class: "row even phrases" },
      PHRASES.map((code) => quick(t(code))),
    ),
    button(t("chat.mute"), mute, { class: "button plain" }),
  );
  const send = h("button", { class: "button primary" }, t("chat.send"));
  // The field keeps the focus, and so a phone its keyboard.
  send.onmousedown = (event) => event.preventDefault();
  box.append(h("form", { class: "foot row", onsubmit: submit }, field, send));
  // On a phone, focusing the field would raise the keyboard over the reactions.
  if (matchMedia("(pointer: fine)").matches) field.focus();
  open = true;
  count(0);
  box.addEventListener("close", () => {
    open = false;
  });

  /** @type {Map<Json, HTMLElement>} */
  const shown = new Map();
  watch(box, () => {
    const lines = session.chat.filter((line) => !isMuted(line.player_id));
    for (const [line, element] of shown) if (!lines.includes(line)) element.remove();
    for (const line of lines.filter((line) => !shown.get(line)?.isConnected)) {
      const element = h(
        "p",
        {},
        h("bdi", {}, line.name),
        " ",
        h("span", { dir: "auto" }, line.text),
      );
      shown.set(line, element);
      log.insertBefore(element, log.children[lines.indexOf(line)]);
      log.scrollTop = log.scrollHeight;
    }
  });
}
