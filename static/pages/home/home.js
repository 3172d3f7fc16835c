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

/** @type {(room: Wanted, wish?: string) => Promise<void>} `wish` is for the room's page to act on. */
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

async function withFriends(/** @type {Wanted} */ room) {
  const nameless = !byId("naming").hidden && !nameField.value.trim();
  nameField.setCustomValidity(nameless ? t("home.name_needed") : "");
  if (nameField.reportValidity()) await openRoom(room);
}

async function withBots(/** @type {string} */ game) {
  try {
    const [{ openBotsDialog }] = await Promise.all([
      import("./bots.js"),
      loadPhrases("room/dialogs"),
      loadStyle("room/dialogs/dialogs.css"),
    ]);
    await openBotsDialog(game, openRoom);
  } catch {
    toast(t("kit.offline"));
    await reloadIfOutdated(true);
  }
}

// Before iOS 17.2 the installed app is not given Safari's cookie.
if (!known) byId("from-safari").hidden = !("standalone" in navigator && navigator.standalone);
nameField.oninput = () => nameField.setCustomValidity("");

loadPhrases("pages/home").then(() => {
  if (known) followMyRooms();
  setTimeout(registerWorker, SETTLED_MS);
  for (const [at, section] of all(document, ".games > *").entries()) {
    section.append(spread(HANDS[at % HANDS.length]));
    const { game = "", room: usual = "" } = section.dataset;
    const room = { game, ...JSON.parse(usual) };
    const [friends, bots] = all(section, "[data-with]");
    friends.onclick = () => busy(friends, () => withFriends(room));
    bots.onclick = () => busy(bots, () => withBots(game));
    for (const each of [friends, bots]) each.removeAttribute("disabled");
  }
});
