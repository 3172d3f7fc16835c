// A notice from whoever runs the site. It stays until it is closed.

import { serverPhrase } from "../kit/i18n.js";
import { recall, remember } from "../kit/site.js";
import { loadAccountKit, showStrip } from "../pages/account/strip.js";

/** @import { NoticeFrame } from "../kit/server.js" */

const CLOSED_KEPT = 5;

/** A socket that reconnects is sent the standing notices again. */
const shown = new Set();
/** @type {() => string[]} */
const closed = () => recall("closedNotices") ?? [];

export async function showSiteNotice(/** @type {NoticeFrame & {key: string}} */ notice) {
  if (shown.has(notice.key) || closed().includes(notice.key)) return;
  shown.add(notice.key);
  await loadAccountKit();
  showStrip(serverPhrase(notice), undefined, () =>
    remember("closedNotices", [notice.key, ...closed()].slice(0, CLOSED_KEPT)),
  );
}
