// The chat: beside the table in a match, so that people can talk and watch, and else in a dialog.
import { button, byId, h, set } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { absorbDoubleTap, announce, dialog, toast } from "../../kit/notify.js";
import { createCallLink } from "../call.js";
import { openPeople, openTableForm } from "../openers.js";
import { act, isHost, isMuted, players, session, watchers } from "../session.js";
import { withLinks } from "./links.js";

/** @import { Spoken } from "../../kit/server.js" */

const QUICK_LINES = ["good_luck", "well_played", "so_close", "thanks", "one_moment", "hurry"].map(
  (name) => `chat.${name}`,
);

/** A quick line is shown in the reader's language, whichever it was sent in. */
const wordsOf = (/** @type {Spoken} */ { code, text }) =>
  code && QUICK_LINES.includes(code) ? t(code) : text;

/** The lines. It keeps to the newest only for a reader who is already there. */
function createLog() {
  const log = h("div", {
    class: "log scroller",
    role: "log",
    tabindex: 0,
    "aria-label": t("chat.title"),
  });
  const isAtEnd = () => log.scrollHeight - log.scrollTop - log.clientHeight < 24;
  const toEnd = () => log.scrollTo(0, log.scrollHeight);
  const newer = button(t("chat.newer"), toEnd, { class: "button newer", hidden: true });
  let follows = true;
  log.onscroll = () => {
    follows = isAtEnd();
    newer.hidden ||= follows;
  };
  // A phone's keyboard, or a decision above it, makes the log shorter.
  new ResizeObserver(() => follows && toEnd()).observe(log);
  /** @type {Map<string, HTMLElement>} */
  let shown = new Map();

  function draw() {
    const wasAtEnd = isAtEnd();
    /** @type {typeof shown} */
    const next = new Map();
    for (const line of session.chat.filter(({ player_id }) => !isMuted(player_id))) {
      // By its words, because a reconnection sends the same lines again.
      let key = `${line.player_id} ${line.text}`;
      while (next.has(key)) key += "\n";
      const words = h("span", { dir: "auto" }, withLinks(wordsOf(line)));
      const who = h("bdi", { translate: "no" }, line.name);
      next.set(key, shown.get(key) ?? h("p", {}, who, " ", words));
    }
    for (const [key, element] of shown) if (!next.has(key)) element.remove();
    [...next.values()].forEach((element, index) => {
      if (log.children[index] === element) return;
      log.insertBefore(element, log.children[index]);
      if (wasAtEnd) toEnd();
      else newer.hidden = false;
    });
    shown = next;
  }
  return { element: h("div", { class: "said" }, log, newer), log, draw, toEnd };
}

const FACES = ["👏", "😂", "😮", "😭", "🔥", "🙏"];

/** @type {ReturnType<typeof createChat> | undefined} Made once, so that a draft outlives closing. */
let chat;
/** @type {(() => void) | undefined} Set while the chat is open. */
let close;
let unread = 0;

/** @type {(text: string, code?: string) => Promise<boolean>} */
const say = (text, code) => act({ type: "chat", text, code });

function count(/** @type {number} */ lines) {
  unread = lines;
  const label = unread ? t("chat.unread", { count: unread }) : t("chat.title");
  set(byId("chat"), { "data-unread": Math.min(unread, 99) || null, "aria-label": label });
}

/** Shows a new line at its speaker's seat, or with the table's other news if they have none. */
export function showLine(/** @type {Spoken} */ line) {
  // Its speaker may have been removed while this module loaded.
  if (isMuted(line.player_id) || !session.chat.includes(line)) return;
  const { stage, room } = session;
  const text = wordsOf(line);
  const seat = stage ? players().findIndex((player) => player.id === line.player_id) : -1;
  if (seat >= 0) stage?.speak(seat, text);
  if (close) return;
  if (line.player_id !== room.you) count(unread + 1);
  const sentence = t("chat.said", { name: line.name, text });
  if (seat >= 0) announce(sentence);
  else if (stage) stage.log.add({ text: sentence, speaker: line.player_id });
  else toast(sentence);
}

function createChat() {
  const lines = createLog();
  const field = h("input", {
    class: "grow",
    maxlength: 500,
    required: true,
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: t("chat.message"),
    "aria-label": t("chat.message"),
  });
  async function submit(/** @type {Event} */ event) {
    event.preventDefault();
    const text = field.value;
    field.value = "";
    lines.toEnd();
    if (!(await say(text))) field.value ||= text;
  }
  const quickly = (/** @type {string} */ text, /** @type {string | undefined} */ code) => () => {
    close?.();
    say(text, code);
  };
  const call = createCallLink();
  const pin = button(t("chat.pin_call"), openTableForm, { class: "button plain" });
  function draw() {
    lines.draw();
    call.show();
    pin.hidden = !isHost();
  }
  const quick = h(
    "div",
    { class: "quick scroller", role: "group", "aria-label": t("chat.quick") },
    call.element,
    FACES.map((face) => button(face, quickly(face, undefined), { class: "button face" })),
    QUICK_LINES.map((code) => button(t(code), quickly(t(code), code))),
    pin,
    button(t("chat.mute"), openPeople, { class: "button plain" }),
  );
  const send = h("button", { class: "button" }, t("chat.send"));
  // The field keeps the focus, and so a phone its keyboard.
  send.onmousedown = (event) => event.preventDefault();
  const form = h("form", { class: "row", onsubmit: submit }, field, send);
  return {
    ...lines,
    draw,
    field,
    element: h("div", { class: "chat" }, lines.element, quick, form),
  };
}

function open() {
  chat ??= createChat();
  const { element, draw, log, field } = chat;
  const { stage } = session;
  function closed() {
    close = session.carryPanel = undefined;
    watchers.delete(draw);
  }
  if (stage) {
    stage.panel.open(t("chat.title"), element, closed);
    close = () => {
      stage.panel.close();
      absorbDoubleTap();
    };
    session.carryPanel = () => {
      const [wasTyping, top] = [document.activeElement === field, log.scrollTop];
      return () => {
        open();
        log.scrollTop = top;
        if (wasTyping) field.focus();
      };
    };
  } else {
    const box = dialog(t("chat.title"), element);
    box.addEventListener("close", closed);
    close = () => box.close();
  }
  watchers.add(draw);
  draw();
  count(0);
  return chat;
}

export function toggleChat() {
  if (close) return close();
  const { field, toEnd } = open();
  toEnd();
  // On a phone, focusing the field would raise the keyboard over the reactions.
  if (matchMedia("(pointer: fine)").matches) field.focus();
}
