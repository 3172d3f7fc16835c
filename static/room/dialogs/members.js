// For the host: those who are kept out, and the members who are not in the room just now.

import { toastIfRefused } from "../../kit/actions.js";
import { h, slowButton, sync } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { absorbDoubleTap, dialog } from "../../kit/notify.js";
import { api } from "../../kit/site.js";
import { act, seatOf, session, watch } from "../session.js";

/** @import { Knock } from "../../kit/server.js" */

/** @type {(name: string, choice: HTMLElement) => HTMLElement} */
const row = (name, choice) =>
  h(
    "li",
    {},
    h("span", { class: "who" }, h("bdi", { translate: "no" }, name)),
    h("div", { class: "row choices", role: "group", "aria-label": name }, choice),
  );

function keptOutRow(/** @type {Knock} */ { id, name }) {
  const undo = slowButton(t("members.readmit"), () => {
    // The next person's row moves up to where this one was.
    absorbDoubleTap();
    return act({ type: "readmit", player_id: id });
  });
  return row(name, undo);
}

/** @type {(title: string, draw: (one: Knock) => HTMLElement) => {element: HTMLElement, show(people: Knock[]): void}} */
function section(title, draw) {
  const rows = h("ul", { class: "people" });
  const element = h("section", {}, h("h3", {}, title), rows);
  const show = (/** @type {Knock[]} */ people) => {
    element.hidden = !people.length;
    sync(
      rows,
      people.map((one) => ({ ...one, key: one.id })),
      draw,
    );
  };
  return { element, show };
}

/** @param {(id: string, name: string) => HTMLElement} removal Makes the button that removes someone. */
export const openMembers = (removal) =>
  toastIfRefused(async () => {
    /** @type {{items: (Knock & {has_device: boolean})[]}} */
    const { items } = await api(`/api/rooms/${session.room.code}/members`);
    const keptOut = section(t("members.kept_out"), keptOutRow);
    const out = section(t("members.out"), ({ id, name }) => row(name, removal(id, name)));
    const note = h("p", { class: "soft" }, t("members.means"));
    watch(dialog(t("members.title"), keptOut.element, out.element, note), () => {
      const { spectators, owner } = session.room;
      const others = [owner, ...[...spectators, ...session.keptOut].map(({ id }) => id)];
      keptOut.show(session.keptOut);
      out.show(
        items.filter(({ id, has_device }) => has_device && !seatOf(id) && !others.includes(id)),
      );
    });
  });
