// The dialogs load on demand, so that the first table doesn't wait for them.
import { loadStyle } from "../kit/games.js";
import { loadPhrases, t } from "../kit/i18n.js";
import { toast } from "../kit/notify.js";
import { reloadIfOutdated } from "../kit/site.js";

// By now the room's page has had the line to itself.
const SETTLED_MS = 4000;

/** The phrases and styles that only the dialogs use. */
export const loadDialogs = () =>
  Promise.all([loadPhrases("room/dialogs"), loadStyle("room/dialogs/dialogs.css")]);

/**
 * Waits for an `import()`. If that fails, tells the player and gives undefined.
 * @template Module
 * @param {Promise<Module>} loading
 * @returns {Promise<Module | undefined>}
 */
export async function lazy(loading) {
  try {
    return (await Promise.all([loading, loadDialogs()]))[0];
  } catch {
    toast(t("kit.offline"));
    await reloadIfOutdated(true);
    return undefined;
  }
}

export const openSharing = async () => (await lazy(import("./phone/sharing.js")))?.openSharing();

/**
 * For what nobody asked for, so a failure goes unsaid.
 * @param {(reminders: typeof import("./reminders/reminders.js")) => unknown} use
 */
export const withReminders = (use) => import("./reminders/reminders.js").then(use).catch(() => {});

export function installWorkerSoon() {
  const install = async () => (await import("../pages/installed/register.js")).registerWorker();
  setTimeout(() => install().catch(() => {}), SETTLED_MS);
}
