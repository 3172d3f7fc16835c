// Whole numbers as people type them. A field of type "number" drops what it doesn't expect, and so
// turns −5 into 5 and 2,5 into 25.
import { h } from "./dom.js";
import { t } from "./i18n.js";

const DIGIT = /\p{Nd}/u;
// Each kind of mark, and the one that stands for it.
/** @type {[RegExp, string][]} */
const MARKS = [
  [/\p{Cf}|\ufe0f|\u20e3/gu, ""],
  [/[\p{Pd}−➖]/gu, "-"],
  [/[＋﹢➕]/gu, "+"],
  [/[，،፣]/gu, ","],
  [/[．。]/gu, "."],
  [/[’‘ʼ٬]/gu, "'"],
  [/\s+/gu, " "],
];
const SIGNED = /^([-+]?) ?([\d.,٫][\d.,٫' ]*?) ?([-+]?)$/;
// In threes, or as in India in twos before the last three.
const GROUPED = /^[1-9]\d{0,2}([.,' ])(?:(?:\d{3}\1)*|(?:\d{2}\1)*)\d{3}$/;

/** Unicode has each script's digits in a row from zero, and some rows follow one another. */
function plainDigit(/** @type {string} */ digit) {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return `${(code - first) % 10}`;
}

/**
 * @param {string} typed
 * @returns {{size: number, sign: string} | {fault: "empty" | "digits" | "fraction" | "grouping"}}
 *   `sign` is "-", "+", or "" if none was typed.
 */
export function readWhole(typed) {
  const marked = MARKS.reduce((text, [kind, mark]) => text.replace(kind, mark), typed);
  const text = marked.replace(/\p{Nd}/gu, plainDigit).trim();
  if (!text) return { fault: "empty" };
  const [, before, figure, after] = SIGNED.exec(text) ?? [];
  if (!figure || !/\d/.test(figure) || (before && after)) return { fault: "digits" };
  // A spreadsheet writes 40 as 40.00. Three zeros are a thousand, since points are whole.
  const [, stem, point] = /^(.+)([.,٫])0{0,2}$/.exec(figure) ?? [];
  const whole = stem && !stem.includes(point) ? stem : figure;
  if (/^\d+$/.test(whole) || GROUPED.test(whole)) {
    return { size: Number(whole.replace(/\D/g, "")), sign: before || after };
  }
  const [, mark, decimals] = /([.,٫])(\d+)$/.exec(figure) ?? [];
  const isFraction = decimals && figure.split(mark).length === 2;
  return { fault: isFraction ? "fraction" : "grouping" };
}

/** Why a field that `readWhole` could not read was refused. It needs the phrases of room/tally. */
export const numberFault = (/** @type {string} */ fault, /** @type {string} */ typed) =>
  t(`number.${fault}`, { typed: typed.trim() });

export const numberField = (/** @type {Record<string, unknown>} */ attributes = {}) =>
  h("input", { inputmode: "numeric", autocomplete: "off", ...attributes });
