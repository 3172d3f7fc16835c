// The buttons above and below a replay's table.
import { button, enable, fill, h, icon, set } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";
import { roundsBefore, roundsOf } from "./evening.js";

/** @import { MatchRecord, StoredMove } from "../../kit/server.js" */
/** @import { Player } from "../../kit/types.js" */
/** @import { Place } from "./replay.js" */

const ICONS = {
  close: "M19 12H5l6-6M5 12l6 6",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  play: "M7 4l13 8-13 8z",
  pause: "M9 5v14M15 5v14",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
};

/** @type {(name: keyof typeof ICONS, press: () => unknown, look?: string) => HTMLElement} */
function iconButton(name, press, look = "") {
  const label = t(`replay.${name}`);
  return button(icon(ICONS[name]), press, {
    class: `button ${look}`,
    "aria-label": label,
    title: label,
  });
}

/** @type {(label: string, options: string[]) => HTMLSelectElement} */
const chooser = (label, options) =>
  h(
    "select",
    { "aria-label": label },
    options.map((option) => h("option", {}, option)),
  );

/**
 * @param {MatchRecord} match
 * @param {{go(change: Partial<Place>): void, open(round: number): void, step(by: number): void,
 *   toggle(): void,
 *   share(): void, result(): void, coach(): void}} to
 */
export function createControls(match, to) {
  const { players } = match;
  const rounds = roundsOf(match).map((_, index) => t("replay.round", { round: index + 1 }));
  const round = chooser(t("history.round"), rounds);
  const seenAs = (/** @type {Player} */ player) => t("replay.as", { name: nameOf(player) });
  const seat = chooser(t("replay.seat"), players.map(seenAs));
  const slider = h("input", { type: "range", min: 0, "aria-label": t("replay.move") });
  const count = h("span", { class: "count" });
  const result = button(t("replay.result"), to.result, { class: "button primary" });
  const coach = button(t("replay.coach"), to.coach);
  const note = h("div", { class: "row note", hidden: true });
  const [back, forward] = [
    iconButton("back", () => to.step(-1)),
    iconButton("forward", () => to.step(1)),
  ];
  const play = iconButton("play", to.toggle);
  const open = button(t("replay.open"), () =>
    to.go({ open: open.getAttribute("aria-pressed") !== "true" }),
  );
  round.onchange = () => to.open(round.selectedIndex + 1);
  seat.onchange = () => to.go({ seat: seat.selectedIndex });
  slider.oninput = () => to.go({ move: slider.valueAsNumber });
  const close = iconButton("close", () => location.assign("#"), "plain");

  return {
    top: h("div", { class: "bar" }, close, round, seat, iconButton("link", to.share, "plain")),
    bottom: h(
      "div",
      { class: "transport" },
      note,
      h("div", { class: "row" }, slider, count, result, coach),
      h("div", { class: "row even" }, back, play, forward, open),
    ),
    focus: () => play.focus(),

    /** Says something of the position on show, until the next `show`. */
    note(/** @type {string} */ text, /** @type {HTMLElement} */ action) {
      fill(note, h("p", { class: "grow" }, text), action);
      note.hidden = false;
      action.focus();
    },

    /** @type {(place: Place, moves: StoredMove[], isPlaying: boolean, seated: Player[]) => void} */
    show(place, moves, isPlaying, seated) {
      for (const option of seat.options) option.text = seenAs(seated[option.index]);
      const { move } = place;
      note.hidden = true;
      const figures = { move, moves: moves.length };
      round.selectedIndex = roundsBefore(match) + place.round - 1;
      seat.selectedIndex = place.seat;
      set(slider, { max: moves.length, "aria-valuetext": t("replay.move_of", figures) });
      slider.valueAsNumber = move;
      count.textContent = t(
        moves[move - 1]?.stand_in ? "replay.stand_in" : "replay.count",
        figures,
      );
      count.hidden = moves.length > 0 && move === moves.length;
      result.hidden = !count.hidden;
      enable(back, move > 0);
      enable(forward, move < moves.length);
      set(open, { "aria-pressed": place.open });
      const doing = isPlaying ? "pause" : "play";
      set(play, { "aria-label": t(`replay.${doing}`), title: t(`replay.${doing}`) });
      play.querySelector("path")?.setAttribute("d", ICONS[doing]);
    },
  };
}
