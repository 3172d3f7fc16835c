// Sends what was entered, in order and once each, and then reads the pad again.
import { serverPhrase } from "../../kit/i18n.js";
import { toast } from "../../kit/notify.js";
import { api, Refusal } from "../../kit/site.js";
import { code, keep, kept, notifyWatchers, resolved } from "./kept.js";
import { isSameName } from "./name.js";

/** @import { Message, Waiting } from "./kept.js" */

const [PATIENCE_MS, RETRY_MS] = [8000, 3000];
const LONGEST_DELAY = Number(document.getElementById("main")?.dataset.delay);

export const line = {
  /** @type {import("../../room/connection.js").Status} */
  status: "connecting",
  /** @type {ReturnType<typeof import("../../room/connection.js").connect> | undefined} */
  send: undefined,
  /** @type {{key: string, refusal: Refusal} | undefined} What holds up the outbox. */
  held: undefined,
};
let [isBusy, isDue, retry] = [false, false, 0];

export const unsent = () => {
  const { outbox, ids } = kept();
  return outbox.filter(({ key }) => !(key in ids));
};

/** Gives its key, by which later messages can name it before it has an id. */
export function enter(/** @type {Message} */ message) {
  const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
  keep(({ outbox }) => outbox.push({ key, at: Date.now(), message }));
  catchUp();
  return key;
}

/** Changes fields of a message that was refused, and tries it again. */
export function amend(/** @type {string} */ key, /** @type {object} */ fields) {
  line.held = undefined;
  keep(({ outbox }) => Object.assign(outbox.find((one) => one.key === key)?.message ?? {}, fields));
  catchUp();
}

/**
 * Drops a message, with any that correct or strike it.
 * @param {string} key
 * @param {string} [instead] The round that the next then follows, if not the one that it followed.
 */
export function drop(key, instead) {
  line.held = undefined;
  keep((now) => {
    const gone = new Set([key]);
    for (const { key: own, message } of now.outbox) {
      const { after, corrects, entry_id } = Object(message);
      if (gone.has(corrects ?? entry_id)) gone.add(own);
      if (gone.has(own) && message.type === "score_round") {
        now.ids[own] = (own === key && instead) || (corrects ?? after ?? null);
      }
    }
    now.outbox = now.outbox.filter((each) => !gone.has(each.key));
  });
  catchUp();
}

/** Someone else may have added this name while the pad had no signal. It is one person. */
async function namesake(/** @type {string} */ name) {
  if (!(await read())) return;
  return kept().page?.people.find((each) => !each.has_device && isSameName(each.name, name));
}

async function deliver(/** @type {Waiting} */ { key, at, message }) {
  const age = () => Math.min(Math.max(0, Math.floor((Date.now() - at) / 1000)), LONGEST_DELAY);
  const afresh = () => (message.type === "score_round" ? { key, seconds_ago: age() } : { key });
  const sent = resolved(kept().ids, message);
  // With no round to name, it would end whichever match is on the pad by now.
  const isVoid = sent.type === "end_pad" && !sent.after;
  const known = sent.type === "add_name" ? await namesake(sent.name) : undefined;
  const answer = known ?? (isVoid ? undefined : (await line.send?.(sent, afresh))?.answer);
  keep(({ ids }) => Object.assign(ids, { [key]: answer?.id ?? null }));
}

/** Gives what stopped it, if anything. */
async function deliverAll() {
  for (let [next] = unsent(); next; [next] = unsent()) {
    try {
      await deliver(next);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      if (refusal.code === "too_fast") {
        retry = setTimeout(catchUp, RETRY_MS);
        return;
      }
      if (!("player_id" in next.message)) return { key: next.key, refusal };
      // No round need wait for a name to be mended.
      toast(serverPhrase(refusal));
      drop(next.key);
    }
  }
}

async function read() {
  // Only what was acknowledged before the question is sure to be in the answer.
  const delivered = kept().ids;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const page = await Promise.race([api(`/api/rooms/${code}/pad`).catch(() => undefined), late]);
  if (!page) {
    retry = setTimeout(catchUp, RETRY_MS);
    return false;
  }
  keep((now) => {
    const outbox = now.outbox.filter(({ key }) => !(key in delivered));
    Object.assign(now, { page, readAt: Date.now(), outbox });
  });
  return true;
}

/** It never reads while a message is unanswered, which might then be on the pad twice. */
export async function catchUp() {
  isDue = true;
  if (isBusy) return;
  isBusy = true;
  try {
    while (isDue && line.status === "open") {
      isDue = false;
      clearTimeout(retry);
      const held = await deliverAll();
      // A question about a refusal must be asked of a pad that is up to date.
      line.held = (await read()) ? held : undefined;
      notifyWatchers();
    }
  } finally {
    isBusy = false;
  }
}
