// The pad as it stands: the server's page, with what is still in the outbox laid over it.
import { idNow, resolved } from "./kept.js";

/** @import { Entry, PadPage, Participant, SheetLine } from "../../kit/server.js" */
/** @import { Kept } from "./kept.js" */

/**
 * @typedef {PadPage["scoring"][string][string]} Scoring
 * @typedef {Participant & {id: string, has_device?: boolean}} Person
 * @typedef {Pick<Entry, "id" | "entered_by" | "struck_by" | "double" | "scores">
 *   & {place: number, isWaiting?: boolean}} Round
 * @typedef {{id: string, game: string, open: boolean, playedAt: number, rounds: Round[]}} Match
 * @typedef {ReturnType<typeof sheetOf>} Sheet
 */

const NOBODY = { name: null, bot: null, colour: 11, face: null };

export const counted = (/** @type {Round[]} */ rounds) => rounds.filter((each) => !each.struck_by);

/** @type {(page: PadPage, readAt: number) => Match | undefined} */
export function storedMatch({ match }, readAt) {
  if (!match) return;
  const rounds = match.entries.map((entry) => ({ ...entry, place: entry.place ?? 0 }));
  return { ...match, playedAt: readAt - match.idle_ms, rounds };
}

/** @type {(rounds: Round[], isOver: boolean) => SheetLine[]} Most points first. */
function linesOf(rounds, isOver) {
  const everyone = new Map(rounds.flatMap(({ scores }) => scores.map((each) => [each.id, each])));
  const sum = (/** @type {(number | null)[]} */ all) =>
    all.reduce((a, b) => (a ?? 0) + (b ?? 0), 0) ?? 0;
  const lines = [...everyone.values()].map((person) => {
    const scores = rounds.map((round) => {
      // Someone who was passed a name has two scores in a round that both played.
      const own = round.scores.filter(({ id }) => id === person.id);
      return own.length ? sum(own.map(({ points }) => points)) : null;
    });
    return { ...person, scores, points: sum(scores) };
  });
  lines.sort((a, b) => b.points - a.points);
  const resultOf = (/** @type {number} */ points) => (points === lines[0].points ? "won" : "lost");
  return lines.map((line) => ({ ...line, result: isOver ? resultOf(line.points) : null }));
}

/** @type {(now: Kept, page: PadPage) => Map<string, Person>} */
function peopleOf({ outbox, ids }, page) {
  /** @type {Map<string, Person>} */
  const people = new Map(page.people.map((each) => [each.id, { ...each, bot: null }]));
  for (const { key, message: entered } of outbox) {
    const message = resolved(ids, entered);
    const id = "player_id" in message ? message.player_id : (idNow(ids, key) ?? key);
    const known = people.get(id);
    if (message.type === "add_name" && !known) {
      people.set(id, { ...NOBODY, id, name: message.name, colour: people.size, has_device: false });
    }
    if (message.type === "edit_name" && known) known.name = message.name;
    if (message.type === "remove_name") people.delete(id);
  }
  return people;
}

/** @type {(now: Kept, page: PadPage, person: (id: string) => Person) => Match | undefined} */
function matchOf({ outbox, ids, readAt, room }, page, person) {
  let match = storedMatch(page, readAt);
  const me = person(room.you);
  const find = (/** @type {unknown} */ id) => match?.rounds.find((each) => each.id === id);
  for (const { key, at, message: entered } of outbox) {
    const [id, message] = [idNow(ids, key) ?? key, resolved(ids, entered)];
    if (message.type === "end_pad" && match && find(message.after)) match.open = false;
    const struck = message.type === "strike" && find(message.entry_id);
    if (struck) struck.struck_by ??= me;
    if (message.type !== "score_round" || find(id)) continue;
    const wrong = find(message.corrects);
    if (message.corrects && !wrong) continue;
    if (!match || !(wrong || find(message.after))) {
      match = { id, game: message.game ?? page.game, open: true, playedAt: at, rounds: [] };
    }
    if (wrong) wrong.struck_by ??= me;
    else match.playedAt = at;
    const scores = Object.entries(message.scores).map(([who, points]) => ({
      ...person(who),
      points,
      penalty: message.penalties?.[who] ?? 0,
    }));
    const place = wrong?.place ?? (match.rounds.at(-1)?.place ?? 0) + 1;
    const by = { entered_by: me, struck_by: null, isWaiting: id === key };
    match.rounds.push({ id, place, scores, double: message.double ?? false, ...by });
    match.rounds.sort((a, b) => a.place - b.place);
  }
  return match;
}

/**
 * @param {Kept} all
 * @param {PadPage} page
 * @param {string} [refused] A key. Its message changes no stored round, though a new one is shown.
 */
export function sheetOf(all, page, refused) {
  const isShown = (/** @type {Kept["outbox"][0]} */ { key, message }) =>
    key !== refused || !(message.type === "strike" || Object(message).corrects);
  const now = { ...all, outbox: all.outbox.filter(isShown) };
  const people = peopleOf(now, page);
  const owner = (/** @type {string} */ id) => page.passed[id] ?? id;
  const person = (/** @type {string} */ id) => people.get(owner(id)) ?? { ...NOBODY, id };
  const match = matchOf(now, page, person);
  const isRecent = (/** @type {number} */ at) => Date.now() < at + page.longest_idle_ms;
  // A tournament's table has its own players, and lasts until it has played its rounds.
  const { fixture } = page;
  const isOpen = Boolean(match?.open && (fixture || isRecent(match.playedAt)));
  const rounds = counted(match?.rounds ?? []);
  const last = rounds.at(-1);
  /** @type {[string?, number?]} */
  const since = [match?.id ?? "", last?.place ?? 0];

  const { lineUp } = now;
  const [setIn = "", setAfter] = lineUp?.since ?? [];
  const isSet = lineUp && isRecent(lineUp.at) && idNow(now.ids, setIn) === since[0];
  const chosen = isSet && setAfter === since[1] ? lineUp : undefined;
  // The deal passes on after each round, but not after one that was struck out.
  const played = (last ?? match?.rounds.at(-1))?.scores.map(({ id }) => id ?? "");
  const next = last && played ? [...played.slice(1), played[0]] : played;
  const order = (chosen?.order ?? next ?? now.room.seated).map((id) =>
    owner(idNow(now.ids, id) ?? id),
  );
  const game = (isOpen ? match : (chosen ?? match))?.game ?? page.game;
  const players = [...new Set(fixture ? [...order, ...people.keys()] : order)].flatMap(
    (id) => people.get(id) ?? [],
  );
  const isPlaying = fixture ? !fixture.done : isOpen || Boolean(chosen);
  // Once the next match is being set up, the last one is off the pad.
  const shown = fixture || isOpen || !chosen ? match : undefined;
  return {
    game,
    people: [...people.values()],
    /** In order of play, from the next dealer. */
    players,
    /** Undefined if they are too few or too many. */
    scoring: /** @type {Scoring | undefined} */ (page.scoring[game][players.length]),
    scorings: page.scoring,
    match: shown,
    lines: linesOf(counted(shown?.rounds ?? []), !isOpen),
    isOpen,
    isPlaying,
    isFixture: Boolean(fixture),
    /** Nobody has played here this sitting. */
    isIdle: !fixture && !isPlaying && !(match && isRecent(match.playedAt)),
    since,
    /** Tells the server what the next round's scorer had seen. */
    seen: isOpen ? { after: match?.rounds.at(-1)?.id } : { after: null, follows: match?.id },
  };
}
