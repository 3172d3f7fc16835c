// The interface between a game's table and its hosts: the live room, the replay and the lessons.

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
  connected?: boolean;
  away?: boolean;
}

/** All that a table draws from. */
export interface TableState {
  /** The engine's view for `seat`. */
  view: Json;
  /** What led here from the state shown before. Empty after a jump, or if nothing was played. */
  events: Json[];
  /** The seat nearest the player, whose hand is `view.hand`. Null for a spectator. */
  seat: number | null;
  players: Player[];
  rules: Json;
  /** Whether the table may ask the questions that are hints. */
  hints?: boolean;
  /** No move can be made: a replay, or a paused room. */
  readOnly?: boolean;
  /** Every seat's cards, in a replay with all hands open. */
  hands?: Card[][] | null;
  /** `endsAt` is on the clock of `performance.now()`, and `total` is in milliseconds. */
  clock?: { endsAt: number; total: number } | null;
}

/** Both calls reject with a `Refusal`. */
export interface TableHost {
  /** Plays a move. Settles after the state that it caused has been shown. */
  send(move: Json): Promise<unknown>;
  /** Answers one of the game's questions, `{what, ...}`. */
  ask(question: Json): Promise<Json>;
  /** Names this match and seat, for what should survive a reload. Without it, keep nothing. */
  memoryKey?: string;
}

export interface Table {
  /** Any state of the same match may follow any other. */
  show(state: TableState): void;
  destroy(): void;
}

/** What `static/<game>/table.js` exports. */
export interface Game {
  /** Fills `root`, whose size the host sets. */
  createTable(root: HTMLElement, host: TableHost): Table;
  /** The house rules, as short sentences. */
  describeRules(rules: Json): string[];
  /** Whether an option, such as "penalties.peek", matters under these rules. The form hides the rest. */
  ruleApplies?(option: string, rules: Json): boolean;
  /** How a round ended, from `view.last_round` with its `details`. The host adds the score sheet. */
  roundDetails(lastRound: Json, players: Player[], rules: Json): Node;
}
