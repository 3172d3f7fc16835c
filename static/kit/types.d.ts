// The interface between a game's table and its hosts: the live room, the replay and the lessons.

import type { Phone, Shown, Sitter } from "./server.js";

/** Two characters, such as "9S", or "XX" for a joker. */
export type Card = string;
// biome-ignore lint/suspicious/noExplicitAny: the engine's documents give these their shapes.
export type Json = Record<string, any>;
export type Params = Record<string, string | number>;

/** Something that the server says. */
export interface Phrase {
  code: string;
  message: string;
  params?: Params;
}

export interface Player {
  /** Null for someone who deleted themselves: show it with `nameOf`. */
  name: string | null;
  bot?: string | null;
  /** Their emblem and their colour, which stay with them whatever seat they hold. */
  face?: number | null;
  colour?: number | null;
  /** Which bot it is. */
  character?: number | null;
  connected?: boolean;
  away?: boolean;
  /** Its owner, if they play on a phone that is shared. */
  phone?: Phone;
  /** It is their first match of this game. */
  new?: boolean;
}

export type Level = NonNullable<Shown["bot"]>;

/** Anyone in a room's list of people: seated, waiting, watching or gone. */
export interface Person extends Partial<Omit<Sitter, keyof Player>>, Player {
  id: string | null;
  hasLeft?: boolean;
}

/** All that a table draws from. */
export interface TableState {
  /** The engine's view for `seat`. */
  view: Json;
  /** What led here from the state shown before. Empty after a jump, or if nothing was played. */
  events: Json[];
  /** `Match.prospects`. Without it, the table asks before it suggests a move. */
  prospects?: Json;
  /** Events that the player has seen. They silently replace the game's lines in the log. */
  recap?: Json[];
  /** Earlier events that the player never saw. They are logged before `events`, and not animated. */
  missed?: Json[];
  /** Moves were made whose events are unknown, so every line that could have faded does. */
  gap?: boolean;
  /** The seat nearest the player, whose hand is `view.hand`. Null for a spectator. */
  seat: number | null;
  /** The seat that a spectator sits behind, if not the first. */
  near?: number;
  players: Player[];
  rules: Json;
  /** Whether the table may ask the questions that are hints. */
  hints?: boolean;
  /** A puzzle: no hint, no Arrange, no gold, and no word of a win or of a better move. */
  unaided?: boolean;
  /** No move can be made: a replay, or a paused room. */
  readOnly?: boolean;
  /** The room is paused, so the prompt waits for nobody. */
  paused?: boolean;
  /** The match has ended only for its players to change, so it is not announced as over. */
  goesOn?: boolean;
  /** Every seat's cards, in a replay with all hands open. */
  hands?: Card[][] | null;
  /** `endsAt` is on the clock of `performance.now()`, and `total` is in milliseconds. */
  clock?: { endsAt: number; total: number; isSlow?: boolean } | null;
}

/** Both calls reject with a `Refusal`. */
export interface TableHost {
  /** Plays a move. Settles after the state that it caused has been shown. */
  send(move: Json): Promise<unknown>;
  /** Answers one of the game's questions, `{what, ...}`. */
  ask(question: Json): Promise<Json>;
  /** For a host that refuses some legal moves, as a lesson does: the step to show instead. */
  vet?(step: Step, view: Json): Step;
  /** Names this match and seat, for what should survive a reload. Without it, keep nothing. */
  memoryKey?: string;
}

/** One whole sentence in the table's log. */
export interface Line {
  text: string;
  /** A line with a tone stays longer by the hand, and is marked in the log. */
  tone?: "good" | "bad" | "notice";
  /** Only for the log and screen readers: it is not shown by the hand. */
  quiet?: boolean;
  /** Whom it is about. */
  seat?: number;
  /** The id of the person whose chat it quotes. */
  speaker?: string;
  /** What a screen reader says instead, with cards named in words. */
  spoken?: string;
  /** The rule of memory. Once `when` holds for a later event, the line reads `to`, or goes. */
  fades?: { when(later: Json): boolean; to?: string };
  /** Celebrated if it happens while the player watches. */
  moment?: Moment;
}

/** A flourish over the cloth, which takes no tap and passes by itself. */
export interface Moment {
  /** A word or two, such as "Ipalemo!". */
  title: string;
  seat?: number;
  /** For a win or a double. */
  grand?: boolean;
}

/** A pure function. For a missed event, `state` is later than the event. */
export type Narrate = (event: Json, state: TableState) => Line | Line[] | null | undefined;

export interface Action {
  /** Keeps the button in its place from step to step, and is its `data-move`. */
  id: string;
  label: string;
  /** Small print under the label, such as "38 of 41". */
  note?: string;
  /** A path on a 24 × 24 grid. The button is then narrow, with its label in small print. */
  icon?: string;
  /** From 0 to 1: a thin bar that shows how near the action is to being allowed. */
  progress?: number;
  /** Without it, the button is off. */
  press?: (() => unknown) | false | null;
}

/** What the player can do next. The frame draws all of it, so its parts cannot disagree. */
export interface Step {
  /** Up to about 90 characters. Without it, the frame says who is awaited. */
  prompt?: string;
  actions?: Action[];
  /** The id of the one gold action, or the `data-move` of something on the cloth. */
  primary?: string;
  /** The move that the gold action would make, for a host that vets it. */
  move?: Json;
  /** Asks for a hint. The button is there if the key is, and the room allows hints. */
  hint?: (() => unknown) | false | null;
  /** The actions are a quick answer, offered above any open dialog with these cards beside them. */
  urgent?: boolean | Card[];
}

/** A game's cloth and court cards, from `kit/looks/`. */
export interface Look {
  cloth: string;
  /** SVG markup for K, Q, J and X, the joker. */
  figures: Record<string, string>;
}

/** What a host may do at the table besides showing states. */
export interface Stage {
  log: { add(line: Line): void; said(): Line[]; forget(speaker: string): void; clear(): void };
  /** Shows a reaction or a short line at a seat for a few seconds. */
  speak(seat: number, text: string): void;
  moment(moment: Moment): void;
  /** Draws the table again, as after a change of its size. */
  refresh(): void;
  /** Beside the table, or on a phone in place of the hand. It is not modal, and holds one thing. */
  panel: {
    open(title: string, content: Node, onClose?: () => void): void;
    close(): void;
  };
}

export interface Table {
  /** The table's frame. */
  stage: Stage;
  /** Any state of the same match may follow any other. */
  show(state: TableState): void;
  destroy(): void;
}

/** `Declared` in engine/house_rules.py. */
export interface HouseRule {
  option: string;
  group: string;
  values: (string | number)[] | null;
  when: Json[];
}

export interface HouseRules {
  /** The game's. */
  id: string;
  declared: HouseRule[];
  presets: Record<string, Json>;
  challengesWhen: Json | null;
}

/** What `static/games/<game>/table.js` exports. */
export interface Game {
  /** Fills `root`, whose size the host sets. */
  createTable(root: HTMLElement, host: TableHost): Table;
  /** The phase that begins a turn, in which a newcomer is shown a tip. */
  tipPhase?: string;
  /** Its cloth and court cards, for a page that draws cards without a table. */
  look?: Look;
  /** The server adds these to the module, from the game's `Rules`. */
  houseRules: HouseRules;
  /** The house rules in force, as short lines. `loadGame` adds it. */
  describeRules(rules: Json): string[];
  /** How a round ended, from `view.last_round` with its `details`. The host adds the score sheet. */
  roundDetails(lastRound: Json, players: Player[], rules: Json): Node;
}
