// The lobby's list of who sits, who waits and who watches.
import { fill, h, icon, slowButton, sync } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";
import { CROSS } from "../../kit/notify.js";
import { avatar } from "../../kit/seats.js";
import { act, isHost, names, session, watching } from "../session.js";
import { runsTheTable } from "./next-step.js";

/** @import { Sitter } from "../../kit/server.js" */
/** @import { Level } from "../../kit/types.js" */

/** The one thing that most needs saying about a seat. */
function mark(/** @type {Sitter} */ person) {
  const { host, next_match } = session.room;
  const soft = (/** @type {string} */ text) => h("span", { class: "soft" }, text);
  if (person.bot) return soft(t("lobby.bot", { level: t(`bot.${person.bot}`) }));
  if (person.absent) return soft(t(person.connected ? "seat.away" : "seat.offline"));
  if (person.id === host) return soft(t("lobby.host"));
  if (next_match) return null;
  if (person.ready) return h("span", { class: "ready" }, t("lobby.is_ready"));
  return soft(t("lobby.not_ready"));
}

/** @type {(row: {person: Sitter, seat: number}) => HTMLElement} */
function seatRow({ person, seat }) {
  const name = nameOf(person);
  const remove = { class: "button plain", "aria-label": t("lobby.remove_bot", { name }) };
  return h(
    "li",
    { "data-player": person.id },
    avatar(person, seat),
    h("bdi", { "data-abridged": true }, name),
    person.id === session.room.you && h("span", { class: "soft" }, t("lobby.you")),
    h("span", { class: "grow" }),
    mark(person),
    person.bot &&
      isHost() &&
      slowButton(icon(CROSS), () => act({ type: "remove_bot", seat }), remove),
  );
}

export function createPlayers() {
  const seats = h("ul", { class: "people seated" });
  const [queue, free, onlookers] = [h("p"), h("p", { class: "soft" }), h("p", { class: "soft" })];
  const level = h(
    "select",
    { "aria-label": t("lobby.level") },
    ["easy", "normal", "hard"].map((value) => h("option", { value }, t(`bot.${value}`))),
  );
  level.value = "normal";
  const addBot = () =>
    act({
      type: "add_bot",
      level: /** @type {Level} */ (level.value),
      seat: session.room.seats.indexOf(null),
    });
  const bots = h("div", { class: "row even" }, level, slowButton(t("lobby.add_bot"), addBot));
  const sit = slowButton(t("lobby.sit"), () => act({ type: "sit" }));

  function show() {
    const { room } = session;
    const context = [room.hosts, room.next_match];
    const seated = room.seats.flatMap((person, seat) =>
      person ? { key: JSON.stringify([seat, person, context]), person, seat } : [],
    );
    sync(seats, seated, seatRow);
    const count = room.seats.length - seated.length;
    const others = watching();
    fill(queue, t("queue.names", { names: names(room.queue) }));
    fill(free, t(room.locked ? "lobby.locked" : "lobby.free", { count }));
    fill(onlookers, t("lobby.spectators", { names: names(others) }));
    queue.hidden = !room.queue.length;
    free.hidden = !count && !room.locked;
    bots.hidden = !isHost() || !count;
    sit.hidden = !runsTheTable() || !count;
    onlookers.hidden = !others.length;
  }

  return { parts: [seats, queue, free, sit, bots, onlookers], show };
}
