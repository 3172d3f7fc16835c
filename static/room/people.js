// Who is in the room, and everything that can be done about it.
import { h, set, slowButton, sync } from "../kit/dom.js";
import { nameOf, refusalReason, t } from "../kit/i18n.js";
import { confirm, dialog, toast } from "../kit/notify.js";
import { avatar } from "../kit/seats.js";
import { api, recall, remember } from "../kit/site.js";
import { act, isHost, isPlaying, mySeat, notifyWatchers, session, watch } from "./session.js";

/** @import { Json, Params } from "../kit/types.js" */

/**
 * A button for something that can't be undone, so it asks first.
 * @type {(code: string, message: Json, params?: Params, then?: () => void) => HTMLElement}
 */
const grave = (code, message, params, then) =>
  slowButton(t(`people.${code}`, params), async () => {
    const detail = h("p", {}, t(`people.${code}.means`, params));
    const label = t(`people.${code}`, params);
    const sure = await confirm(t(`people.${code}.ask`, params), label, detail);
    if (sure && (await act(message))) then?.();
  });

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

function rename(/** @type {string} */ name) {
  const field = h("input", { value: name, required: true, maxlength: 32, autofocus: true });
  async function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    try {
      await api("/api/players/me", { method: "PATCH", body: { name: field.value } });
      remember("unnamed", null);
      box.close();
    } catch (error) {
      toast(refusalReason(error));
    }
  }
  const label = h("label", { class: "field" }, t("people.name"), field);
  const save = h("button", { class: "button primary" }, t("form.save"));
  const box = dialog(t("people.rename"), h("form", { class: "stack", onsubmit }, label, save));
}

/** @type {(person: Json, seat: number | undefined) => HTMLElement[]} What the host may do. */
function powers(person, seat) {
  const name = nameOf(person);
  const found = [];
  if (isPlaying() && seat !== undefined) {
    if (!person.bot && (person.away || !person.connected)) {
      found.push(grave("to_bot", { type: "add_bot", level: "normal", seat }, { name }));
    }
    for (const heir of person.replaceable ? session.room.spectators : []) {
      const message = { type: "hand_over", seat, player_id: heir.id };
      found.push(grave("hand_over", message, { name, heir: nameOf(heir) }));
    }
  }
  if (!isPlaying() && seat !== undefined && !person.bot && !person.ready) {
    const message = { type: "remove", player_id: person.id, for_good: false };
    found.push(slowButton(t("people.unseat"), () => act(message)));
  }
  if (!person.bot) found.push(grave("remove", { type: "remove", player_id: person.id }, { name }));
  return found;
}

/** @type {(row: {person: any, seat?: number}) => HTMLElement} */
function personRow({ person, seat }) {
  const { room } = session;
  const me = person.id === room.you;
  const marks = [
    me && t("lobby.you"),
    person.bot ? t("lobby.bot", { level: t(`bot.${person.bot}`) }) : null,
    !person.bot && person.id === room.host && t("lobby.host"),
    seat === undefined && t("people.watching"),
    !person.bot && person.connected === false && t("seat.offline"),
    person.away && t("seat.away"),
  ].filter(Boolean);
  const choices = me
    ? [slowButton(t("people.rename"), () => rename(person.name))]
    : [!person.bot && muteButton(person.id), ...(isHost() ? powers(person, seat) : [])];
  return h(
    "li",
    {},
    avatar(person, seat),
    h(
      "span",
      { class: "who" },
      h("bdi", {}, nameOf(person)),
      h("span", { class: "soft" }, marks.join(" · ")),
    ),
    h("div", { class: "row choices", role: "group", "aria-label": nameOf(person) }, choices),
  );
}

/** @type {Record<string, {when(): unknown, create(close: () => void): HTMLElement}>} */
const TABLE_POWERS = {
  lock: {
    when: () => isHost() && !session.room.locked,
    create: () => slowButton(t("people.lock"), () => act({ type: "lock", locked: true })),
  },
  unlock: {
    when: () => isHost() && session.room.locked,
    create: () => slowButton(t("people.unlock"), () => act({ type: "lock", locked: false })),
  },
  shuffle: {
    when: () => isHost() && !isPlaying(),
    create: () => slowButton(t("people.shuffle"), () => act({ type: "shuffle_seats" })),
  },
  end: {
    when: () => isHost() && isPlaying(),
    create: (close) => grave("end", { type: "end_match" }, {}, close),
  },
  stand: {
    when: () => mySeat() && !isPlaying(),
    create: () => slowButton(t("people.leave"), () => act({ type: "leave" })),
  },
  leave: {
    when: () => mySeat() && isPlaying(),
    create: (close) => grave("leave", { type: "leave" }, {}, close),
  },
};

export function openPeople() {
  const people = h("ul", { class: "people" });
  const table = h("div", { class: "stack" });
  const note = h("p", { class: "soft" }, t("people.hand_over.when"));
  const box = dialog(t("people.title"), people, note, table);
  watch(box, () => {
    const { seats, spectators, host } = session.room;
    /** @type {{person: Json, seat?: number}[]} */
    const rows = [
      ...seats.map((/** @type {Json} */ person, /** @type {number} */ seat) => ({ person, seat })),
      ...spectators.map((/** @type {Json} */ person) => ({ person })),
    ].filter(({ person }) => person);
    const context = JSON.stringify([host, isPlaying(), spectators]);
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
