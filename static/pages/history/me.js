// My page. The fragment names the part on show, and each part loads when it is first shown.

import { all, byId, h, set } from "../../kit/dom.js";
import { loadPhrases, t } from "../../kit/i18n.js";
import { api } from "../../kit/site.js";
import { setUpAccountSettings } from "../account/settings.js";
import { fillWhenLoaded } from "./loading.js";
import { showLookup } from "./lookup.js";
import { pagedList } from "./paged.js";
import { botRecords, friendItem, myStanding } from "./standings.js";

function showStandings() {
  fillWhenLoaded(byId("figures"), async () => {
    const [{ items }, bots, coach] = await Promise.all(
      ["standings", "bots", "coach"].map((part) => api(`/api/players/me/${part}`)),
    );
    const reviewed = coach.items.length
      ? await (await import("./coach/record.js")).coachRecords(coach.items)
      : [];
    if (!items.length) return [h("p", {}, t("history.no_standings")), reviewed];
    return [...items.map(myStanding), ...botRecords(bots.items), ...reviewed];
  });
  pagedList(byId("friends"), "/api/players/me/friends", friendItem)({}, t("history.no_friends"));
}

const unopened = new Map([
  ["matches", () => showLookup(byId("me").dataset.id ?? "")],
  ["standings", showStandings],
  ["identity", setUpAccountSettings],
]);
const PARTS = [...unopened.keys()];

function showPart() {
  const fragment = location.hash.slice(1);
  const part =
    fragment === "recovery" ? "identity" : (PARTS.find((p) => p === fragment) ?? PARTS[0]);
  for (const section of all(document, "[data-part]"))
    section.hidden = section.dataset.part !== part;
  for (const tab of all(document, ".tabs a")) {
    set(tab, { "aria-current": tab.getAttribute("href") === `#${part}` ? "page" : null });
  }
  unopened.get(part)?.();
  unopened.delete(part);
  if (fragment !== "recovery") return;
  byId("recovering").scrollIntoView({ block: "center" });
  byId("recover").classList.add("primary");
  byId("recover").focus();
}

loadPhrases("pages/history", "pages/account").then(() => {
  addEventListener("hashchange", showPart);
  showPart();
});
