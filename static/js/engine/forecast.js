// What the server will make of an action, looked up in tables that its rules generate.
// Nothing here touches the page, or changes its arguments.

import { DECK, HOME_AFTER, MAX_TURNS, PILES, POINTS_PER_CARD, SAFE_TAP_ORDER, TAP_ORDER, VARIANTS } from "./rules.js";

/**
 * @typedef {Record<string, string[]>} Piles By their names on the page: those in `PILES`, and hC, hD, hH and hS.
 * @typedef {string} Move A card, its source and its target, as in "7H13" or "AC6h".
 * @typedef {{piles: Piles, variant?: string}} Position A page of the first releases stored no variant.
 * @typedef {Position & {turns: string, cursor: number}} Game As in `history.Game`.
 * @typedef {{do: "move", card: string, to: string, autoplay: string}} MoveAction
 * @typedef {MoveAction | {do: "undo" | "redo" | "restart" | "finish", tap?: boolean}} Action
 *   An undo that a second tap makes is not counted as the player's.
 * @typedef {{game: Game, turn: Move[], refusal?: string}} Result A refusal names its phrase.
 */

/** @param {string} pile */
export const isColumn = (pile) => /\d/.test(pile);
/** @param {string} pile */
export const isCell = (pile) => /^[a-gk]/.test(pile);
/** The tables of its game. @param {{variant?: string}} position */
export const rulesOf = ({ variant = "freecell" }) => VARIANTS[variant];
/** The columns and then the cells, from the left. An object would put "0" first. @param {Piles} piles */
const inPlay = (piles) => PILES.filter((pile) => pile in piles);
/** Any foundation stands for the card's own. @param {string} card @param {string} pile */
export const pileFor = (card, pile) => (pile[0] === "h" ? `h${card[1]}` : pile);
/** @param {Move} move */
export const cardOf = (move) => move.slice(0, 2);

/** @param {Piles} piles @param {string} card */
export const find = (piles, card) => Object.keys(piles).find((pile) => piles[pile].includes(card)) ?? "";
/** @param {Piles} piles @param {(pile: string) => boolean} kind */
export const empty = (piles, kind) => inPlay(piles).filter((pile) => kind(pile) && !piles[pile].length);
/** @param {Piles} piles @param {string} card */
const isHome = (piles, card) => piles[pileFor(card, "h")].includes(card);
/** The next card of each unfinished foundation. @param {Piles} piles */
export const needed = (piles) => DECK.filter((card) => HOME_AFTER[card] === (piles[pileFor(card, "h")].at(-1) ?? ""));
/** @param {Position} position @param {string} card */
const isSafe = (position, card) => rulesOf(position).safeAfter[card].every((other) => isHome(position.piles, other));

/** @param {Position} position */
export function capacity(position, intoEmpty = false) {
  const [cells, columns] = [isCell, isColumn].map((kind) => empty(position.piles, kind).length);
  return rulesOf(position).capacity[cells][columns][Number(intoEmpty)];
}

/** A card and all that lies on it. @param {Piles} piles @param {string} card */
export function cardsFrom(piles, card) {
  const cards = piles[find(piles, card)];
  return cards.slice(cards.indexOf(card));
}

/** The run that ends a pile. @param {Position} position @param {string} pile */
function runIn(position, pile) {
  const [cards, { fitsOn }] = [position.piles[pile], rulesOf(position)];
  let head = cards.length - 1;
  while (head > 0 && fitsOn[cards[head]].includes(cards[head - 1])) head -= 1;
  return cards.slice(head);
}

/** Whether a card may go at the end of a column, room aside. @param {Position} position @param {string} card @param {string} to */
function suits(position, card, to) {
  const [last, { fitsOn, starters }] = [position.piles[to].at(-1), rulesOf(position)];
  return last ? fitsOn[card].includes(last) : starters.includes(card);
}

/** Why a move will be refused, or nothing. @param {Position} position @param {string} card @param {string} to */
export function whyRefused(position, card, to) {
  const source = find(position.piles, card);
  if (source[0] === "h") return "already_home";
  if (source === to) return "same_pile";
  const run = runIn(position, source);
  return run.includes(card) ? whyRefusedAt(position, run.slice(run.indexOf(card)), pileFor(card, to)) : "covered";
}

