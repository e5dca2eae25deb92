// The hint when the solver cannot be asked: the move that `unproved_hint.py` would choose. It picks
// among the legal moves, and promises nothing.

import { cardOf, find, isCell, isColumn, needed, rulesOf, targets } from "./forecast.js";
import { PILES } from "./rules.js";

/** @typedef {import("./forecast.js").Game} Game */
/** @typedef {import("./forecast.js").Move} Move */

const COLUMNS = PILES.filter(isColumn).length;

/** @param {Game} game @returns {Move | undefined} */
export function plainHint(game) {
  const { piles, turns, cursor } = game;
  const [open, last] = [targets(game), turns.slice(0, cursor).trimEnd().split(" ").at(-1) ?? ""];
  const cards = PILES.flatMap((pile) => [...(piles[pile] ?? [])].reverse());
  const moves = cards.flatMap((card) => (open.get(card) ?? []).map((to) => card + find(piles, card) + to[0]));
  const ranks = new Map(moves.map((move) => [move, [goesNowhere(move, last), ...preference(game, move)].map(Number)]));
  const rank = (/** @type {Move} */ move) => ranks.get(move) ?? [];
  return moves.sort((a, b) => rank(a).reduce((order, each, at) => order || each - rank(b)[at], 0))[0];
}

/** @param {Move} move @param {string} last The last turn. */
function goesNowhere(move, last) {
  const [source, target] = move.slice(2);
  if (isCell(source) && isCell(target)) return true;
  return cardOf(move) === cardOf(last) && (target === last[2] || (isCell(target) && isCell(last[2])));
}

/** Lower is better. @param {Game} game @param {Move} move */
function preference(game, move) {
  const [card, [source, target], { piles }] = [cardOf(move), move.slice(2), game];
  const beneath = piles[source].slice(0, piles[source].indexOf(card)).reverse();
  const ontoCard = isColumn(target) && piles[target].length > 0;
  const digging = beneath.findIndex((each) => needed(piles).includes(each));
  const rest = [!ontoCard, digging < 0 ? piles[source].length + COLUMNS : digging];
  if (target === "h") return [0, ...rest];
  if (isCell(source)) return [1, ...rest];
  if (!beneath.length) return [ontoCard || isCell(target) ? 2 : 5, ...rest];
  return [rulesOf(game).fitsOn[card].includes(beneath[0]) ? 4 : 3, ...rest];
}
