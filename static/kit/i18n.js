// Loads the phrases of the page's language, and fills them in.
import { asset, notLoaded, Refusal } from "./site.js";

/** @typedef {import("./types.js").Params} Params */

const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);
// A browser that lacks the language writes its numbers as the server would, not as the phone does.
const numbers = new Intl.NumberFormat([language, "en"], { maximumFractionDigits: 1 });
/** @type {Record<string, string | Record<string, string>>} */
const catalogue = {};
/** @type {Map<string, Promise<void>>} */
const loads = new Map();

/** Loads the phrases of these folders of static/, and the kit's. Await it before calling `t`. */
export async function loadPhrases(/** @type {string[]} */ ...folders) {
  // In English, what the server says arrives ready to show.
  const needed = ["kit", ...folders, ...(language === "en" ? [] : ["said"])];
  for (const folder of needed) if (!loads.has(folder)) loads.set(folder, load(folder));
  await Promise.all(needed.map((folder) => loads.get(folder)));
}

async function load(/** @type {string} */ folder) {
  try {
    const response = await fetch(asset(`${folder}/phrases.${language}.json`));
    Object.assign(catalogue, await response.json());
  } catch (error) {
    loads.delete(folder);
    notLoaded(error);
  }
}

// The blocks of the scripts that run from right to left, and the marks that turn text round.
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** What `bdi` does, for plain text: a right-to-left name can't reorder the words round it. */
export const isolated = (/** @type {string} */ text) =>
  RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;

/**
 * The phrase for a code, with `{name}` filled in from `params`. `params.count` picks the plural.
 * @param {string | undefined} game It may reword the phrase, under `<game>.<code>`.
 * @param {string} code
 * @param {Params} [params]
 */
export function gamePhrase(game, code, params = {}) {
  const entry = catalogue[`${game}.${code}`] ?? catalogue[code];
  if (entry === undefined) {
    console.error(`The catalogue has no phrase for ${code}`);
    return code;
  }
  const text =
    typeof entry === "string"
      ? entry
      : (entry[plurals.select(Number(params.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (hole, name) => {
    const value = params[name] ?? hole;
    return typeof value === "number" ? points(value) : isolated(String(value));
  });
}

export const hasPhrase = (/** @type {string} */ code) => code in catalogue;

/** @type {string | undefined} */
let pageGame;

/** Says which game the page is about, so that `t` uses that game's words. */
export function speakOf(/** @type {string} */ game) {
  pageGame = game;
}

/** @type {(code: string, params?: Params) => string} */
export const t = (code, params) => gamePhrase(pageGame, code, params);

/** The codes of the loaded phrases that begin so, without that beginning. */
export const codesUnder = (/** @type {string} */ prefix) =>
  Object.keys(catalogue).flatMap((code) =>
    code.startsWith(prefix) ? code.slice(prefix.length) : [],
  );

/** A refusal, note or notice from the server, in the page's language. */
export function serverPhrase(/** @type {import("./types.js").Phrase} */ { code, message, params }) {
  if (`said.${code}` in catalogue) return t(`said.${code}`, params);
  if (!message) return t(code === "cookies" ? "kit.cookies" : "kit.offline");
  if (language !== "en") console.error(`No folder that this page loads has said.${code}`);
  const values = Object.values(params ?? {}).map(String);
  return values.reduce((text, value) => text.replace(value, () => isolated(value)), message);
}

/** Why something was refused. Any other error is a bug, and is thrown on. */
export function refusalReason(/** @type {unknown} */ error) {
  if (error instanceof Refusal) return serverPhrase(error);
  throw error;
}

/** "A, B and C". */
export function list(/** @type {string[]} */ items) {
  if (items.length < 2) return isolated(items.join(""));
  const most = items.slice(0, -1).map(isolated).join(t("kit.comma"));
  return t("kit.and", { most, last: `${items.at(-1)}` });
}

/** A player's name, also for a bot and for someone who deleted themselves. */
export function nameOf(/** @type {{name?: string | null} | null | undefined} */ player) {
  return player?.name ?? t("kit.nameless");
}

/** Many are counted: a list that is cut short would take Amharic's verb, which comes last, with it. */
export const waitingLine = (/** @type {{name?: string | null}[]} */ players) =>
  players.length > 2
    ? t("table.waiting_many", { count: players.length })
    : t("table.waiting", { names: list(players.map(nameOf)) });

/** A score or any other number, as the language writes it and with a true minus sign. */
export const points = (/** @type {number} */ n) => numbers.format(n + 0).replace("-", "−");

/** A score with its sign. */
export const signed = (/** @type {number} */ n) => (n > 0 ? `+${points(n)}` : points(n));
