// The dialogs load on demand, so that the first table doesn't wait for them.
import { t } from "../kit/i18n.js";
import { toast } from "../kit/notify.js";
import { reloadIfOutdated } from "../kit/site.js";

/**
 * Waits for an `import()`. If that fails, tells the player and gives undefined.
 * @template Module
 * @param {Promise<Module>} loading
 * @returns {Promise<Module | undefined>}
 */
export async function lazy(loading) {
  try {
    return await loading;
  } catch {
    toast(t("kit.offline"));
    await reloadIfOutdated(true);
    return undefined;
  }
}