/** @param {Position} position @param {string[]} run @param {string} to */
function whyRefusedAt(position, run, to) {
  if (!position.piles[to]) return "no_such_pile";
  const last = position.piles[to].at(-1);
  if (isColumn(to)) return whyRefusedInColumn(position, run, to);
  if (run.length > 1) return isCell(to) ? "run_to_cell" : "run_to_home";
  if (isCell(to)) return last ? "cell_taken" : "";
  return HOME_AFTER[run[0]] === (last ?? "") ? "" : "not_next_home";
}

/** The cards that may go on this one. @param {Position} position @param {string} card */
export const takenBy = (position, card) => DECK.filter((each) => rulesOf(position).fitsOn[each].includes(card));

/** @param {Position} position @param {string[]} run @param {string} to */
function whyRefusedInColumn(position, run, to) {
  const last = position.piles[to].at(-1);
  if (!suits(position, run[0], to))
    return last ? ["on_an_ace", "wrong_suit", "does_not_fit"][takenBy(position, last).length] : "needs_a_king";
  if (run.length <= capacity(position, !last)) return "";
  return last ? "run_too_long" : "run_too_long_for_empty";
}

/** The piles that each card may go to, for every card that can be picked up. @param {Position} position */
export function targets(position) {
  const { piles } = position;
  const filled = inPlay(piles).filter((pile) => isColumn(pile) && piles[pile].length);
  const choices = ["h", ...filled, ...empty(piles, isColumn), ...empty(piles, isCell)];
  /** @type {Map<string, string[]>} */
  const found = new Map();
  for (const run of inPlay(piles).map((pile) => runIn(position, pile))) {
    run.forEach((card, depth) => {
      const open = choices
        .map((pile) => pileFor(card, pile))
        .filter((to) => !whyRefusedAt(position, run.slice(depth), to));
      found.set(card, open);
    });
  }
  return found;
}

/** The card that a written move such as "36" carries. @param {Position} position @param {string} source @param {string} to */
export function headFor(position, source, to) {
  const run = runIn(position, source);
  if (!(isColumn(to) && position.piles[to])) return run.at(-1);
  const last = position.piles[to].at(-1);
  const longest = run.slice(-capacity(position, true))[0];
  if (!last) return suits(position, longest, to) ? longest : run[0];
  // By rank alone, so that a refusal names the card that was meant.
  return run.find((card) => rulesOf(position).fitsOn[card][0]?.[0] === last[0]) ?? run.at(-1);
}

/** The usual ways to type a move. The server reads the others. @param {Position} position @param {string} text */
export function writtenMove(position, text) {
  const [, from = "", onto = "", length] = /^(10|[\da-gk])[- ]?(10|[\da-hk])(?:v([1-9a-d]))?$/.exec(text) ?? [];
  const [source, to] = [from.slice(-1), onto.slice(-1)];
  const cards = (to === "h" || to in position.piles ? position.piles[source] : null) ?? [];
  const card = length ? cards[cards.length - parseInt(length, 16)] : cards.length && headFor(position, source, to);
  return card ? { card, to } : null;
}

/** A column's last card stands for as much of its run as fits. @param {Position} position @param {string} card @param {string} to */
export function intendedCard(position, card, to) {
  const run = runIn(position, find(position.piles, card)).reverse();
  return (isColumn(to) && run[0] === card && run.find((head) => suits(position, head, to))) || card;
}

/** The columns to which choosing this card would carry a longer run. @param {Position} position @param {string} card */
export function runTargets(position, card) {
  return inPlay(position.piles).filter((to) => {
    const head = intendedCard(position, card, to);
    return head !== card && !whyRefused(position, head, to);
  });
}

/** Where one tap sends a card, best first, as in `one_tap.py`. @param {Position} position @param {string} card */
export function tapTargets(position, card) {
  const { piles } = position;
  const [open, source] = [targets(position).get(card) ?? [], find(piles, card)];
  const buried = (/** @type {string} */ pile) => piles[pile].length - runIn(position, pile).length;
  const columns = open.filter(isColumn);
  /** @type {Record<string, string[]>} */
  const kinds = {
    home: open.some((pile) => pile[0] === "h") ? ["h"] : [],
    build: columns.filter((pile) => piles[pile].length).sort((a, b) => buried(a) - buried(b)),
    column:
      isColumn(source) && piles[source][0] === card ? [] : columns.filter((pile) => !piles[pile].length).slice(0, 1),
    cell: isCell(source) ? [] : open.filter(isCell).slice(0, 1),
  };
  const order = kinds.home.length && isSafe(position, card) ? SAFE_TAP_ORDER : TAP_ORDER[card];
  return order.flatMap((kind) => kinds[kind]);
}

