// What a newcomer sees while they wait for the host to let them in.
import { byId, h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { url } from "../../kit/site.js";

export function showDoorstep() {
  if (document.getElementById("doorstep")) return;
  const href = url(`/me/arrive?room=${byId("main").dataset.code}`);
  const panel = h(
    "div",
    { class: "panel stack invited", role: "status" },
    h("h1", {}, t("knock.waiting")),
    h("p", {}, t("knock.waiting.means")),
    h("a", { class: "button", href }, t("knock.been_here")),
  );
  byId("main").append(h("div", { id: "doorstep", class: "page" }, panel));
}
