import { fill, h, icon, set } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { session } from "./session.js";

const PHONE = "M5 4h4l2 5-2.5 1.5a11 11 0 0 0 5 5L15 13l5 2v4q0 2-2 2A16 16 0 0 1 3 6q0-2 2-2";

/** The host's pinned link, which names the site that it opens. It is hidden while there is none. */
export function createCallLink() {
  const element = h("a", { class: "button call", target: "_blank", rel: "noreferrer" });
  function show() {
    const { call_url } = session.room;
    element.hidden = !call_url;
    if (!call_url || element.getAttribute("href") === call_url) return;
    set(element, { href: call_url });
    const site = h("small", { class: "soft", translate: "no" }, new URL(call_url).host);
    fill(element, icon(PHONE), h("span", {}, t("room.join_call"), " ", site));
  }
  return { element, show };
}
