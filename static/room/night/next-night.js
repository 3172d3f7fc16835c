// The room's next night, in each member's own time, and the host's form for it.
import { formatDateTime } from "../../kit/dates.js";
import { button, fill, h, slowButton } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { api, url } from "../../kit/site.js";
import { control } from "../dialogs/controls.js";
import { withReminders } from "../lazy.js";
import { isHost, names, session } from "../session.js";
import { loadNight, request } from "./state.js";

/** @import { Night } from "../../kit/server.js" */

const path = () => `/api/rooms/${session.room.code}/night`;

/** @type {Night | null} */
let next = null;

export function createNextNight() {
  const element = h("section", { id: "next-night", class: "panel stack", hidden: true });
  /** @type {unknown[]} */
  let shown = [];

  async function refresh() {
    next = await api(path()).catch(() => next);
    show();
  }

  async function answer(/** @type {boolean} */ comes) {
    if (!(await request(comes ? "PUT" : "DELETE", `${path()}/coming`))) return;
    await refresh();
    if (comes) withReminders(({ offer }) => offer("night", element));
  }

  function show() {
    element.hidden = !next;
    if (!next || (shown[0] === next && shown[1] === isHost())) return;
    shown = [next, isHost()];
    const { at, weekly, coming } = next;
    const comes = coming.some(({ id }) => id === session.room.you);
    const when = [formatDateTime(at), weekly && t("night.weekly")].filter(Boolean).join(" · ");
    const hadFocus = element.querySelector("[aria-pressed]:focus");
    const reply = slowButton(t("night.coming"), () => answer(!comes), { "aria-pressed": comes });
    const calendar = h("a", { class: "button", href: url(`${path()}.ics`) }, t("night.calendar"));
    const title = h("div", { class: "grow" }, h("h2", {}, t("lobby.next_night")), h("p", {}, when));
    fill(
      element,
      h("div", { class: "row" }, title, isHost() && button(t("night.change"), openNightForm)),
      coming.length > 0 &&
        h("p", { class: "soft" }, t("night.who_comes", { names: names(coming) })),
      h("div", { class: "row even" }, reply, calendar),
    );
    if (hadFocus) reply.focus();
  }

  return { element, refresh, show };
}

/** As a `datetime-local` field takes it. */
const onMyClock = (/** @type {Date} */ date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export async function openNightForm() {
  await loadNight();
  const usual = new Date();
  usual.setDate(usual.getDate() + 7);
  usual.setHours(19, 0);
  const value = onMyClock(next ? new Date(next.at) : usual);
  const field = h("input", { type: "datetime-local", value, required: true });
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  let weekly = next?.weekly ?? false;
  const repeat = control(t("night.weekly"), null, (on) => {
    weekly = on;
  });
  repeat.show(weekly);
  async function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    if (await request("PUT", path(), { local_time: field.value, time_zone, weekly })) box.close();
  }
  const callOff = async () => (await request("DELETE", path())) && box.close();
  const box = dialog(
    t("lobby.next_night"),
    h(
      "form",
      { class: "stack", onsubmit },
      h("label", { class: "field" }, t("night.when"), field),
      h("p", { class: "soft" }, t("night.zone", { zone: time_zone.replaceAll("_", " ") })),
      repeat.element,
      h("button", { class: "button primary" }, t("form.save")),
      next && slowButton(t("night.call_off"), callOff),
    ),
  );
}
