// Who is in the room, and everything that can be done about it.
import { button, h, set, slowButton, sync } from "../../kit/dom.js";
import { emblemPicker } from "../../kit/emblem-picker.js";
import { nameOf, refusalReason, t } from "../../kit/i18n.js";
import { dialog, toast } from "../../kit/notify.js";
import { avatar } from "../../kit/seats.js";
import { api, recall, remember } from "../../kit/site.js";
import { isHost, isPlaying, notifyWatchers, session, watch, watching } from "../session.js";
import { askFirst, otherPowers, pressingPowers, TABLE_POWERS } from "./powers.js";

/** @import { Person } from "../../kit/types.js" */

function muteButton(/** @type {string} */ id) {
  const others = () => (recall("muted") ?? []).filter((/** @type {string} */ one) => one !== id);
  const muted = () => Boolean(recall("muted")?.includes(id));
  const toggle = slowButton(t("people.mute"), () => {
    remember("muted", muted() ? others() : [id, ...others()].slice(0, 100));
    set(toggle, { "aria-pressed": muted() });
    notifyWatchers();
  });
  set(toggle, { "aria-pressed": muted() });
  return toggle;
}

function rename(/** @type {Person} */ me) {
  const field = h("input", { value: me.name, required: true, maxlength: 32, autofocus: true });
  async function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    try {
      await api("/api/players/me", { method: "PATCH", body: { name: field.value } });
      box.close();
    } catch (error) {
      toast(refusalReason(error));
    }
  }
  const label = h("label", { class: "field" }, t("people.name"), field);
  const save = h("button", { class: "button primary" }, t("form.save"));
  const faces = emblemPicker(me, (face) =>
    api("/api/players/me", { method: "PATCH", body: { face } }),
  );
  const form = h("form", { class: "stack", onsubmit }, label, faces, save);
  const box = dialog(t("people.rename"), form);
}

/** @type {(person: Person, seat?: number) => HTMLElement | false} */
function moreButton(person, seat) {
  function open() {
    const powers = otherPowers(person, seat, () => box.close());
    const box = dialog(nameOf(person), powers);
  }
  return otherPowers(person, seat).length > 0 && button(t("people.more"), open);
}

/** @type {(row: {person: Person, seat?: number}) => HTMLElement} */
function personRow({ person, seat }) {
  const { room } = session;
  const me = person.id === room.you;
  const marks = [
    me && t("lobby.you"),
    person.bot ? t("lobby.bot", { level: t(`bot.${person.bot}`) }) : null,
    !person.bot && person.id === room.host && t("lobby.host"),
    !person.bot && person.id === room.owner && t("people.owner"),
    seat === undefined &&
      !person.hasLeft &&
      t(room.queue.some(({ id }) => id === person.id) ? "people.queued" : "people.watching"),
    person.phone && t("seat.phone", { name: nameOf(person.phone) }),
    person.leaving && t("people.leaving"),
    !person.bot && person.connected === false && t("seat.offline"),
    person.away && t("seat.away"),
  ].filter(Boolean);
  const choices = me
    ? [slowButton(t("people.rename"), () => rename(person)), moreButton(person, seat)]
    : [
        person.id !== null && muteButton(person.id),
        ...pressingPowers(person, seat),
        moreButton(person, seat),
      ];
  return h(
    "li",
    {},
    avatar(person, seat),
    h(
      "span",
      { class: "who" },
      h("bdi", { "data-abridged": true }, nameOf(person)),
      h("span", { class: "soft" }, marks.join(" · ")),
    ),
    h("div", { class: "row choices", role: "group", "aria-label": nameOf(person) }, choices),
  );
}

/** @type {(here: (Person | null)[]) => Person[]} The host can still remove them, with their chat. */
function speakersWhoLeft(here) {
  const names = new Map(session.chat.map((line) => [line.player_id, line.name]));
  for (const person of here) if (person?.id) names.delete(person.id);
  return [...names].map(([id, name]) => ({ id, name, connected: false, hasLeft: true }));
}

export const askToEnd = () => askFirst("end", { type: "end_match" });

export function openPeople() {
  const people = h("ul", { class: "people" });
  const table = h("div", { class: "menu" });
  const note = h("p", { class: "soft" }, t("people.hand_over.when"));
  const box = dialog(t("people.title"), people, note, table);
  watch(box, () => {
    const { seats, queue, spectators, host, owner } = session.room;
    const gone = isHost() ? speakersWhoLeft([...seats, ...queue, ...spectators]) : [];
    /** @type {{person: Person, seat?: number}[]} */
    const rows = [
      ...seats.flatMap((person, seat) => (person ? { person, seat } : [])),
      ...[...queue, ...watching(), ...gone].map((person) => ({ person })),
    ];
    const context = JSON.stringify([host, owner, isPlaying(), spectators]);
    const keyed = rows.map((row) => ({ ...row, key: JSON.stringify(row) + context }));
    sync(people, keyed, personRow);
    note.hidden = !(isHost() && isPlaying() && spectators.length);
    const offered = Object.keys(TABLE_POWERS).filter((key) => TABLE_POWERS[key].when());
    sync(
      table,
      offered.map((key) => ({ key })),
      ({ key }) => TABLE_POWERS[key].create(() => box.close()),
    );
  });
}
