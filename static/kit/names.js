// People's names where room is short, and inside sentences.
import { h } from "./dom.js";
import { nameOf } from "./i18n.js";

/** Letters with their marks, so that no tone mark is cut from its vowel. */
const letters = (/** @type {string} */ text) => [...(text.match(/\P{M}\p{M}*/gu) ?? [])];

/**
 * Ever shorter forms of a name, each of which keeps the letter that tells it from the others:
 * beside Oluwadamilare, Oluwadamilola becomes "…damilola" and never "Oluwa…".
 * @param {string} name
 * @param {string[]} others
 */
export function shortForms(name, others) {
  const own = letters(name);
  const parting = (/** @type {string} */ other) => {
    const theirs = letters(other);
    const at = own.findIndex((letter, index) => letter !== theirs[index]);
    return at < 0 ? own.length - 1 : at;
  };
  const shared = Math.max(0, ...others.map(parting));
  const part = (/** @type {number} */ from, /** @type {number} */ to) =>
    own.slice(from, to).join("").trim() + (to < own.length ? "…" : "");
  const forms = [name];
  const space = own.indexOf(" ", shared + 1);
  if (space > 2) forms.push(own.slice(0, space).join(""));
  const end = Math.min(own.length, shared + 4);
  for (let to = own.length - 1; to >= (shared > 2 ? end : shared + 1); to--)
    forms.push(part(0, to));
  for (let from = 2; from <= shared; from++) {
    // An ending reads better from the start of a syllable.
    if (from < shared && /^[aeiou]/.test(own[from].normalize("NFD"))) continue;
    const isOwnEnding = !others.some((other) => other.includes(own.slice(from, end).join("")));
    forms.push(`${isOwnEnding ? "" : own[0]}…${part(from, end)}`);
  }
  return forms;
}

/** @type {Map<string, string>} Measuring is slow, and a table is drawn often. */
const fitted = new Map();

/** @type {(box: HTMLElement, index: number, names: string[]) => void} Writes the most that fits. */
export function fitName(box, index, names) {
  const room = [box.parentElement?.clientWidth, box.parentElement?.clientHeight];
  const key = JSON.stringify([index, names, room, getComputedStyle(box).fontSize]);
  const others = names.filter((_, other) => other !== index);
  const known = fitted.get(key);
  for (const form of known ? [known] : shortForms(names[index], others)) {
    if (box.textContent !== form) box.textContent = form;
    if (known || box.scrollWidth <= box.clientWidth) break;
  }
  fitted.set(key, box.textContent ?? "");
}

// One letter of a script without capitals is an affix, as in Amharic's የአበበ and አበበን.
const WORD_BEFORE = /(\p{LC}\p{M}*|\p{L}{2})$/u;
const WORD_AFTER = /^([\p{LC}\p{M}]|\p{L}{2})/u;

/**
 * A sentence with its names and cards set apart, for the eye and from the browser's translator.
 * @param {string} text
 * @param {import("./types.js").Player[]} players
 */
export function marked(text, players) {
  const names = players.map(nameOf).sort((a, b) => b.length - a.length);
  const escaped = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const parts = text.split(new RegExp(`(${["(?:10|[2-9AJQK])[♣♦♥♠]", ...escaped].join("|")})`));
  return parts.map((part, at) => {
    if (at % 2 === 0) return part;
    if (names.includes(part)) {
      const isInWord = WORD_BEFORE.test(parts[at - 1]) || WORD_AFTER.test(parts[at + 1]);
      return isInWord ? part : h("bdi", {}, part);
    }
    const suit = "CDHS"["♣♦♥♠".indexOf(part.slice(-1))];
    return h("b", { class: "named-card", "data-suit": suit, translate: "no" }, part);
  });
}
