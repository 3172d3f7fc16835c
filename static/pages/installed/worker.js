// The service worker. The server puts `RELEASE` before it, so every release has a new worker.
// It keeps only files and pages that are the same for everyone.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const FILES = `${scope}static/${RELEASE.version}/`;
// Two sites under different paths of one host share its caches.
const OURS = `kaadi ${scope} `;
const CACHE = `${OURS}${RELEASE.version} ${RELEASE.language}`;
// How long a page may take to begin before the line counts as dead.
const PATIENCE_MS = 10_000;
// Kept only on a device that has opened a score pad. The one page serves every room's.
const PAD = "pad";
const ABOUT_A_TURN = ["turn", "nudge", "time"];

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

async function keepPadOnce() {
  if (!(await kept(scope + PAD))) await keepPage(PAD);
}

async function install() {
  for (const path of RELEASE.pages) await keepPage(path);
  if (await caches.match(scope + PAD, { ignoreVary: true })) await keepPage(PAD);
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

/** A proxy answers for a server that is not there. Kaadi's own error pages have a policy. */
const isUnreachable = (/** @type {Response} */ { type, status, headers }) =>
  type === "error" || (status >= 502 && !headers.has("Content-Security-Policy"));

/** The server is always asked for a page, and its page names the release to run. */
async function page(/** @type {FetchEvent} */ event) {
  const ask = async () => (await event.preloadResponse) ?? fetch(event.request);
  /** @type {Promise<Response>} */
  const asking = ask().catch(() => Response.error());
  /** @type {Promise<Response>} */
  const givingUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, Response.error()));
  const [address] = event.request.url.split(/[?#]/);
  // A long download is no dead line.
  const isDownload = address.startsWith(`${scope}api/`);
  const answer = await (isDownload ? asking : Promise.race([asking, givingUp]));
  if (!isUnreachable(answer)) return answer;
  const isPad = /\/r\/[^/]+\/pad$/.test(address);
  return (await kept(isPad ? scope + PAD : address)) ?? (await kept(`${scope}offline`)) ?? asking;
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

/** All of them, since iOS finds none by its tag. */
const shownReminders = () => worker.registration.getNotifications().catch(() => []);

async function closeReminders(/** @type {string} */ room) {
  for (const shown of await shownReminders()) if (shown.data.room === room) shown.close();
}

async function remind(/** @type {Reminder} */ { kind, title, body, lang, tag, url }) {
  // A room's newer reminder takes the place of its last. On iOS the tag does not see to that.
  await closeReminders(tag);
  const [icon, badge] = [`${FILES}icons/192.png`, `${FILES}icons/badge.png`];
  const data = { kind, room: tag, url };
  const options = { body, lang, tag, renotify: true, icon, badge, data };
  await worker.registration.showNotification(title, options);
}

/** The turn may have been played on another device, or have run out. */
async function closePastTurns() {
  const turns = (await shownReminders()).filter(({ data }) => ABOUT_A_TURN.includes(data.kind));
  if (!turns.length) return;
  const answer = await fetch(`${scope}api/players/me/memberships`).catch(() => undefined);
  if (!answer?.ok) return;
  /** @type {{code: string, your_turn: boolean, status: string}[]} */
  const rooms = (await answer.json()).items;
  for (const shown of turns) {
    const room = rooms.find(({ code }) => code === shown.data.room);
    // Between matches a nudge asks for Ready.
    const mayStand = shown.data.kind === "nudge" && room?.status !== "playing";
    if (room && !room.your_turn && !mayStand) shown.close();
  }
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
  if (mode === "navigate") {
    event.respondWith(page(event));
    event.waitUntil(closePastTurns());
  } else if (url.startsWith(FILES)) event.respondWith(file(event));
});
worker.addEventListener("message", (event) => {
  const { seen, keepPad } = event.data;
  if (keepPad) return event.waitUntil(keepPadOnce());
  event.waitUntil(seen ? closeReminders(seen).then(closePastTurns) : closePastTurns());
});
worker.addEventListener("push", (event) => event.waitUntil(remind(event.data?.json())));
worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event)));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(scope + (event.notification.data.url ?? "")));
});
