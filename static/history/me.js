// My page. The fragment names the part on show, and each part loads when it is first shown.
import { all, byId, h, set } from "../kit/dom.js";
import { api } from "../kit/site.js";
import { loadWords, t } from "../kit/words.js";
import { offerIdentity } from "./identity.js";
import { showLookup } from "./lookup.js";
import { pagedList } from "./paged.js";
import { friendItem, myStanding } from "./standings.js";
import { load } from "./ways.js";

function showStandings() {
  load(byId("figures"), async () => {
    const { items } = await api("/api/players/me/standings");
    return items.length ? items.map(myStanding) : h("p", {}, t("history.no_standings"));
  });
  pagedList(byId("friends"), "/api/players/me/friends", friendItem)({}, t("history.no_friends"));
}

const unopened = new Map([
  ["matches", () => showLookup(byId("me").dataset.id ?? "")],
  ["standings", showStandings],
  ["identity", offerIdentity],
]);
const PARTS = [...unopened.keys()];

function showPart() {
  const wish = location.hash.slice(1);
  const part = wish === "recovery" ? "identity" : (PARTS.find((p) => p === wish) ?? PARTS[0]);
  for (const section of all(document, "[data-part]"))
    section.hidden = section.dataset.part !== part;
  for (const tab of all(document, ".tabs a")) {
    set(tab, { "aria-current": tab.getAttribute("href") === `#${part}` ? "page" : null });
  }
  unopened.get(part)?.();
  unopened.delete(part);
  if (wish !== "recovery") return;
  byId("recovering").scrollIntoView({ block: "center" });
  byId("recover").classList.add("primary");
  byId("recover").focus();
}

loadWords("history").then(() => {
  addEventListener("hashchange", showPart);
  showPart();
});
