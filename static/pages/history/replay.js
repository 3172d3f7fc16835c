// A finished round, step by step, drawn by the game's own table.

import { button, fill, h, slowButton } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { scorers, scoreSheet } from "../../kit/scores.js";
import { openMoves } from "./coach/moves.js";
import { hostRetry } from "./coach/retry.js";
import { createControls } from "./controls.js";
import { replayLink, roundsBefore, roundsOf } from "./evening.js";
import { retryNotice } from "./loading.js";
import { loadRecording } from "./recording.js";
import { openShareDialog } from "./share.js";
import { linesOf } from "./summary.js";

/** @import { MatchLine, MatchRecord } from "../../kit/server.js" */
/** @import { Game, Player, Table } from "../../kit/types.js" */
/** @import { Recording } from "./recording.js" */
/** @typedef {{round: number, move: number, seat: number, open: boolean}} Place */

const MOVE_MS = 1100;
// Safari throws if the address is changed a hundred times in ten seconds.
const ADDRESS_MS = 200;

/** @type {(match: MatchRecord, place: Place) => Player[]} Who sat where when a move was made. */
function playersAt(match, { round, move }) {
  /** @type {Player[]} */
  const players = [...match.players];
  for (const change of [...match.handovers].reverse()) {
    const { seat, former } = change;
    if (change.round < round) break;
    if (change.round > round || (change.move ?? 0) > Math.max(1, move)) players[seat] = former;
    else if (change.move === null) {
      // Only the round is known.
      const name = t("replay.either", { former: nameOf(former), name: nameOf(players[seat]) });
      players[seat] = { ...players[seat], name };
    }
  }
  return players;
}

/** @type {(match: MatchRecord, round: number) => MatchLine[]} The lines that each seat's score counts for. */
function creditedIn(match, round) {
  const lineOf = (/** @type {string | null} */ id, /** @type {number} */ seat) => {
    const bot = match.lines.find((one) => one.bot && one.seat === seat);
    const isTheirs = (/** @type {MatchLine} */ line) =>
      id ? line.id === id : line.bot === bot?.bot && line.character === bot?.character;
    return /** @type {MatchLine} */ (linesOf(match).find(isTheirs));
  };
  return match.counted_for[round - 1].map(lineOf);
}

/** @type {(number: string | number | null, least: number, most: number) => number} */
const within = (number, least, most) =>
  Math.min(Math.max(Math.trunc(Number(number)) || 0, least), most);

/**
 * @param {HTMLElement} root
 * @param {{match: MatchRecord, game: Game, link: string, mySeat: number, verify: (round: number) => unknown}} about
 */
