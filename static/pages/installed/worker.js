// The service worker. The server puts `RELEASE` before it, so every release has a new worker.
// It keeps only files and pages that are the same for everyone.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const FILES = `${scope}static/${RELEASE.version}/`;
// Two sites under different paths of one host share its caches.
const OURS = `kaadi ${scope} `;
const CACHE = `${OURS}${RELEASE.version} ${RELEASE.language}`;
// What a proxy answers for a server that is not there.
const UNREACHABLE = [502, 504];

/** Keeps a page as a stranger sees it, with the files that it names. */
async function keepPage(/** @type {string} */ path) {
  const page = await fetch(`${scope}${path}?lang=${RELEASE.language}`, { credentials: "omit" });
  const named = [...(await page.clone().text()).matchAll(/(?:href|src)="([^"]+)"/g)]
    .map(([, address]) => new URL(address, scope).href)
    .filter((address) => address.startsWith(FILES));
  // The browser tries again later, with the worker of whichever release has come meanwhile.
  if (!page.ok || !named.length) throw new Error(`${path} is not of this release.`);
  const cache = await caches.open(CACHE);
  await Promise.all([cache.put(scope + path, page), cache.addAll([...new Set(named)])]);
}

async function install() {
  for (const path of RELEASE.pages) await keepPage(path);
  await worker.skipWaiting();
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  // A page's request then need not wait for this worker to wake.
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

/** A browser may refuse its storage, and the site must work all the same. */
const kept = (/** @type {string} */ address) =>
  caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/** The server is always asked for a page, and its page names the release to run. */
async function page(/** @type {FetchEvent} */ event) {
  const ask = async () => (await event.preloadResponse) ?? fetch(event.request);
  /** @type {Response} */
  const answer = await ask().catch(() => Response.error());
  if (answer.type !== "error" && !UNREACHABLE.includes(answer.status)) return answer;
  const [address] = event.request.url.split(/[?#]/);
  return (await kept(address)) ?? (await kept(`${scope}offline`)) ?? answer;
}

async function file(/** @type {FetchEvent} */ event) {
  const { request } = event;
  const stored = await kept(request.url);
  if (stored) return stored;
  const answer = await fetch(request);
  if (answer.status === 200) event.waitUntil(keepFile(request.url, answer.clone()));
  return answer;
}

async function keepFile(/** @type {string} */ address, /** @type {Response} */ answer) {
  // Opening it would bring back a cache that the next release has just deleted.
  if (await caches.has(CACHE)) await (await caches.open(CACHE)).put(address, answer);
}

function remind(/** @type {Reminder} */ { title, body, lang, tag, url }) {
  const [icon, badge] = [`${FILES}icons/192.png`, `${FILES}icons/badge.png`];
  // A room's newer reminder takes the place of its last, and still makes itself heard.
  const options = { body, lang, tag, renotify: true, icon, badge, data: scope + url };
  return worker.registration.showNotification(title, options);
}

async function openTable(/** @type {string} */ address) {
  const open = await worker.clients.matchAll({ type: "window" });
  const there = open.find((client) => client.url.split(/[?#]/)[0] === address);
  await (there ? there.focus() : worker.clients.openWindow(address));
}

/** The browser has replaced its subscription, perhaps with no page open. */
async function resubscribe(/** @type {PushSubscriptionChangeEvent} */ event) {
  const options = event.oldSubscription?.options;
  const next =
    event.newSubscription ??
    (options && (await worker.registration.pushManager.subscribe(options)));
  if (!next) return;
  const request = { method: "PUT", headers: { "Content-Type": "application/json" } };
  await fetch(`${scope}api/players/me/push`, { ...request, body: JSON.stringify(next) });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (mode === "navigate") event.respondWith(page(event));
  else if (url.startsWith(FILES)) event.respondWith(file(event));
});
worker.addEventListener("push", (event) => event.waitUntil(remind(event.data?.json())));
worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event)));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.data));
});
