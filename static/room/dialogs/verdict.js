// A match's result in words, on the screen and as it is shared.
import { list, nameOf, points, t } from "../../kit/i18n.js";
import { scorers } from "../../kit/scores.js";
import { shareButton } from "../../kit/share.js";

/** @import { SheetLine } from "../../kit/server.js" */

export const winnersOf = (/** @type {SheetLine[]} */ lines) =>
  lines.filter((line) => line.result === "won");

/** @type {(lines: SheetLine[], reader?: string) => string} */
export function verdict(lines, reader) {
  const winners = winnersOf(lines);
  if (!winners.length) return t("result.abandoned");
  if (winners.length === 1 && winners[0].id === reader) return t("result.you_win");
  return t("result.winners", { names: list(winners.map(nameOf)), count: winners.length });
}

/** @type {(match: {id: string, game: string, lines: SheetLine[]}) => HTMLElement} */
export function shareResult({ id, game, lines }) {
  const scores = scorers(lines)
    .map((line) => t("result.score", { name: nameOf(line), points: points(line.points) }))
    .join(" · ");
  const said = { verdict: verdict(lines), game: t(`game.${game}`), scores };
  return shareButton(t("result.share_text", said), `/m/${id}`);
}
