// The one record of what happened at the table. Its latest lines show by the hand, in turn.
import { button, fill, h, icon, set } from "./dom.js";
import { avatar } from "./emblems.js";
import { t } from "./i18n.js";
import { marked } from "./names.js";
import { announce, flash, isCovered } from "./notify.js";
import { explained } from "./words.js";

/** @import { Json, Line, Narrate, TableState } from "./types.js" */
/** @typedef {Line & {item: HTMLElement, event?: Json, isPast?: boolean}} Entry */

const KEPT = 200;
const GOES = { when: () => true };
const [TONED_MS, PLAIN_MS, HURRIED_MS, LETTER_MS] = [2600, 1100, 350, 50];

/**
 * How long a line stays by the hand while others wait. Plain ones hurry if many do, and once play
 * has moved on, only a penalty or the answer to a tap is given its full time.
 * @type {(entry: Entry, waiting: number) => number}
 */
function stayOf({ tone, text, event, isPast }, waiting) {
  if (!tone) return isPast ? 0 : waiting > 2 ? HURRIED_MS : PLAIN_MS;
  if (isPast && event && tone !== "bad") return PLAIN_MS;
  return Math.max(TONED_MS, LETTER_MS * text.length);
}

/** @param {import("./panel.js").Panel} panel */
export function createLog(panel) {
  const list = h("ol", { "data-empty": t("table.log_empty") });
  const name = t("table.log");
  // A reversed column keeps to the newest line by itself, unless its reader has scrolled away.
  const lines = h(
    "div",
    { class: "lines scroller", tabindex: 0, role: "group", "aria-label": name },
    list,
  );
  const element = h("div", { class: "story" }, h("h2", {}, name), lines);
  const words = h("span", { class: "words", "data-abridged": "" });
  const open = () =>
    element.offsetParent ? lines.focus() : panel.open(name, lines, () => element.append(lines));
  const latest = button([words, icon("M5 7h14M5 12h14M5 17h8")], open, { class: "latest" });
  latest.append(h("span", { class: "unseen" }, name));
  /** @type {Entry[]} */
  let entries = [];
  /** @type {Entry[]} The line by the hand, and then those that wait for their turn. */
  let queue = [];
  let [timer, shownAt] = [0, 0];
  /** @type {TableState["players"]} */
  let players = [];
  const followed = new WeakSet();

  /** What a person said is left as they said it. */
  const worded = (/** @type {Line} */ { text, speaker }) =>
    speaker ? marked(text, players) : explained(marked(text, players));

  function advance() {
    clearTimeout(timer);
    const left = shownAt + (queue[0] ? stayOf(queue[0], queue.length) : 0) - performance.now();
    if (queue.length > 1 && left <= 0) {
      queue.shift();
      shownAt = performance.now();
      return advance();
    }
    if (queue.length > 1) timer = setTimeout(advance, left);
    const text = queue[0]?.text ?? "";
    if (text !== words.textContent) {
      // A tap on any other line opens the log.
      const parts = queue[0]?.tone === "notice" ? worded(queue[0]) : marked(text, players);
      fill(words, h("span", {}, parts));
    }
    set(latest, { "data-tone": queue[0]?.tone });
  }

  /** @param {Line & {event?: Json}} line @param {boolean} [atOnce] For the answer to a tap, which cannot wait. */
  function add(line, atOnce) {
    const { seat = -1 } = line;
    const who = players[seat] && avatar(players[seat], seat);
    const item = h("li", { "data-tone": line.tone }, who, h("p", {}, worded(line)));
    /** @type {Entry} */
    const entry = { ...line, item };
    list.append(item);
    if (entries.push(entry) > KEPT) entries.shift()?.item.remove();
    if (line.spoken !== "") announce(line.spoken ?? line.text);
    if (line.quiet) return;
    if (line.tone === "bad" && isCovered()) flash(line.text);
    if (atOnce || !queue.length) {
      // A line that has not had its time gets it afterwards.
      const isRead = !queue[0]?.tone || performance.now() - shownAt > PLAIN_MS;
      queue.splice(0, Number(isRead), entry);
      shownAt = performance.now();
    } else queue.push(entry);
    advance();
  }

  /** Applies the rules of memory after an event, or after unknown ones. */
  function fade(/** @type {Json | null} */ event) {
    for (const entry of entries) {
      if (!entry.fades || (event && !entry.fades.when(event))) continue;
      entry.text = entry.fades.to ?? "";
      entry.item.lastChild?.replaceWith(h("p", {}, worded(entry)));
      entry.fades = undefined;
      if (!entry.text) entry.item.remove();
    }
    [entries, queue] = [entries, queue].map((some) => some.filter(({ text }) => text));
  }

  /** Logs what led to a state, however often it is drawn, and returns the moments in it. */
  function follow(/** @type {TableState} */ state, /** @type {Narrate} */ narrate) {
    players = state.players;
    if (followed.has(state.events)) return [];
    followed.add(state.events);
    /** @type {(events: Json[] | undefined, how?: (line: Line) => Partial<Entry>) => Line[]} */
    const tell = (events = [], how) =>
      events.flatMap((event) => {
        fade(event);
        const told = [narrate(event, state) ?? []].flat();
        for (const line of told) add({ seat: event.seat, ...line, ...how?.(line), event });
        return told;
      });
    if (state.recap) for (const entry of entries) if (entry.event) entry.fades = GOES;
    if (state.gap || state.recap) fade(null);
    const recapped = tell(state.recap, () => ({ quiet: true, spoken: "" }));
    const last = recapped.filter(({ quiet }) => !quiet).at(-1);
    if (!queue.length) queue = entries.filter(({ text }) => text === last?.text).slice(-1);
    // The line keeps up with the cards: of earlier moves, only what stands out is still waited for.
    if (state.events.length) for (const entry of queue) entry.isPast = true;
    tell(state.missed, () => ({ isPast: true }));
    const moments = tell(state.events).flatMap(({ moment }) => moment ?? []);
    advance();
    return moments;
  }

  function forget(/** @type {string} */ speaker) {
    for (const entry of entries) if (entry.speaker === speaker) entry.item.remove();
    [entries, queue] = [entries, queue].map((some) => some.filter((e) => e.speaker !== speaker));
    advance();
  }

  /** @type {() => Line[]} What people have said, to be added to another log in silence. */
  const said = () =>
    entries.flatMap(({ text, speaker }) =>
      speaker ? { text, speaker, quiet: true, spoken: "" } : [],
    );

  function clear() {
    [entries, queue] = [[], []];
    fill(list);
    advance();
  }

  return { element, latest, add, follow, said, forget, clear };
}
