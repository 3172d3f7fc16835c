import { spread } from "../../kit/cards.js";
import { all, busy, byId } from "../../kit/dom.js";
import { loadStyle } from "../../kit/games.js";
import { loadPhrases, refusalReason, t } from "../../kit/i18n.js";
import { toast } from "../../kit/notify.js";
import { api, Refusal, recall, reloadIfOutdated, remember, url } from "../../kit/site.js";
import { registerWorker } from "../installed/register.js";
import { followMyRooms } from "./my-rooms.js";

/** @typedef {object} Wanted The body of a request for a room. */

// By now the page has had the line to itself.
const SETTLED_MS = 3000;
const HANDS = ["JC KS QH", "5H 6H 7H"].map((hand) => hand.split(" "));

const nameField = /** @type {HTMLInputElement} */ (byId("name"));
let known = "known" in byId("rooms").dataset;

/** Signs up, or renames someone who has so far played bots with no name. */
async function introduce() {
  const typed = nameField.value.trim();
  if (known && !typed) return;
  const body = { name: typed || t("home.guest") };
  await (known ? api("/api/players/me", { method: "PATCH", body }) : api("/api/players", { body }));
  known = true;
}

/** @type {(room: Wanted) => Promise<{code: string} | undefined>} */
async function makeRoom(room) {
  const attempt = (/** @type {string | null} */ passphrase) =>
    api("/api/rooms", { body: { ...room, passphrase } });
  try {
    return await attempt(recall("passphrase"));
  } catch (error) {
    if (!(error instanceof Refusal && error.code.includes("passphrase"))) throw error;
    remember("passphrase", null);
    return (await import("./passphrase.js")).askForPassphrase(attempt);
  }
}

/** @type {(room: Wanted, wish?: string) => Promise<void>} `wish` ends the room's address. */
async function openRoom(room, wish = "") {
  try {
    await introduce();
    const made = await makeRoom(room);
    if (!made) return;
    location.assign(url(`/r/${made.code}${wish}`));
    // Still busy until the page has gone, but not if the Back button brings it back.
    await new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
  } catch (error) {
    toast(refusalReason(error));
  }
}

function isNamed() {
  const nameless = !byId("naming").hidden && !nameField.value.trim();
  nameField.setCustomValidity(nameless ? t("home.name_needed") : "");
  return nameField.reportValidity();
}

/** @type {(section: HTMLElement) => Wanted} The usual room for that game of the page. */
const roomFor = ({ dataset }) => ({ game: dataset.game, ...JSON.parse(dataset.room ?? "") });

/** A dialog's files could not be fetched. */
function failToLoad() {
  toast(t("kit.offline"));
  return reloadIfOutdated(true);
}

async function withBots(/** @type {string} */ game) {
  const [{ openBotsDialog }] = await Promise.all([
    import("./bots.js"),
    loadPhrases("room/dialogs"),
    loadStyle("room/dialogs/dialogs.css"),
  ]);
  await openBotsDialog(game, openRoom);
}

async function withRealCards() {
  const { openRealCards } = await import("./real-cards.js");
  openRealCards((section) => openRoom(roomFor(section), "/pad"));
}

async function withOnePhone() {
  const { openPassPhone } = await import("./pass-phone.js");
  openPassPhone((section) => openRoom({ ...roomFor(section), turn_seconds: null }, "#phone"));
}

// Before iOS 17.2 the installed app is not given Safari's cookie.
if (!known) byId("from-safari").hidden = !("standalone" in navigator && navigator.standalone);
nameField.oninput = () => nameField.setCustomValidity("");

loadPhrases("pages/home").then(() => {
  if (known) followMyRooms();
  setTimeout(registerWorker, SETTLED_MS);
  for (const [id, open] of Object.entries({
    "real-cards": withRealCards,
    "pass-phone": withOnePhone,
  })) {
    byId(id).onclick = () => busy(byId(id), () => isNamed() && open().catch(failToLoad));
  }
  for (const [at, section] of all(document, ".games > *").entries()) {
    section.append(spread(HANDS[at % HANDS.length]));
    const [friends, bots] = all(section, "[data-with]");
    friends.onclick = () => busy(friends, () => isNamed() && openRoom(roomFor(section)));
    bots.onclick = () => busy(bots, () => withBots(section.dataset.game ?? "").catch(failToLoad));
    for (const each of [friends, bots]) each.removeAttribute("disabled");
  }
});
