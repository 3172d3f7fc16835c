// The one source of the prompt, the gold button and what each gesture does. It is pure, and knows
// no rule: whatever may be played comes from the engine, with the state or as its `offers`.

/** @import { Json, Phrase } from "../../../kit/types.js" */
/**
 * @typedef {object} Situation
 * @property {Json} view
 * @property {boolean} myTurn
 * @property {string[][]} groups The keys of the player's groups.
 * @property {string[]} picked
 * @property {Json} [offers] Undefined until the answer for this hand and these groups has come.
 * @property {Json | null} [win] A whole turn that wins, or null. Undefined while that is unknown.
 * @property {{move: Json, why: Phrase}} [hint]
 * @property {boolean} [unaided] A win is not pointed out, though the gesture that wins still does.
 *
 * @typedef {object} Act What a press does. With none of these, it does nothing.
 * @property {Json[]} [moves] The move to play, or several for the player to choose from.
 * @property {"wild" | "win"} [warning] What the player would give up, and must confirm first.
 * @property {boolean} [goesOut] The move is a `go_out` that has yet to follow the player's groups.
 * @property {Phrase} [refusal]
 * @property {string[]} [group]
 * @property {string[]} [ungroup]
 *
 * @typedef {object} Step
 * @property {string | Phrase} [prompt] A code under `conquer.prompt`, or the server's own words.
 * @property {string} [label] The gold button's code under `conquer`.
 * @property {string} [note] The code of its small print.
 * @property {Act} [act] Without one, the button is off.
 * @property {{label: string, act: Act}} [aside] The other answer to a question, beside it.
 * @property {"aside" | "none"} [gold] Where the gold is, if it is not on the button.
 * @property {Json} [params] For these phrases. `card` and `other` are cards.
 */

/** @type {Record<string, string>} The moves whose button is not named after their type. */
const LABELS = { meld: "lay", lay_off: "add", discard: "throw" };

const cardOf = (/** @type {string} */ key) => key.slice(0, 2);

/** @type {(offer: Json | undefined) => Act} */
const actOf = (offer) => (offer?.move ? { moves: [offer.move] } : { refusal: offer?.refusal });

/** @type {(situation: Situation, key: string) => Json} */
const offersFor = ({ offers }, key) => offers?.cards[cardOf(key)] ?? {};

/** @type {(situation: Situation, key: string) => Json[]} The moves that put a card in a trick. */
export const placesOf = (situation, key) => offersFor(situation, key).places ?? [];

/** @type {(one: Json, other: Json) => boolean} */
const isSamePlace = (one, other) =>
  ["card", "trick", "end", "wild"].every((field) => one[field] === other[field]);

/** @type {(situation: Situation, act: Act) => Act} While a turn can win, other moves ask first. */
function guarded({ win, unaided }, act) {
  if (!win || !act.moves || unaided) return act;
  const [first] = win.moves;
  const isSafe = (/** @type {Json} */ move) =>
    JSON.stringify(move) === JSON.stringify(first) ||
    (move.type === "lay_off" && first.lay_offs?.some(isSamePlace.bind(null, move)));
  return act.moves.every(isSafe) ? act : { ...act, warning: "win" };
}

/** @type {(situation: Situation) => Act} */
export const drawing = (situation) => guarded(situation, { moves: [{ type: "draw" }] });

/** @type {(situation: Situation, key: string) => Act} A throw that can win goes out. */
export function throwing(situation, key) {
  const [{ out, refusal }, card] = [offersFor(situation, key), cardOf(key)];
  if (out) return actOf(out);
  if (refusal) return { refusal };
  const isWild = situation.view.wild.includes(card) && !situation.unaided;
  // A hint that throws a wild card has weighed that already.
  const warning = isWild && situation.hint?.move.card !== card ? "wild" : undefined;
  return guarded(situation, { moves: [{ type: "discard", card }], warning });
}

/** @type {(situation: Situation, key: string, trick: number) => Act} */
export function adding(situation, key, trick) {
  const here = (/** @type {Json[]} */ moves = []) => moves.filter((move) => move.trick === trick);
  const moves = here(placesOf(situation, key));
  if (moves.length) return guarded(situation, { moves });
  // A card with no place here is sent all the same, for the refusal that says why.
  const [swap] = here(offersFor(situation, key).swaps_once_open);
  return { moves: [swap ?? { type: "lay_off", card: cardOf(key), trick }] };
}

/** @type {(situation: Situation, source: "take" | "base") => Act} A card that can win does. */
export function taking(situation, source) {
  const offer = situation.offers?.[source];
  if (offer?.move?.type === "go_out") return actOf(offer);
  const first = !situation.unaided && situation.win?.moves[0];
  if (source === "take" && first?.type === "take") return { moves: [first] };
  return guarded(situation, actOf(offer));
}

/** @type {(situation: Situation) => Json | undefined} With the picked throw, if that wins too. */
export function wayOut(situation) {
  const { picked, offers, win } = situation;
  const own = picked.length === 1 && offersFor(situation, picked[0]).out;
  if (own || win?.moves.length !== 1) return own || undefined;
  return offers?.out ?? { move: win.moves[0], double: win.double };
}

