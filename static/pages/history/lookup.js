// My matches, with their search box and filters. The address holds both, so Back returns to them.

import { formatDate } from "../../kit/dates.js";
import { all, byId, h } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";
import { api, url } from "../../kit/site.js";
import { pagedList } from "./paged.js";
import { eveningOf, matchItem } from "./summary.js";

/** @import { MatchRecord, RecentRoom } from "../../kit/server.js" */

const TYPING_MS = 300;

const form = /** @type {HTMLFormElement} */ (byId("filters"));

/** @type {(date: string | undefined, daysLater: number) => string} On this device's clock. */
function midnight(date, daysLater) {
  const time = new Date(`${date}T00:00`);
  time.setDate(time.getDate() + daysLater);
  return time.toJSON() ?? "";
}

/** @type {(select: HTMLSelectElement, value: string, label: string) => void} */
function offer(select, value, label) {
  const known = [...select.options].find((option) => option.value === value);
  (known ?? select.appendChild(h("option", { value }))).textContent = label;
}

/** @type {(path: string) => Promise<RecentRoom[]>} Only choices for a filter: the page works without. */
const itemsAt = async (path) => (await api(path).catch(() => ({ items: [] }))).items;

/** A page at a time, until all are there. */
async function offerFriends() {
  for (let cursor = ""; cursor !== null; ) {
    const page = await api(`/api/players/me/friends?cursor=${cursor}`).catch(() => undefined);
    for (const friend of page?.items ?? []) offer(form.opponent, friend.id, nameOf(friend));
    cursor = page?.next ?? null;
  }
}

export function showLookup(/** @type {string} */ me) {
  const rooms = itemsAt("/api/players/me/rooms");
  const show = pagedList(byId("list"), "/api/matches", listItem, eveningOf);

  function listItem(/** @type {MatchRecord} */ match) {
    const item = matchItem(match, me);
    rooms.then((found) => {
      const room = match.status === "playing" && found.find((one) => one.match_id === match.id);
      const back = room && { class: "button primary", href: url(`/r/${room.code}`) };
      if (back) item.append(h("a", back, t("history.to_table")));
    });
    return item;
  }

  function search() {
    const chosen = [...new FormData(form)].map(([name, value]) => [name, `${value}`]);
    const query = new URLSearchParams(chosen.filter(([, value]) => value));
    const asked = `${query}` && `?${query}`;
    // A place in the list holds only for the search that it was noted under.
    if (asked !== location.search)
      history.replaceState(null, "", location.pathname + asked + location.hash);
    const { from, to, ...rest } = Object.fromEntries(query);
    const filters = { ...rest, since: midnight(from, 0), before: midnight(to, 1) };
    show(filters, t(`${query}` ? "history.none_found" : "history.none_yet"));
  }

  const wanted = new URLSearchParams(location.search);
  for (const field of /** @type {HTMLInputElement[]} */ (all(form, "[name]"))) {
    const value = wanted.get(field.name);
    if (!value) continue;
    if (["room", "opponent"].includes(field.name)) offer(form[field.name], value, value);
    field.value = value;
    if (field.name !== "q") all(form, "details")[0].setAttribute("open", "");
  }
  let typing = 0;
  form.oninput = form.onreset = ({ target }) => {
    clearTimeout(typing);
    typing = setTimeout(search, target === form.q ? TYPING_MS : 0);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    clearTimeout(typing);
    search();
  };
  search();

  rooms.then((found) => {
    for (const { code, name, game, started_at } of found) {
      offer(
        form.room,
        code,
        [name ?? code.slice(0, 4), t(`game.${game}`), formatDate(started_at)].join(" · "),
      );
    }
  });
  const [filters] = all(form, "details");
  filters.addEventListener("toggle", offerFriends, { once: true });
}