/** @param {Piles} piles @param {string} card @param {string} to @returns {Piles} */
function shift(piles, card, to) {
  const [source, target, run] = [find(piles, card), pileFor(card, to), cardsFrom(piles, card)];
  return { ...piles, [source]: piles[source].slice(0, -run.length), [target]: [...piles[target], ...run] };
}

/** @param {Piles} piles @param {Move[]} moves */
const forward = (piles, moves) => moves.reduce((now, move) => shift(now, cardOf(move), move[3]), piles);
/** @param {Piles} piles @param {Move[]} moves */
const backward = (piles, moves) => moves.reduceRight((now, move) => shift(now, cardOf(move), move[2]), piles);

/** Lowest first, for as long as one may go. @param {Position} position @param {typeof isSafe} mayGo @returns {Move[]} */
function sentHome(position, mayGo) {
  const { piles } = position;
  const card = needed(piles).find((each) => piles[find(piles, each)]?.at(-1) === each && mayGo(position, each));
  if (!card) return [];
  return [`${card}${find(piles, card)}h`, ...sentHome({ ...position, piles: shift(piles, card, "h") }, mayGo)];
}

/** @param {Piles} piles */
const cardsHome = (piles) => DECK.filter((card) => isHome(piles, card)).length;

/** The moves that win if every card can go straight home, and otherwise none. @param {Piles} piles */
export function finishing(piles) {
  const moves = sentHome({ piles }, () => true);
  return cardsHome(piles) + moves.length === DECK.length ? moves : [];
}

/** @param {string} turns @returns {Move[]} */
const movesIn = (turns) => turns.match(/\S{4}/g) ?? [];

/** All that the table shows beside the cards. @param {Game} game */
export function facts(game) {
  const { piles, turns, cursor } = game;
  const [moves, home, open] = [movesIn(turns.slice(0, cursor)).length, cardsHome(piles), targets(game)];
  const movable = [...open.values()].some((each) => each.length);
  const state = home === DECK.length ? "won" : movable ? "playing" : "stuck";
  return { moves, score: Math.max(0, POINTS_PER_CARD * home - moves), state, targets: open };
}

/** @param {Game} game @param {Action} action @returns {Result} */
export function applyAction(game, action) {
  const { piles, turns, cursor } = game;
  const refused = (/** @type {string} */ refusal) => ({ game, turn: [], refusal });

  /** @param {Move[]} turn */
  function played(turn) {
    if (turns.slice(0, cursor).split(" ").length > MAX_TURNS) return refused("too_many_turns");
    const line = `${turns.slice(0, cursor)}${turn.join("")} `;
    return { game: { ...game, piles: forward(piles, turn), turns: line, cursor: line.length }, turn };
  }

  /** @param {number} to */
  function seek(to) {
    const turn = movesIn(turns.slice(Math.min(to, cursor), Math.max(to, cursor)));
    return { game: { ...game, piles: (to < cursor ? backward : forward)(piles, turn), cursor: to }, turn };
  }

  switch (action.do) {
    case "move": {
      const { card, to, autoplay } = action;
      const refusal = whyRefused(game, card, to);
      if (refusal) return refused(refusal);
      const then = autoplay === "safe" ? sentHome({ ...game, piles: shift(piles, card, to) }, isSafe) : [];
      return played([card + find(piles, card) + to, ...then]);
    }
    case "finish": {
      const turn = finishing(piles);
      return turn.length ? played(turn) : refused(cardsHome(piles) === DECK.length ? "all_home" : "not_ready");
    }
    case "undo":
      return cursor ? seek(turns.lastIndexOf(" ", cursor - 2) + 1) : refused(turns ? "only_redo" : "nothing_to_undo");
    case "redo":
      return cursor < turns.length ? seek(turns.indexOf(" ", cursor) + 1) : refused("nothing_to_redo");
    case "restart":
      return cursor ? { ...seek(0), turn: [] } : refused("already_first");
  }
}
