// What this device keeps of a room's pad. Each change reads it afresh, since two tabs may share it.
import { recall, remember } from "../../kit/site.js";

/** @import { Command, PadPage } from "../../kit/server.js" */

/**
 * @typedef {"add_name" | "edit_name" | "remove_name" | "score_round" | "strike" | "end_pad"} Kind
 * @typedef {Extract<Command, {type: Kind}>} Message
 * @typedef {{key: string, at: number, message: Message}} Waiting Its key is its id until it has one.
 * @typedef {object} Kept
 * @property {PadPage} [page] As the server last gave it, at `readAt`.
 * @property {number} readAt
 * @property {{you: string, hosts: string[], seated: string[], owner?: string | null}} room
 * @property {Waiting[]} outbox What was entered here and is not in `page` yet, oldest first.
 * @property {Record<string, string | null>} ids What each key of the outbox has come to stand for.
 * @property {{game: string, order: string[], since: [string?, number?], at: number}} [lineUp] Who is
 *   here, from the next dealer, as it was set after the round of that match and place.
 */

const PADS_KEPT = 5;
const BLANK = { readAt: 0, room: { you: "", hosts: [], seated: [] }, outbox: [], ids: {} };

export const code = /\/r\/([^/]+)\/pad$/.exec(location.pathname)?.[1] ?? "";

/** @type {() => Kept} */
export const kept = () => recall(`pad.${code}`) ?? structuredClone(BLANK);

/** @type {Set<() => void>} */
export const watchers = new Set();

export function notifyWatchers() {
  for (const watcher of watchers) watcher();
}

export function keep(/** @type {(now: Kept) => unknown} */ change) {
  const now = kept();
  change(now);
  remember(`pad.${code}`, now);
  notifyWatchers();
}

/** Lists the pad for the offline page, or with no title forgets it. Unsent rounds always stay. */
export function listPad(/** @type {string | null} */ title) {
  /** @type {{code: string, title: string | null}[]} */
  const before = recall("pads") ?? [];
  const pads = [{ code, title }, ...before.filter((each) => each.code !== code)];
  const stay = pads.filter(
    (each, at) => (each.title && at < PADS_KEPT) || recall(`pad.${each.code}`)?.outbox.length,
  );
  for (const each of pads) if (!stay.includes(each)) remember(`pad.${each.code}`, null);
  remember(
    "pads",
    stay.filter((each) => each.title),
  );
}

/** Nothing names a key any more once all is delivered and its sitting is over. */
export function forgetKeys() {
  const { outbox, page, readAt } = kept();
  if (outbox.length || !page || Date.now() < readAt + page.longest_idle_ms) return;
  keep((now) => Object.assign(now, { ids: {}, lineUp: undefined }));
}

/** @type {(ids: Kept["ids"], id: string) => string | null} Null for a first round that was dropped. */
export const idNow = (ids, id) => (id in ids ? ids[id] && idNow(ids, ids[id]) : id);

/** @type {(ids: Kept["ids"], message: Message) => Message} With ids in place of keys, if known. */
export function resolved(ids, message) {
  const byId = (/** @type {object} */ figures) =>
    Object.fromEntries(Object.entries(figures).map(([id, each]) => [idNow(ids, id), each]));
  const fields = Object.entries(message).map(([name, value]) => {
    if (value && ["scores", "penalties"].includes(name)) return [name, byId(Object(value))];
    const isId = value && ["after", "follows", "corrects", "entry_id", "player_id"].includes(name);
    return [name, isId ? idNow(ids, `${value}`) : value];
  });
  return Object.fromEntries(fields);
}

addEventListener("storage", ({ key }) => key?.endsWith(code) && notifyWatchers());
