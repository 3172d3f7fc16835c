// The real table, drawn on the lobby's cloth: who sits where with what total, or else the result.
import { useLook } from "../../kit/card-art.js";
import { button, fill, h, set, sync } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { list, nameOf, points, t } from "../../kit/i18n.js";
import { look as adire } from "../../kit/looks/adire.js";
import { look as tibeb } from "../../kit/looks/tibeb.js";
import { keepNamesFitted } from "../../kit/names.js";
import { podium } from "../../room/dialogs/podium.js";
import { verdict } from "../../room/dialogs/verdict.js";
import { roundName } from "./rounds.js";
import { counted } from "./sheet.js";

/** @import { Person, Sheet } from "./sheet.js" */

// The places round the cloth that a table of each size uses, from the nearest.
const PLACES = ["a", "ad", "ace", "abdf", "abcef", "abcdef"];

/** A game's own table.js has its look too, but is far more than the pad should load. */
function lookOf(/** @type {string} */ game) {
  const swatch = document.body.appendChild(h("i", { class: "dyed", "data-game": game }));
  const cloth = getComputedStyle(swatch).getPropertyValue("--cloth").trim();
  swatch.remove();
  return cloth === tibeb.cloth ? tibeb : adire;
}

export const nextRoundName = (/** @type {Sheet} */ { game, match }) =>
  roundName(game, counted(match?.rounds ?? []).length + 1);

/** @param {(person: Person) => void} press */
export function createTable(press) {
  const [title, middle, asides] = [h("h1"), h("b"), h("div", { class: "asides" })];
  const seats = h("ul", { class: "seated", "aria-label": t("lobby.players") });
  const table = h(
    "div",
    { class: "round-table" },
    h("div", { class: "oval cloth dyed" }, middle),
    seats,
  );
  const result = h("div", { class: "stack pad-result" });
  const element = h("section", { class: "parlour cloth dyed" }, title, table, result, asides);

  const fitNames = keepNamesFitted(seats);

  /** @type {(sheet: Sheet, me: string, picked?: string) => void} */
  function showSeats({ players, lines }, me, picked) {
    const ids = players.map(({ id }) => id);
    // Nobody moves as the deal goes round.
    const near = ids.indexOf(ids.includes(me) ? me : [...ids].sort()[0]);
    const places = players.map((person, at) => ({ key: person.id, person, at }));
    const create = (/** @type {(typeof places)[0]} */ { person }) =>
      h(
        "li",
        {},
        button("", () => press(person), { class: "", "data-player": person.id }),
      );
    sync(
      seats,
      [...places.slice(near), ...places.slice(0, near)],
      create,
      (place, { person, at }) => {
        const total = lines.find(({ id }) => id === person.id)?.points ?? 0;
        const leads = total > 0 && total === lines[0].points;
        const duty = at ? at === ids.length - 1 && t("pad.cuts") : t("pad.deals");
        const [seat] = place.children;
        const look = JSON.stringify([person, total, leads, duty]);
        place.style.gridArea = `var(--${PLACES[ids.length - 1].at(at - near)})`;
        set(seat, { "aria-pressed": person.id === picked || null });
        if (place.dataset.look === look) return;
        place.dataset.look = look;
        fill(
          seat,
          avatar(person),
          h("bdi", { "data-abridged": true, title: nameOf(person) }, nameOf(person)),
          h("b", { class: leads ? "total leads" : "total" }, points(total)),
          h("small", {}, duty),
        );
      },
    );
  }

  /** @type {(sheet: Sheet, name: string | null, me: string, picked?: string) => void} */
  function show(sheet, name, me, picked) {
    const { game, lines, players, isPlaying } = sheet;
    const isOver = !isPlaying && lines.length > 0;
    const about = [name && t(`game.${game}`), t("pad.real_cards")].filter(Boolean).join(" · ");
    useLook(lookOf(game));
    fill(title, h("bdi", {}, name ?? t(`game.${game}`)), h("small", {}, about));
    [table.hidden, result.hidden] = [isOver, !isOver];
    fill(middle, nextRoundName(sheet));
    showSeats(sheet, me, picked);
    fitNames();

    const out = isOver ? [] : lines.filter((line) => !players.some(({ id }) => id === line.id));
    const scores = out.map((line) =>
      t("result.score", { name: nameOf(line), points: line.points }),
    );
    fill(asides, out.length > 0 && t("pad.sitting_out", { names: list(scores) }));

    const look = isOver ? JSON.stringify([game, lines]) : "";
    if (result.dataset.look === look) return;
    result.dataset.look = look;
    fill(result, isOver && [h("h2", {}, verdict(lines)), podium(lines)]);
  }

  return { element, show };
}