export function createReplay(root, { match, game, link, mySeat, verify }) {
  /** @type {Place} */
  let place = { round: 1, move: 0, seat: mySeat, open: false };
  /** @type {Recording | undefined} */
  let recording;
  /** @type {Table | undefined} */
  let table;
  /** @type {(() => void) | undefined} Set while a position is being tried again. */
  let endRetry;
  let wantsCoach = false;
  let [playing, addressing, loads] = [0, 0, 0];
  const share = () => openShareDialog(t("replay.link"), link + fragment());
  const controls = createControls(match, { go, open, step, toggle, share, result, coach });
  const box = h("div", { class: "replayed cloth" });
  const title = h("h1", { class: "unseen" }, t("replay.replay"));
  fill(root, title, controls.top, box, controls.bottom);

  function fragment() {
    const { round, move, seat, open } = place;
    return `#round=${round}&move=${move}&seat=${seat}${open ? "&open" : ""}`;
  }

  function draw(isNext = false) {
    const moves = recording?.moves ?? [];
    if (recording) {
      place.move = within(place.move, 0, moves.length);
      const { view, events, hands } = recording.steps[place.move];
      const played = roundsBefore(match) + view.scores.length;
      const totals = creditedIn(match, place.round).map((line) => line.totals[played - 1] ?? 0);
      table?.show({
        // Before the first move, how the round before ended is no part of this one.
        view: { ...view, totals, last_round: place.move ? view.last_round : null },
        events: isNext ? events : [],
        seat: place.seat,
        players: playersAt(match, place),
        rules: match.rules,
        readOnly: true,
        hands: place.open ? hands : null,
      });
    }
    controls.show(place, moves, playing > 0, playersAt(match, place));
    clearTimeout(addressing);
    addressing = setTimeout(() => history.replaceState(null, "", fragment()), ADDRESS_MS);
  }

  function clear() {
    pause();
    clearTimeout(addressing);
    table?.destroy();
    endRetry?.();
    if (endRetry) fill(root, title, controls.top, box, controls.bottom);
    table = recording = endRetry = undefined;
    loads++;
  }

  async function load() {
    clear();
    const request = loads;
    fill(box, h("p", {}, t("history.loading")));
    draw();
    try {
      const found = await loadRecording(match.id, place.round, place.seat);
      if (request !== loads) return;
      recording = found;
    } catch (error) {
      if (request === loads) fill(box, retryNotice(error, load));
      return;
    }
    table = game.createTable(box, { send: async () => {}, ask: async () => ({}) });
    draw();
    if (wantsCoach) coach();
  }

  const route = () => `/api/matches/${match.id}/rounds/${place.round}`;

  function coach() {
    wantsCoach = !recording;
    if (!recording) return;
    go({ move: place.move });
    openMoves({
      game: match.game,
      route: route(),
      seat: place.seat,
      recording,
      playersAt: (move) => playersAt(match, { ...place, move }),
      retry,
      show(number, note) {
        go({ move: number - 1 });
        controls.note(
          note,
          button(t("coach.retry"), () => retry(number)),
        );
      },
    });
  }

  function retry(/** @type {number} */ number) {
    clear();
    place.move = number - 1;
    const { round, seat } = place;
    const players = playersAt(match, { ...place, move: number });
    const score = match.scores[round - 1][seat];
    const position = { route: route(), seat, number, players, rules: match.rules, score };
    endRetry = hostRetry(root, game, position, () => load().then(controls.focus));
  }

  function go(/** @type {Partial<Place>} */ change) {
    const before = place;
    place = { ...place, ...change };
    if ("move" in change) pause();
    if (!recording || place.round !== before.round || place.seat !== before.seat) load();
    else draw(place.move === before.move + 1);
  }

  /** By its number in the whole match. */
  function open(/** @type {number} */ round) {
    const kept = roundsOf(match)[round - 1];
    if (kept.id === match.id) go({ round: kept.round, move: 0 });
    else location.replace(replayLink(match, kept));
  }

  function step(/** @type {number} */ by) {
    if (recording) go({ move: within(place.move + by, 0, recording.moves.length) });
  }

  function pause() {
    clearInterval(playing);
    playing = 0;
  }

  function advance() {
    place.move++;
    if (place.move === recording?.moves.length) pause();
    draw(true);
  }

  function toggle() {
    if (!recording) return;
    if (playing) pause();
    else {
      if (place.move === recording.moves.length) place.move = 0;
      playing = setInterval(advance, MOVE_MS);
    }
    if (playing) advance();
    else draw();
  }

  function result() {
    const { view } = recording?.steps.at(-1) ?? {};
    const players = creditedIn(match, place.round);
    const round = roundsBefore(match) + place.round;
    const lines = linesOf(match).map((line) => ({
      ...line,
      scores: line.scores.slice(0, round),
      points: line.totals[round - 1],
      result: round === line.scores.length ? line.result : null,
    }));
    const next = () => {
      ending.close();
      open(round + 1);
      controls.focus();
    };
    const ending = dialog(
      t("replay.round", { round }),
      scoreSheet(match.game, scorers(lines)),
      game.roundDetails(view?.last_round, players, match.rules),
      h(
        "p",
        { class: "row even" },
        slowButton(t("verify.verify"), () => verify(round)),
        round < roundsOf(match).length &&
          button(t("replay.next"), next, { class: "button primary" }),
      ),
    );
  }

  addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, defaultPrevented } = event;
    const isTaken = target instanceof Element && target.closest("input, select, dialog");
    if (root.hidden || endRetry || isTaken || altKey || ctrlKey || metaKey || defaultPrevented)
      return;
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[key];
    if (by) step(by);
    else if (key === " " && !(target instanceof HTMLButtonElement)) toggle();
    else return;
    event.preventDefault();
  });

  return {
    /** Shows the place that a fragment names, and says whether it names one. */
    follow(/** @type {URLSearchParams} */ wish) {
      // The browser's Back would leave a dialog above a page that it is not about.
      for (const each of document.querySelectorAll("dialog")) each.close();
      const round = Number(wish.get("round"));
      root.hidden = !match.scores[round - 1];
      document.body.classList.toggle("replaying", !root.hidden);
      if (root.hidden) clear();
      else {
        const seat = within(wish.get("seat") ?? mySeat, 0, match.players.length - 1);
        go({ round, seat, move: within(wish.get("move"), 0, Infinity), open: wish.has("open") });
        controls.focus();
        if (wish.has("coach")) coach();
      }
      return !root.hidden;
    },
  };
}
