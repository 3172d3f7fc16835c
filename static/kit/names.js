// People's names where room is short, and inside sentences.
import { all, h } from "./dom.js";
import { nameOf } from "./i18n.js";

/** Letters with their marks, so that no tone mark is cut from its vowel. */
const letters = (/** @type {string} */ text) => [...(text.match(/\P{M}\p{M}*/gu) ?? [])];

// What people are called before their name. Alone, it is nobody's.
const TITLE =
  /^(?:(?:mama|mummy|mum|baba|papa|daddy|dad|iya|chief|oloye|oba|alhaj[ia]|aunt(?:y|ie)?|uncle|bro(?:ther)?|sis(?:ter)?|pastor|imam|prof|dr|mrs?|ms|miss|madam|sir|ato|w[eo][iy]zer(?:o|it)|gashe?|አቶ|ወይዘሮ|ወይዘሪት|ወ\/ሮ|ወ\/ሪት|ዶ\/ር|ጋሽ|እትዬ|እማማ|አባባ)\.? )+/;

/** In lower case and without marks, letter for letter. */
const plain = (/** @type {string} */ text) =>
  letters(text)
    .map((letter) => letter.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase())
    .join("");

const untitled = (/** @type {string} */ name) =>
  letters(name).slice(plain(name).match(TITLE)?.[0].length).join("");

export const escaped = (/** @type {string} */ text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** @type {(form: string, name: string) => boolean} Whether a reader could take it for this name. */
function couldBe(form, name) {
  const pattern = new RegExp(`^${escaped(form).replaceAll("…", ".*")}( |$)`, "i");
  return pattern.test(name) || pattern.test(untitled(name));
}

/**
 * Ever shorter forms of a name, none of which could be another's: beside Oluwadamilare,
 * Oluwadamilola becomes "…damilola" and never "Oluwa…". A title goes first.
 * @param {string} name
 * @param {string[]} others
 */
export function shortForms(name, others) {
  const isOwn = (/** @type {string} */ form) => !others.some((other) => couldBe(form, other));
  // Between Mama Tunde and Baba Tunde, only the title tells.
  const own = letters(others.map(untitled).includes(untitled(name)) ? name : untitled(name));
  const part = (/** @type {number} */ from, /** @type {number} */ to) =>
    own.slice(from, to).join("").trim() + (to < own.length ? "…" : "");
  const cuts = own.map((_, at) => own.length - at);
  const words = cuts
    .filter((to) => own[to] === " " && to > 2)
    .map((to) => own.slice(0, to).join(""));
  const starts = cuts.map((to) => part(0, to));
  const shared = starts.filter((form) => !isOwn(form)).length;
  const end = Math.min(own.length, shared + 4);
  const forms = [starts[0], ...words.filter((form) => untitled(`${form} `))];
  forms.push(...starts.slice(1, shared > 2 ? own.length - end + 1 : undefined));
  for (let from = 2; from <= Math.min(shared, own.length - 1); from++) {
    // An ending reads better from the start of a syllable.
    if (from < shared && /^[aeiou]/.test(plain(own[from]))) continue;
    const heads = own.slice(0, from).map((_, length) => own.slice(0, length).join(""));
    forms.push(
      ...heads
        .map((head) => `${head}…${part(from, end)}`)
        .filter(isOwn)
        .slice(0, 1),
    );
  }
  return [...new Set([name, ...forms.filter(isOwn)])];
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

/** A name that `keepNamesFitted` may shorten. */
export const fittedName = (/** @type {{name: string | null}} */ player) =>
  h("bdi", { title: nameOf(player), "data-abridged": true }, nameOf(player));

/**
 * Fits each `fittedName` under `root` whenever it changes size, or the result is called.
 * @param {HTMLElement} root
 * @param {string[]} [unshown] Other people's names, which no short form may suggest either.
 */
export function keepNamesFitted(root, unshown = []) {
  function fit() {
    const boxes = all(root, "bdi[title]");
    const names = [...boxes.map(({ title }) => title), ...unshown];
    for (const [at, box] of boxes.entries()) fitName(box, at, names);
  }
  new ResizeObserver(fit).observe(root);
  return fit;
}

// One letter of a script without capitals is an affix, as in Amharic's የአበበ and አበበን.
const WORD_BEFORE = /(\p{LC}\p{M}*|\p{L}{2})$/u;
const WORD_AFTER = /^([\p{LC}\p{M}]|\p{L}{2})/u;

/** @type {(parts: string[], at: number) => boolean} Of a sentence that was split at this part. */
export const isInWord = (parts, at) =>
  WORD_BEFORE.test(parts[at - 1]) || WORD_AFTER.test(parts[at + 1]);

/**
 * A sentence with its names and cards set apart, for the eye and from the browser's translator.
 * @param {string} text
 * @param {import("./types.js").Player[]} players
 */
export function marked(text, players) {
  const names = players.map(nameOf).sort((a, b) => b.length - a.length);
  const parts = text.split(
    new RegExp(`(${["(?:10|[2-9AJQK])[♣♦♥♠]", ...names.map(escaped)].join("|")})`),
  );
  return parts.map((part, at) => {
    if (at % 2 === 0) return part;
    if (names.includes(part)) return isInWord(parts, at) ? part : h("bdi", {}, part);
    const suit = "CDHS"["♣♦♥♠".indexOf(part.slice(-1))];
    return h("b", { class: "named-card", "data-suit": suit, translate: "no" }, part);
  });
}
