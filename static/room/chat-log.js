import { button, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { isMuted, session } from "./session.js";

/** @import { Json } from "../kit/types.js" */

export const QUICK_LINES = [
  "good_luck",
  "well_played",
  "so_close",
  "thanks",
  "one_moment",
  "hurry",
].map((name) => `chat.${name}`);

/** A quick line is shown in the reader's language, whichever it was sent in. */
export const wordsOf = (/** @type {Json} */ { code, text }) =>
  QUICK_LINES.includes(code) ? t(code) : text;

/** The lines. It keeps to the newest only for a reader who is already there. */
export function createLog() {
  const log = h("div", { class: "log", role: "log", tabindex: 0, "aria-label": t("chat.title") });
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
      const words = h("span", { dir: "auto" }, wordsOf(line));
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
