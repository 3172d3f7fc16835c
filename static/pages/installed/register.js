import { url } from "../../kit/site.js";

/**
 * Installs the service worker, or this release's in place of the last. Plain HTTP allows none.
 * @returns {Promise<ServiceWorkerRegistration | undefined>}
 */
export async function registerWorker() {
  const script = url(`/sw.js?lang=${document.documentElement.lang}`);
  const registration = await navigator.serviceWorker?.register(script).catch(() => undefined);
  // Left to itself, a browser may put this off for as long as the old worker is busy.
  if (registration?.active) registration.update().catch(() => {});
  return registration;
}

/** Has the worker keep the score pad's page, so that it opens with no signal. */
export function keepPadPage() {
  const workers = navigator.serviceWorker;
  const ask = () => workers?.ready.then(({ active }) => active?.postMessage({ keepPad: true }));
  workers?.addEventListener("controllerchange", ask);
  registerWorker().then(ask);
}

/**
 * Has the worker take stale reminders off the screen.
 * @param {string} [seen] A room that is in sight, which answers all of its reminders.
 */
export const closeStaleReminders = (seen) =>
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ seen }));
