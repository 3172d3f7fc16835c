// What a part of a page shows while it loads, and when it fails to.
import { button, fill, h } from "../../kit/dom.js";
import { refusalReason, t } from "../../kit/i18n.js";
import { retryIfOffline } from "../../kit/site.js";

/** @import { Child } from "../../kit/dom.js" */

/** @type {(error: unknown, again: () => unknown) => HTMLElement} */
export function retryNotice(error, again) {
  retryIfOffline(error, () => notice.isConnected && again());
  const notice = h(
    "div",
    { class: "row" },
    h("p", { class: "error grow", role: "alert" }, refusalReason(error)),
    button(t("history.try_again"), again),
  );
  return notice;
}

/** @type {(root: HTMLElement, content: () => Promise<Child | Child[]>) => Promise<void>} */
export async function fillWhenLoaded(root, content) {
  fill(root, h("p", { class: "soft" }, t("history.loading")));
  fill(
    root,
    await content().catch((error) => retryNotice(error, () => fillWhenLoaded(root, content))),
  );
}
