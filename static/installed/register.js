import { url } from "../kit/site.js";

/**
 * Installs the service worker, or this release's in place of the last. Plain HTTP allows none.
 * @returns {Promise<ServiceWorkerRegistration | undefined>}
 */
export async function registerWorker() {
  const script = url(`/sw.js?lang=${document.documentElement.lang}`);
  return navigator.serviceWorker?.register(script).catch(() => undefined);
}
