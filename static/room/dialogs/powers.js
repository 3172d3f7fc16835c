// What can be done to a person, and to the table.
import { button, h, slowButton } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";
import { confirm } from "../../kit/notify.js";
import { lazy, openSharing } from "../lazy.js";
import { act, isAtFixture, isHost, isPlaying, mayShare, mySeat, session } from "../session.js";
import { control } from "./controls.js";
import { openTableForm } from "./table-form.js";

/** @import { Command } from "../../kit/server.js" */
/** @import { Params, Person } from "../../kit/types.js" */

/** @type {(code: string, message: Command, params?: Params) => Promise<boolean>} Asks, then acts. */
export async function askFirst(code, message, params) {
  const detail = h("p", {}, t(`people.${code}.means`, params));
  const sure = await confirm(t(`people.${code}.ask`, params), t(`people.${code}`, params), detail);
  return sure && act(message);
}

/**
 * A button for something that can't be undone.
 * @type {(code: string, message: Command, params?: Params, then?: () => void) => HTMLElement}
 */
const grave = (code, message, params, then) =>
  slowButton(t(`people.${code}`, params), async () => {
    if (await askFirst(code, message, params)) then?.();
  });

/** @type {(code: string, message: Command, then?: () => void) => HTMLElement} */
const simple = (code, message, then) =>
  slowButton(t(code), async () => (await act(message)) && then?.(), { class: "button at-once" });

/** @type {(player_id: string, name: string, done?: () => void) => HTMLElement} It offers knocking. */
const removal = (player_id, name, done) =>
  slowButton(t("people.remove"), async () => {
    /** @type {Command} */
    const message = { type: "remove", player_id, newcomers_knock: false };
    const choose = (/** @type {boolean} */ on) => Object.assign(message, { newcomers_knock: on });
    const knock = control(t("knock.on"), null, choose, t("knock.on.means"));
    const offer = !session.room.newcomers_knock && knock.element;
    const detail = h("div", { class: "stack" }, h("p", {}, t("people.remove.means")), offer);
    const question = t("people.remove.ask", { name });
    if ((await confirm(question, t("people.remove"), detail)) && (await act(message))) done?.();
  });

/** @type {(person: Person, seat?: number) => HTMLElement[]} What the host needs to keep play going. */
export function pressingPowers(person, seat) {
  const name = nameOf(person);
  if (!isHost() || seat === undefined) return [];
  if (!isPlaying()) {
    if (!person.id || person.ready || person.id === session.room.owner) return [];
    return [simple("people.unseat", { type: "remove", player_id: person.id, for_good: false })];
  }
  const heirs = person.replaceable && !session.sheet.practice ? session.room.spectators : [];
  return [
    ...(person.absent
      ? [grave("to_bot", { type: "add_bot", level: "normal", seat }, { name })]
      : []),
    ...heirs.map((heir) => {
      /** @type {Command} */
      const message = { type: "hand_over", seat, player_id: heir.id };
      return grave("hand_over", message, { name, heir: nameOf(heir) });
    }),
  ];
}

/** @type {(person: Person, seat?: number, done?: () => void) => HTMLElement[]} What is seldom needed. */
export function otherPowers(person, seat, done) {
  const { owner, you, queue } = session.room;
  const [player_id, name] = [person.id, nameOf(person)];
  if (!player_id) return [];
  const passOn = async () => {
    done?.();
    (await lazy(import("./pass-on.js")))?.openPassOn({ ...person, id: player_id });
  };
  const hasDevice = (person.phone ?? person).id === player_id;
  const wasHere =
    isHost() && hasDevice && person.connected !== false && slowButton(t("people.was_here"), passOn);
  if (player_id === you) return [wasHere].filter((power) => power !== false);
  const isSeated = seat !== undefined;
  const isQueued = queue.some((one) => one.id === player_id);
  const mayRemove = isHost() && player_id !== owner;
  return [
    isHost() &&
      isSeated &&
      hasDevice &&
      simple("people.make_host", { type: "make_host", player_id }, done),
    you === owner &&
      hasDevice &&
      (isSeated || person.connected !== false) &&
      grave("make_owner", { type: "make_owner", player_id }, { name }, done),
    wasHere,
    mayRemove &&
      isQueued &&
      simple("people.unqueue", { type: "remove", player_id, for_good: false }, done),
    mayRemove && removal(player_id, name, done),
  ].filter((power) => power !== false);
}

/** @type {Record<string, {when(): unknown, create(close: () => void): HTMLElement}>} */
export const TABLE_POWERS = {
  knocks: {
    when: () => session.knocks.length,
    create: () =>
      slowButton(t("knock.title"), async () => (await lazy(import("./knocks.js")))?.openKnocks()),
  },
  members: {
    when: isHost,
    create: () =>
      slowButton(t("members.title"), async () =>
        (await lazy(import("./members.js")))?.openMembers(removal),
      ),
  },
  table: { when: isHost, create: () => button(t("lobby.table"), openTableForm) },
  phone: {
    when: mayShare,
    create: () => slowButton(t("kit.pass_phone"), openSharing),
  },
  lock: {
    when: () => isHost() && !session.room.locked,
    create: () => simple("people.lock", { type: "lock", locked: true }),
  },
  unlock: {
    when: () => isHost() && session.room.locked,
    create: () => simple("people.unlock", { type: "lock", locked: false }),
  },
  knock: {
    when: () => isHost() && !session.room.newcomers_knock,
    create: () => simple("knock.on", { type: "newcomers_knock", on: true }),
  },
  walkIn: {
    when: () => isHost() && session.room.newcomers_knock,
    create: () => simple("knock.off", { type: "newcomers_knock", on: false }),
  },
  shuffle: {
    when: () => isHost() && !isPlaying(),
    create: () => simple("people.shuffle", { type: "shuffle_seats" }),
  },
  end: {
    when: () => isHost() && (isPlaying() || session.room.next_match),
    create: (close) => grave("end", { type: "end_match" }, {}, close),
  },
  stand: {
    when: () => mySeat() && !isPlaying() && !isAtFixture(),
    create: () => simple("people.leave", { type: "leave" }),
  },
  later: {
    when: () => isPlaying() && mySeat()?.leaving === false && !isAtFixture(),
    create: (close) => simple("people.leave_later", { type: "leave", after_round: true }, close),
  },
  leave: {
    when: () => mySeat() && isPlaying() && !isAtFixture(),
    create: (close) => {
      const code = session.room.open_table ? "leave_now" : "leave";
      return grave(code, { type: "leave" }, {}, close);
    },
  },
};
