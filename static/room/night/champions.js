// A tournament's podium, and the champions whom the room remembers.
import { formatDate } from "../../kit/dates.js";
import { button, fill, h } from "../../kit/dom.js";
import { list, nameOf, t } from "../../kit/i18n.js";
import { shareButton } from "../../kit/share.js";
import { api } from "../../kit/site.js";
import { podiumOf } from "../dialogs/podium.js";
import { session } from "../session.js";

/** @import { Board, Honour } from "../../kit/server.js" */

const [STEPS, MOST_ON_THEM] = [3, 5];

export function finale(/** @type {Board} */ { ranking, champions }) {
  const placed = ranking.filter(({ place }) => place <= STEPS).slice(0, MOST_ON_THEM);
  const names = list(ranking.slice(0, champions.length).map(nameOf));
  const won = t("night.champion", { names, count: champions.length });
  const lines = placed.map((each) => `${each.place}. ${nameOf(each)}`);
  const text = [session.room.name, won, ...lines].filter(Boolean).join("\n");
  return [
    h("h2", { class: "crowned" }, won),
    podiumOf(placed.map((player) => ({ player, place: player.place, figure: `${player.place}` }))),
    // Not the room's link, which would let in whoever the boast is passed on to.
    shareButton(text, "/"),
  ];
}

export function championsPanel() {
  const element = h("section", { class: "panel stack", hidden: true });
  let shown = "";
  /** @type {(board: Board | undefined, open: () => void) => Promise<void>} */
  async function show(board, open) {
    const isOver = board?.status === "finished";
    if (!board || element.closest("[hidden]:not(section)") || shown === `${board.id} ${isOver}`)
      return;
    shown = `${board.id} ${isOver}`;
    /** @type {{items?: Honour[]}} */
    const { items = [] } = await api(`/api/rooms/${session.room.code}/tournaments`).catch(
      () => ({}),
    );
    const rows = items
      .filter(({ champions }) => champions.length)
      .map(({ champions, format, created_at }) =>
        h(
          "li",
          {},
          h("b", {}, h("bdi", {}, list(champions.map(nameOf)))),
          h("small", { class: "soft" }, " ", t(`night.${format}`), " · ", formatDate(created_at)),
        ),
      );
    element.hidden = !rows.length;
    const again = board.champions.length > 0 && button(t("night.ranking"), open);
    const title = h(
      "div",
      { class: "row" },
      h("h2", { class: "grow" }, t("night.champions")),
      again,
    );
    fill(element, title, h("ul", { class: "honours" }, rows));
  }
  return { element, show };
}
