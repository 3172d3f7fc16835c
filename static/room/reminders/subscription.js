// This device's push subscription, kept the same in the browser and on the server.

import { api, recall, remember } from "../../kit/site.js";
import { registerWorker } from "../../pages/installed/register.js";

const PUSH = "/api/players/me/push";
const language = document.documentElement.lang;

/** @typedef {{key: string | null, endpoint: string | null}} Stored */
/** @typedef {"http" | "iphone" | "browser" | "blocked" | "server"} Obstacle */

/** @type {() => Promise<Stored>} */
export const readStored = () => api(PUSH);

/** @type {(stored: Stored) => Obstacle | undefined} Why reminders can't work here. */
export function obstacle({ key }) {
  if (!key) return "server";
  if (!isSecureContext) return "http";
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) {
    // Only Apple's phones and tablets have this, and it is true once the app is installed.
    const isInSafari = "standalone" in navigator && !navigator.standalone;
    return isInSafari && navigator.maxTouchPoints > 0 ? "iphone" : "browser";
  }
  return Notification.permission === "denied" ? "blocked" : undefined;
}

/** The registration, once its worker runs. `ready` would wait for ever if installing failed. */
async function activeRegistration() {
  const registration = await registerWorker();
  const coming = registration?.installing ?? registration?.waiting;
  while (coming && !registration?.active && coming.state !== "redundant") {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  if (!registration?.active) throw new Error("The service worker could not be installed.");
  return registration;
}

/** @type {(key: string, mayKeep: boolean) => Promise<PushSubscription>} */
async function subscribeBrowser(key, mayKeep) {
  const { pushManager } = await activeRegistration();
  const present = await pushManager.getSubscription();
  if (present && mayKeep) return present;
  // The server lacks this one, so its service may have dropped it, or it is for another key.
  await present?.unsubscribe();
  const text = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** @type {(stored: Stored, player: string) => Promise<void>} */
async function subscribe(stored, player) {
  const subscription = await subscribeBrowser(`${stored.key}`, Boolean(stored.endpoint));
  if (subscription.endpoint !== stored.endpoint || recall("push")?.language !== language) {
    await api(PUSH, { method: "PUT", body: subscription });
  }
  stored.endpoint = subscription.endpoint;
  remember("push", { player, language });
}

/** Call it straight from a tap, or Safari will not ask. False if the person did not allow it. */
export async function turnOn(/** @type {Stored} */ stored, /** @type {string} */ player) {
  if ((await Notification.requestPermission()) !== "granted") return false;
  // People leave as soon as they have tapped. If the page closes first, `renew` finishes this.
  remember("push", { player });
  await subscribe(stored, player);
  return true;
}

export async function turnOff(/** @type {Stored} */ stored) {
  await api(PUSH, { method: "DELETE" });
  stored.endpoint = null;
  remember("push", null);
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

/** Follows a new language or endpoint. A device that was signed out stays unsubscribed. */
export async function renew(/** @type {string} */ player) {
  const stored = await readStored();
  const isWanted = stored.endpoint || recall("push")?.player === player;
  if (!isWanted) remember("push", null);
  else if (!obstacle(stored) && Notification.permission === "granted") {
    await subscribe(stored, player);
  }
}
