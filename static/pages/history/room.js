// A room's tally, standings and matches.
import { byId, h } from "../../kit/dom.js";
import { loadPhrases, t } from "../../kit/i18n.js";
import { api } from "../../kit/site.js";
import { createTally } from "../../room/tally/tally.js";
import { fillWhenLoaded } from "./loading.js";
import { pagedList } from "./paged.js";
import { roomTable } from "./standings.js";
import { eveningOf, linesOf, matchItem } from "./summary.js";

const { code = "", me } = byId("room").dataset;
const { game } = /** @type {HTMLFormElement} */ (byId("filters"));

/** The page leads with the latest match that somebody won. */
function listItem(/** @type {import("../../kit/server.js").MatchRecord} */ match) {
  if (!byId("latest").firstChild && linesOf(match)[0]?.result === "won") {
    byId("latest").append(h("li", { class: "panel" }, ...matchItem(match, me).children));
  }
  return matchItem(match, me);
}

loadPhrases("pages/history", "room/tally").then(() => {
  const tally = createTally({ code, me });
  byId("tally").append(tally.element);
  tally.show();
  // The table is often open in another tab.
  document.addEventListener("visibilitychange", () => document.hidden || tally.show());
  fillWhenLoaded(byId("figures"), async () => {
    const { items } = await api(`/api/rooms/${code}/standings`);
    return items.length ? items.map(roomTable) : h("p", {}, t("history.no_standings"));
  });
  const show = pagedList(byId("list"), "/api/matches", listItem, eveningOf);
  const list = () => show({ room: code, game: game.value }, t("history.none_in_room"));
  game.value = location.hash.slice(1);
  game.value ||= "";
  game.onchange = () => {
    history.replaceState(null, "", `#${game.value}`);
    list();
  };
  list();
});