/** @type {(situation: Situation) => Step} */
export function nextStep(situation) {
  const { view, myTurn, picked, hint, win, offers } = situation;
  if (picked.length > 1) return grouping(situation);
  if (!myTurn) return {};
  if (view.phase === "look" || view.phase === "monte") return answering(situation);
  if (view.phase !== "draw" && view.phase !== "discard") return {};
  if (win === undefined) return { prompt: "checking" };
  if (win && !situation.unaided) return wayOut(situation) ? goingOut(situation) : readying(win);
  if (hint) return { prompt: hint.why, label: labelOf(hint.move), act: actOf(hint) };
  if (view.phase === "draw") return beginning(situation);
  if (!offers) return { prompt: "checking" };
  return picked.length ? playing(situation, picked[0]) : laying(offers);
}

/** @type {(move: Json) => string} */
function labelOf({ type, agree, tricks }) {
  if (type === "vote") return `vote.${agree}`;
  if (type === "take" && tricks) return "lay_and_take";
  return LABELS[type] ?? type;
}

/** @type {(situation: Situation) => Step} */
function grouping({ groups, picked }) {
  const count = picked.length;
  // Three picked from a group of four are meant as a new group.
  const isGroup = groups.some(
    (keys) => keys.length === count && keys.every((key) => picked.includes(key)),
  );
  const label = isGroup ? "ungroup" : "group";
  return { prompt: label, label, act: { [label]: picked }, params: { count } };
}

/**
 * A new deal is aside and playing on is the button, even if a monte comes mid-tap.
 * @type {(situation: Situation) => Step}
 */
function answering({ view, hint }) {
  const isVote = view.phase === "monte";
  const [aside, own] = [true, false]
    .map((agree) => (isVote ? { type: "vote", agree } : { type: agree ? "monte" : "keep" }))
    .map((move) => ({ label: labelOf(move), act: { moves: [move] } }));
  const step = { ...own, aside, prompt: hint?.why ?? view.phase };
  if (hint) return labelOf(hint.move) === aside.label ? { ...step, gold: "aside" } : step;
  return isVote ? { ...step, gold: "none" } : step;
}

/** @type {(situation: Situation) => Step} */
function goingOut(situation) {
  const { view, picked, groups, offers } = situation;
  const out = /** @type {Json} */ (wayOut(situation));
  const { discard: card, base } = out.move;
  const act = { ...actOf(out), goesOut: !offers && groups.length + picked.length > 0 };
  const step = { label: "go_out", note: out.double ? "double" : undefined, act };
  if (view.phase === "draw") {
    const prompt = `${out.double ? "double" : "out"}.${base ? "base" : "draw"}`;
    return { ...step, prompt };
  }
  if (act.goesOut) return { ...step, prompt: "out.now" };
  if (picked.length && cardOf(picked[0]) !== card) {
    return { ...step, prompt: "out.instead", params: { card, other: cardOf(picked[0]) } };
  }
  if (offers?.out?.double && !out.double) {
    return { ...step, prompt: "out.single", params: { card, other: offers.out.move.discard } };
  }
  return { ...step, prompt: out.double ? "double.throw" : "out.throw", params: { card } };
}

/** @type {(win: Json) => Step} The first move of a win that takes several. */
function readying({ moves: [move], double }) {
  return {
    prompt: `out.by_${move.type}`,
    label: labelOf(move),
    note: double ? "double" : undefined,
    act: { moves: [move] },
    params: { card: move.card && cardOf(move.card) },
  };
}

/** @type {(situation: Situation) => Step} */
function beginning({ view, offers, unaided }) {
  const { move, total, joins } = offers?.take ?? {};
  const params = { card: view.discard, total };
  if (joins) return { prompt: "joins", label: "lay_and_take", act: { moves: [move] }, params };
  const offered = !offers ? "checking" : !move ? "draw" : move.tricks ? "open_and_take" : "take";
  // In a puzzle the draw gives the win up, so the prompt must not order it.
  const prompt = unaided ? "unaided" : offered;
  return { prompt, label: "draw", act: { moves: [{ type: "draw" }] }, params };
}

/** @type {(situation: Situation, key: string) => Step} */
function playing(situation, key) {
  const [places, thrown] = [placesOf(situation, key), throwing(situation, key)];
  const params = { card: cardOf(key) };
  const swaps = places.filter(({ type }) => type === "swap");
  if (swaps.length) return { prompt: "swap", label: "swap", act: { moves: swaps }, params };
  if (places.length) {
    const prompt = thrown.refusal ? "fits_only" : "fits";
    return { prompt, label: "add", act: { moves: places }, params };
  }
  if (thrown.refusal) return { prompt: thrown.refusal, label: "throw" };
  return { prompt: "throw", label: "throw", act: thrown, params };
}

/** @type {(offers: Json) => Step} */
function laying({ lay, total, needed }) {
  const params = { total, needed };
  if (lay.move) {
    return {
      prompt: needed ? "open" : "lay",
      label: "lay",
      note: "total",
      act: actOf(lay),
      params,
    };
  }
  return { prompt: !total ? "pick" : total < needed ? "short" : lay.refusal, params };
}
