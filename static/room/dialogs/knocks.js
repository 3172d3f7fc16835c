// Those who knock, as the host sees them: a strip at the top, which opens a list only if pressed.

import { h, slowButton, sync } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { absorbDoubleTap, dialog } from "../../kit/notify.js";
import { loadAccountKit, showStrip } from "../../pages/account/strip.js";
import { act, session, watch } from "../session.js";

/** @import { Knock } from "../../kit/server.js" */

/** Those whose strip the host has closed. They still wait under People. */
const putAside = new Set();
/** @type {HTMLElement | undefined} */
let strip;

export async function showKnocks() {
  await loadAccountKit();
  const fresh = session.knocks.filter(({ id }) => !putAside.has(id));
  strip?.remove();
  if (!fresh.length) return;
  const { length: count, 0: first } = fresh;
  const news = count > 1 ? t("knock.several", { count }) : t("knock.one", { name: first.name });
  strip = showStrip(news, { label: t("knock.look"), press: openKnocks }, () => {
    for (const { id } of fresh) putAside.add(id);
  });
  // A stranger can cause it, so it must not move the cards under a finger.
  strip.classList.add("over");
}

function knockRow(/** @type {Knock} */ { id, name }) {
  /** @type {(code: string, admit: boolean) => HTMLElement} */
  const answer = (code, admit) =>
    slowButton(t(code), () => {
      // The next person's row moves up to where this one was.
      absorbDoubleTap();
      return act({ type: "answer_knock", player_id: id, admit });
    });
  const choices = [answer("knock.decline", false), answer("knock.admit", true)];
  return h(
    "li",
    { class: "stack" },
    h("bdi", { translate: "no" }, name),
    h("div", { class: "row even", role: "group", "aria-label": name }, choices),
  );
}

export function openKnocks() {
  const rows = h("ul", { class: "knocks stack" });
  const box = dialog(
    t("knock.title"),
    rows,
    h("p", { class: "soft" }, `${t("knock.means")} ${t("knock.decline.means")}`),
  );
  watch(box, () => {
    const keyed = session.knocks.map((one) => ({ ...one, key: one.id }));
    sync(rows, keyed, knockRow);
    if (!keyed.length) box.close();
  });
}
