// Who is here, where they sit, and who deals.
import { all, button, fill, h, icon, sync } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { nameOf, t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { idNow, keep, kept, watchers } from "./kept.js";
import { isSameName, nameField, nameIn, openName } from "./name.js";
import { enter } from "./outbox.js";
import { PENCIL } from "./rounds.js";

/** @import { Person, Sheet } from "./sheet.js" */

const UP = "M12 19V5M6 11l6-6 6 6";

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
  let added = 0;
  const here = () => rows.filter(({ isHere }) => isHere);
  const games = Object.keys(scorings).map((id) =>
    h("option", { value: id, selected: id === usual }, t(`game.${id}`)),
  );
  const [game, dealer] = [h("select", { onchange: () => fill(fault) }, games), h("select")];
  const [list, fault] = [
    h("ul", { class: "people" }),
    h("p", { class: "obstacle", role: "alert" }),
  ];
  const name = nameField({
    class: "grow",
    placeholder: t("pad.new_name"),
    "aria-label": t("pad.new_name"),
  });

  function moveUp(/** @type {(typeof rows)[0]} */ row) {
    const above = rows.indexOf(here()[here().indexOf(row) - 1]);
    rows.splice(above, 0, ...rows.splice(rows.indexOf(row), 1));
    draw();
  }

  function edit(/** @type {(typeof rows)[0]} */ row) {
    const player_id = row.person.id;
    function rename(/** @type {string} */ name) {
      if (row.isNew) row.person = { ...row.person, name };
      else enter({ type: "edit_name", player_id, name });
      draw();
    }
    function remove() {
      if (row.isNew) rows.splice(rows.indexOf(row), 1);
      else enter({ type: "remove_name", player_id });
      draw();
    }
    const hasPlayed = sheetNow().lines.some(({ id }) => id === player_id);
    openName(nameOf(row.person), { rename, remove: hasPlayed ? undefined : remove });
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
    const mend = { ...up, "aria-label": t("pad.edit_name", { name: nameOf(person) }) };
    return h(
      "li",
      {},
      label,
      person.has_device === false && !isFixture && button(icon(PENCIL), () => edit(row), mend),
      button(icon(UP), () => moveUp(row), up),
    );
  }

  function draw() {
    const named = rows.map((row) => ({ key: `${row.key} ${row.person.name}`, row }));
    sync(
      list,
      named,
      ({ row }) => item(row),
      (element, { row }) => {
        Object.assign(element.querySelector("input") ?? {}, { checked: row.isHere });
        // It keeps its place, so that the pencils stay in one column.
        const [up] = all(element, "button").slice(-1);
        up.style.visibility = here().indexOf(row) < 1 ? "hidden" : "";
      },
    );
    const chosen = dealer.value;
    const options = here().map(({ key, person }) =>
      h("option", { value: key, selected: key === chosen }, nameOf(person)),
    );
    fill(dealer, options);
    fill(fault);
  }

  /** Friends may open the room's link while they are being ticked, and names may be mended. */
  function follow() {
    const [before, { people }, { ids }] = [JSON.stringify(rows), sheetNow(), kept()];
    for (const row of rows.filter(({ isNew }) => !isNew)) {
      const person = people.find(({ id }) => id === idNow(ids, row.person.id));
      if (person) row.person = person;
      else rows.splice(rows.indexOf(row), 1);
    }
    for (const person of people.filter((each) => !rows.some((row) => row.person === each))) {
      const typed = rows.find((row) => row.isNew && isSameName(person.name, nameOf(row.person)));
      if (typed) Object.assign(typed, { person, isNew: false });
      else rows.push({ key: person.id, person, isHere: false });
    }
    if (JSON.stringify(rows) !== before) draw();
  }

  /** A name that the room has already is that person, and not a second. */
  function addName() {
    const typed = nameIn(name);
    if (!typed) return;
    const known = rows.find(({ person }) => isSameName(person.name, typed));
    const person = {
      id: `${++added}`,
      name: typed,
      bot: null,
      colour: rows.length,
      face: null,
      has_device: false,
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
    const ids = here().map(({ person, isNew }) =>
      isNew ? enter({ type: "add_name", name: nameOf(person) }) : person.id,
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
  watchers.add(follow);
  box.addEventListener("close", () => watchers.delete(follow));
  const go = button(t("pad.done"), save, { class: "button primary" });
  box.classList.add("line-up");
  box
    .querySelector(".body")
    ?.after(h("div", { class: "foot" }, fault, h("p", { class: "row even" }, go)));
}
