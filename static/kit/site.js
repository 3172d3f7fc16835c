// The way to the server and to this device's storage.

/** A refusal by the server or the engine. `serverPhrase()` puts it into the player's language. */
export class Refusal extends Error {
  /** @param {import("./types.js").Phrase} phrase */
  constructor({ code, message, params = {} }) {
    super(message);
    this.code = code;
    this.params = params;
  }
}

/** @type {(cause: unknown) => never} If nothing catches this, recover.js reloads the page. */
export function notLoaded(cause) {
  throw Object.assign(new Error("A file failed to load", { cause }), { name: "NotLoaded" });
}

/** The address of a page or route, under the site's path prefix if it has one. */
export const url = (/** @type {string} */ path) => document.documentElement.dataset.root + path;

/** The address of a file in static/. */
export const asset = (/** @type {string} */ path) => new URL(`../${path}`, import.meta.url).href;

/** If the server then does not know this player, their browser has refused the cookie. */
let hasSignedUp = false;

/**
 * Calls the HTTP API, and throws a Refusal for any failure. A `body` makes it a POST.
 * @param {string} path
 * @param {{method?: string, body?: unknown}} [options]
 * @returns {Promise<any>}
 */
export async function api(path, { body, method = body === undefined ? "GET" : "POST" } = {}) {
  const headers = body === undefined ? undefined : { "Content-Type": "application/json" };
  let failure = { code: "offline", message: "" };
  try {
    const response = await fetch(url(path), { method, headers, body: JSON.stringify(body) });
    const answer = response.status === 204 ? null : await response.json();
    if (response.ok) {
      hasSignedUp ||= path === "/api/players";
      return answer;
    }
    if (response.status === 401 && hasSignedUp) failure.code = "cookies";
    else if (answer.code) failure = answer;
  } catch {
    // No answer, or a proxy's error page: both mean that the server is out of reach.
  }
  throw new Refusal(failure);
}

let wasBroken = false;

/**
 * Reloads the page if the server has a new release, or if `broken`, as soon as it answers.
 * A browser may never try a module again once it has failed to load.
 */
export async function reloadIfOutdated(broken = false) {
  wasBroken ||= broken;
  const answer = await fetch(url("/static/version")).catch(() => undefined);
  if (!answer?.ok) return;
  if (wasBroken || !import.meta.url.includes(`/${await answer.json()}/`)) location.reload();
}

const RETRY_MS = 3000;

/** For a page that lacks a module or its phrases: reloads it once the server can be reached. */
export const reloadWhenReachable = () => setInterval(() => reloadIfOutdated(true), RETRY_MS);

/** @type {(error: unknown, again: () => unknown) => void} If it failed for want of a signal. */
export function retryIfOffline(error, again) {
  if (error instanceof Refusal && error.code === "offline") setTimeout(again, RETRY_MS);
}

/** What cannot be stored, as in private browsing, still lasts as long as the page. */
const unsaved = new Map();

/** @type {(key: string) => any} */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(`kaadi.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Keeps a JSON value on this device. Null forgets it. */
export function remember(/** @type {string} */ key, /** @type {unknown} */ value) {
  try {
    if (value === null) localStorage.removeItem(`kaadi.${key}`);
    else localStorage.setItem(`kaadi.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
