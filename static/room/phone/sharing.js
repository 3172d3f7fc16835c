// Who plays on this phone: seating further names on it, and letting one go.
import { h, slowButton, sync } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { loadStyle } from "../../kit/games.js";
import { loadPhrases, nameOf, t } from "../../kit/i18n.js";
import { confirm, dialog } from "../../kit/notify.js";
import { api } from "../../kit/site.js";
import { act, isMine, isPlaying, mySeat, session, sitters, watch } from "../session.js";

/** @import { Queued, ShownMember, Sitter } from "../../kit/server.js" */

/** @type {(row: {person: Sitter | Queued}) => HTMLElement} */
function personRow({ person }) {
  const [name, isSeated] = [nameOf(person), "ready" in person];
  const isSure = () =>
    confirm(t("phone.leave.ask", { name }), t("phone.leave"), h("p", {}, t("phone.leave.means")));
  async function leave() {
    if (isPlaying() && isSeated && !(await isSure())) return;
    await act({ type: "leave", player_id: person.id });
  }
  const who = h(
    "span",
    { class: "who" },
    h("bdi", { "data-abridged": true }, name),
    !isSeated && h("span", { class: "soft" }, t("people.queued")),
  );
  // In the lobby the phone's owner has the usual way to stand up.
  const mayLeave = person.id !== session.room.you || (isPlaying() && isSeated && person.phone);
  return h("li", {}, avatar(person), who, mayLeave && slowButton(t("phone.leave"), leave));
}

export async function openSharing() {
  await Promise.all([loadPhrases("room/phone"), loadStyle("room/phone/phone.css")]);
  const people = h("ul", { class: "people" });
  const known = h("div", { class: "row known" });
  const field = h("input", { class: "grow", id: "cousin", maxlength: 32, autocomplete: "off" });
  field.setAttribute("autocapitalize", "words");
  /** @type {ShownMember[]} Those who have played here with no device. */
  let names = [];

  /** True unless the name is refused, which leaves it in the field. */
  async function add() {
    const name = field.value;
    if (!name.trim()) return true;
    field.value = "";
    const isSeated = await act({ type: "seat_name", name });
    if (!isSeated) field.value ||= name;
    return isSeated;
  }
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    field.focus();
    add();
  };
  const form = h(
    "form",
    { class: "field", onsubmit },
    h("label", { for: "cousin" }, t("phone.who_else")),
    h("div", { class: "row" }, field, h("button", { class: "button" }, t("phone.add"))),
  );
  const sit = slowButton(t("room.sit"), () => act({ type: "sit" }));
  const done = slowButton(t("phone.done"), async () => (await add()) && box.close());
  done.classList.add("primary");
  const box = dialog(
    t("kit.pass_phone"),
    h("p", {}, t("phone.about")),
    people,
    form,
    known,
    sit,
    done,
  );

  function draw() {
    const { queue, you } = session.room;
    const placed = [...sitters(), ...queue];
    const rows = placed.filter(isMine).map((person) => ({ person, key: JSON.stringify(person) }));
    sync(people, rows, personRow);
    const free = names.filter(({ id }) => mySeat() && !placed.some((one) => one.id === id));
    sync(
      known,
      free.map((member) => ({ key: member.id, member })),
      ({ key, member }) =>
        slowButton([avatar(member), h("bdi", { "data-abridged": true }, member.name)], () =>
          act({ type: "seat_name", player_id: key }),
        ),
    );
    form.hidden = !mySeat();
    sit.hidden = !sitters().some((seat) => seat.kept_for.includes(you));
  }
  watch(box, draw);
  // Without the list a name can still be typed, and keeps its points.
  const { items = [] } = await api(`/api/rooms/${session.room.code}/members`).catch(() => ({}));
  names = items.filter((/** @type {ShownMember} */ member) => !member.has_device);
  draw();
}
