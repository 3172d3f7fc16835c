// Who is here, where they sit, and who deals.
import { button, byId, fill, h, icon, set, sync } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { nameOf, t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { keep, watchers } from "./kept.js";
import { enter } from "./outbox.js";

/** @import { Person, Sheet } from "./sheet.js" */

const UP = "M12 19V5M6 11l6-6 6 6";

const tidy = (/** @type {string} */ name) => name.normalize().replace(/\s+/g, " ").trim();

/** @type {(scorings: Sheet["scorings"], game: string, players: number) => string} */
export function sizeFault(scorings, game, players) {
  const sizes = Object.keys(scorings[game]).map(Number);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  return sizes.includes(players) ? "" : t("pad.size", { game: t(`game.${game}`), least, most });
}

/** @param {() => Sheet} sheetNow A round may arrive while this is open. */
export function openLineUp(sheetNow) {
  const { people, players, scorings, isOpen, isFixture, game: usual } = sheetNow();
  /** @type {{key: string, person: Person, isHere: boolean, isNew?: boolean}[]} */
  const rows = [...new Set([...players, ...people])].map((person) => {
    return { key: person.id, person, isHere: players.includes(person) };
  });
  const here = () => rows.filter(({ isHere }) => isHere);
  const games = Object.keys(scorings).map((id) =>
    h("option", { value: id, selected: id === usual }, t(`game.${id}`)),
  );
  const [game, dealer] = [h("select", { onchange: () => fill(fault) }, games), h("select")];
  const [list, fault] = [
    h("ul", { class: "people" }),
    h("p", { class: "obstacle", role: "alert" }),
  ];
  const name = h("input", {
    class: "grow",
    maxlength: byId("main").dataset.nameLength,
    autocomplete: "off",
    autocapitalize: "words",
    placeholder: t("pad.new_name"),
    "aria-label": t("pad.new_name"),
  });

  function moveUp(/** @type {(typeof rows)[0]} */ row) {
    const above = rows.indexOf(here()[here().indexOf(row) - 1]);
    rows.splice(above, 0, ...rows.splice(rows.indexOf(row), 1));
    draw();
  }

  function item(/** @type {(typeof rows)[0]} */ row) {
    const { person } = row;
    const tick = h("input", { type: "checkbox", hidden: isFixture });
    tick.onchange = () => {
      row.isHere = tick.checked;
      draw();
    };
    const up = { class: "button plain", "aria-label": t("pad.move_up", { name: nameOf(person) }) };
    const label = h(
      "label",
      { class: "pad-person" },
      tick,
      avatar(person),
      h("bdi", { "data-abridged": true }, nameOf(person)),
    );
    return h(
      "li",
      {},
      label,
      button(icon(UP), () => moveUp(row), up),
    );
  }

  function draw() {
    sync(list, rows, item, (element, row) => {
      Object.assign(element.querySelector("input") ?? {}, { checked: row.isHere });
      set(element.children[1], { hidden: here().indexOf(row) < 1 });
    });
    const chosen = dealer.value;
    const options = here().map(({ key, person }) =>
      h("option", { value: key, selected: key === chosen }, nameOf(person)),
    );
    fill(dealer, options);
    fill(fault);
  }

  /** Friends may open the room's link while they are being ticked. */
  function welcome() {
    const isListed = (/** @type {Person} */ { id, name }) =>
      rows.some(({ key, person }) => key === id || person.name === name);
    const come = sheetNow().people.filter((person) => !isListed(person));
    rows.push(...come.map((person) => ({ key: person.id, person, isHere: false })));
    if (come.length) draw();
  }

  /** A name that the room has already is that person, and not a second. */
  function addName() {
    const typed = tidy(name.value);
    if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(typed)) return;
    const known = rows.find(({ person }) => person.name?.toLowerCase() === typed.toLowerCase());
    const person = {
      id: `${rows.length}`,
      name: typed,
      bot: null,
      colour: rows.length,
      face: null,
    };
    if (known) known.isHere = true;
    else rows.push({ key: person.id, person, isHere: true, isNew: true });
    name.value = "";
    draw();
  }

  function save() {
    addName();
    const why = sizeFault(scorings, game.value, here().length);
    if (why) return fill(fault, why);
    // Only now, so that a misspelt name which was unticked never becomes a member.
    const ids = here().map(({ key, person, isNew }) =>
      isNew ? enter({ type: "add_name", name: nameOf(person) }) : key,
    );
    const order = [...ids.slice(dealer.selectedIndex), ...ids.slice(0, dealer.selectedIndex)];
    const lineUp = { game: game.value, order, since: sheetNow().since, at: Date.now() };
    box.close();
    keep((now) => Object.assign(now, { lineUp }));
  }

  const adding = h(
    "form",
    { class: "row" },
    name,
    h("button", { class: "button" }, t("tally.add")),
  );
  adding.onsubmit = (event) => {
    event.preventDefault();
    addName();
    name.focus();
    adding.scrollIntoView({ block: "nearest" });
  };
  draw();
  const box = dialog(
    t("pad.who"),
    !isOpen && !isFixture && h("label", { class: "setting" }, t("pad.game"), game),
    !isFixture && h("p", { class: "soft" }, t("pad.who_about")),
    list,
    !isFixture && adding,
    h("label", { class: "setting" }, t("pad.dealer"), dealer),
  );
  watchers.add(welcome);
  box.addEventListener("close", () => watchers.delete(welcome));
  const go = button(t("pad.done"), save, { class: "button primary" });
  box.classList.add("line-up");
  box
    .querySelector(".body")
    ?.after(h("div", { class: "foot" }, fault, h("p", { class: "row even" }, go)));
}
