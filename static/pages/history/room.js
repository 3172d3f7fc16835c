// A room's tally, standings and matches.
import { byId, h } from "../../kit/dom.js";
import { loadPhrases, t } from "../../kit/i18n.js";
import { api } from "../../kit/site.js";
import { createTally } from "../../room/tally/tally.js";
import { fillWhenLoaded } from "./loading.js";
import { pagedList } from "./paged.js";
import { roomTable } from "./standings.js";
import { eveningOf, matchItem } from "./summary.js";

const { code = "", me } = byId("room").dataset;
const { game } = /** @type {HTMLFormElement} */ (byId("filters"));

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
  const show = pagedList(byId("list"), "/api/matches", (match) => matchItem(match, me), eveningOf);
  const list = () => show({ room: code, game: game.value }, t("history.none_in_room"));
  game.value = location.hash.slice(1);
  game.value ||= "";
  game.onchange = () => {
    history.replaceState(null, "", `#${game.value}`);
    list();
  };
  list();
});
