import { t } from "../../kit/i18n.js";

/** @import { Game, Json } from "../../kit/types.js" */

/** @type {Record<string, (rules: Json) => boolean>} */
const APPLIES = {
  joker_takes: (rules) => rules.jokers,
  yoruba_matching: (rules) => rules.yoruba,
  esun_deadline: (rules) => rules.esun,
  penalty_cards: (rules) => rules.esun || !rules.isiwo || hasChallenges(rules),
  "penalties.esun": (rules) => rules.esun,
  "penalties.peek": (rules) => !rules.isiwo,
  "penalties.wrong_capture": (rules) => hasChallenges(rules),
  "penalties.false_challenge": (rules) => hasChallenges(rules),
};

export const ruleGroups = {
  table: ["rounds", "six_players", "anticlockwise"],
  pack: ["jokers", "joker_takes", "short_last_deal", "leftovers", "last_card_sweeps"],
  scooping: ["yoruba", "yoruba_matching", "esun", "esun_deadline"],
  refereeing: ["isiwo", "referee"],
  penalties: [
    "penalty_cards",
    "penalties.wrong_capture",
    "penalties.false_challenge",
    "penalties.peek",
    "penalties.esun",
  ],
};

export const hasChallenges = (/** @type {Json} */ rules) => rules.referee === "players";

/** @type {NonNullable<Game["ruleApplies"]>} */
export const ruleApplies = (option, rules) => APPLIES[option]?.(rules) ?? true;

/** @type {Game["describeRules"]} */
export function describeRules(rules) {
  const cost = (/** @type {number} */ count, inCards = rules.penalty_cards) => {
    if (!count) return t("elewenjewe.warning");
    return t(inCards ? "elewenjewe.card_count" : "elewenjewe.points", { count });
  };
  const { wrong_capture, false_challenge, peek, esun } = rules.penalties;
  const params = {
    count: rules.rounds,
    wrong: cost(wrong_capture),
    false: cost(false_challenge),
    peek: cost(peek),
    esun: cost(esun, rules.penalty_cards && rules.esun_deadline === "deal"),
  };
  return [
    "rounds",
    rules.six_players && "six_players",
    rules.anticlockwise && "anticlockwise",
    rules.jokers ? `jokers.${rules.joker_takes}` : "no_jokers",
    rules.yoruba && `yoruba.${rules.yoruba_matching}`,
    rules.esun && `esun.${rules.esun_deadline}`,
    rules.isiwo ? "isiwo" : "peek",
    rules.short_last_deal && "short_last_deal",
    `leftovers.${rules.leftovers}`,
    rules.last_card_sweeps && "last_card_sweeps",
    `referee.${rules.referee}`,
    rules.penalty_cards && "penalty_cards",
  ]
    .filter(Boolean)
    .map((rule) => t(`elewenjewe.says.${rule}`, params));
}
