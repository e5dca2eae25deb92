// What the server will make of an action, looked up in tables that its rules generate.
// Nothing here touches the page, or changes its arguments.

import {
  CAPACITY,
  DECK,
  FITS_ON,
  HOME_AFTER,
  MAX_TURNS,
  POINTS_PER_CARD,
  SAFE_AFTER,
  SAFE_TAP_ORDER,
  TAP_ORDER,
} from "./rules-and-phrases.js";

/**
 * @typedef {Record<string, string[]>} Piles By their names on the page: 1-8, a-d, and hC, hD, hH and hS.
 * @typedef {string} Move A card, its source and its target, as in "7H13" or "AC6h".
 * @typedef {{piles: Piles, turns: string, cursor: number}} Game As in `history.Game`.
 * @typedef {{do: "move", card: string, to: string, autoplay: string}} MoveAction
 * @typedef {MoveAction | {do: "undo" | "redo" | "restart" | "finish", tap?: boolean}} Action
 *   An undo that a second tap makes is not counted as the player's.
 * @typedef {{game: Game, turn: Move[], refusal?: string}} Result A refusal names its phrase.
 */

/** @param {string} pile */
export const isColumn = (pile) => /\d/.test(pile);
/** @param {string} pile */
export const isCell = (pile) => /^[a-d]/.test(pile);
/** Any foundation stands for the card's own. @param {string} card @param {string} pile */
export const pileFor = (card, pile) => (pile[0] === "h" ? `h${card[1]}` : pile);
/** @param {Move} move */
export const cardOf = (move) => move.slice(0, 2);

/** @param {Piles} piles @param {string} card */
export const find = (piles, card) => Object.keys(piles).find((pile) => piles[pile].includes(card)) ?? "";
/** @param {Piles} piles @param {(pile: string) => boolean} kind */
export const empty = (piles, kind) => Object.keys(piles).filter((pile) => kind(pile) && !piles[pile].length);
/** @param {Piles} piles @param {string} card */
const isHome = (piles, card) => piles[pileFor(card, "h")].includes(card);
/** The next card of each unfinished foundation. @param {Piles} piles */
export const needed = (piles) => DECK.filter((card) => HOME_AFTER[card] === (piles[pileFor(card, "h")].at(-1) ?? ""));
/** @param {Piles} piles @param {string} card */
const isSafe = (piles, card) => SAFE_AFTER[card].every((other) => isHome(piles, other));

/** @param {Piles} piles */
export function capacity(piles, intoEmpty = false) {
  return CAPACITY[empty(piles, isCell).length][empty(piles, isColumn).length][Number(intoEmpty)];
}

/** A card and all that lies on it. @param {Piles} piles @param {string} card */
export function cardsFrom(piles, card) {
  const cards = piles[find(piles, card)];
  return cards.slice(cards.indexOf(card));
}

/** @param {string[]} cards */
function lastRun(cards) {
  let head = cards.length - 1;
  while (head > 0 && FITS_ON[cards[head]].includes(cards[head - 1])) head -= 1;
  return cards.slice(head);
}

/** Why a move will be refused, or nothing. @param {Piles} piles @param {string} card @param {string} to */
export function whyRefused(piles, card, to) {
  const source = find(piles, card);
  if (source[0] === "h") return "already_home";
  if (source === to) return "same_pile";
  const run = lastRun(piles[source]);
  return run.includes(card) ? whyRefusedAt(piles, run.slice(run.indexOf(card)), pileFor(card, to)) : "covered";
}

/** @param {Piles} piles @param {string[]} run @param {string} to */
function whyRefusedAt(piles, run, to) {
  if (!piles[to]) return "no_such_cell";
  const last = piles[to].at(-1);
  if (isColumn(to)) {
    if (last && !FITS_ON[run[0]].includes(last)) return HOME_AFTER[last] ? "does_not_fit" : "on_an_ace";
    if (run.length <= capacity(piles, !last)) return "";
    return last ? "run_too_long" : "run_too_long_for_empty";
  }
  if (run.length > 1) return isCell(to) ? "run_to_cell" : "run_to_home";
  if (isCell(to)) return last ? "cell_taken" : "";
  return HOME_AFTER[run[0]] === (last ?? "") ? "" : "not_next_home";
}

/** The piles that each card may go to, for every card that can be picked up. @param {Piles} piles */
export function targets(piles) {
  const inPlay = Object.keys(piles).filter((pile) => pile[0] !== "h");
  const filled = inPlay.filter((pile) => isColumn(pile) && piles[pile].length);
  const choices = ["h", ...filled, ...empty(piles, isColumn), ...empty(piles, isCell)];
  /** @type {Map<string, string[]>} */
  const found = new Map();
  for (const run of inPlay.map((pile) => lastRun(piles[pile]))) {
    run.forEach((card, depth) => {
      const open = choices
        .map((pile) => pileFor(card, pile))
        .filter((to) => !whyRefusedAt(piles, run.slice(depth), to));
      found.set(card, open);
    });
  }
  return found;
}

/** The card that a written move such as "36" carries. @param {Piles} piles @param {string} source @param {string} to */
export function headFor(piles, source, to) {
  const run = lastRun(piles[source]);
  if (!isColumn(to)) return run.at(-1);
  const last = piles[to].at(-1);
  if (!last) return run.slice(-capacity(piles, true))[0];
  // By rank alone, so that a refusal names the card that was meant.
  return run.find((card) => FITS_ON[card][0]?.[0] === last[0]) ?? run.at(-1);
}

/** The usual ways to type a move. The server reads the others. @param {Piles} piles @param {string} text */
export function writtenMove(piles, text) {
  const [, source, to, length] = /^([1-8a-d])[- ]?([1-8a-dh])(?:v([1-9a-d]))?$/.exec(text) ?? [];
  const cards = piles[source] ?? [];
  const card = length ? cards[cards.length - parseInt(length, 16)] : cards.length && headFor(piles, source, to);
  return card ? { card, to } : null;
}

/** A column's last card stands for as much of its run as fits. @param {Piles} piles @param {string} card @param {string} to */
export function intendedCard(piles, card, to) {
  const run = lastRun(piles[find(piles, card)]);
  const onto = isColumn(to) && run.at(-1) === card && piles[to].at(-1);
  return (onto && run.find((head) => FITS_ON[head].includes(onto))) || card;
}

/** The columns to which choosing this card would carry a longer run. @param {Piles} piles @param {string} card */
export function runTargets(piles, card) {
  return Object.keys(piles).filter(
    (to) => intendedCard(piles, card, to) !== card && !whyRefused(piles, intendedCard(piles, card, to), to),
  );
}

/** Where one tap sends a card, best first, as in `natural.py`. @param {Piles} piles @param {string} card */
export function tapTargets(piles, card) {
  const [open, source] = [targets(piles).get(card) ?? [], find(piles, card)];
  const buried = (/** @type {string} */ pile) => piles[pile].length - lastRun(piles[pile]).length;
  const columns = open.filter(isColumn);
  /** @type {Record<string, string[]>} */
  const kinds = {
    home: open.some((pile) => pile[0] === "h") ? ["h"] : [],
    build: columns.filter((pile) => piles[pile].length).sort((a, b) => buried(a) - buried(b)),
    column:
      isColumn(source) && piles[source][0] === card ? [] : columns.filter((pile) => !piles[pile].length).slice(0, 1),
    cell: isCell(source) ? [] : open.filter(isCell).slice(0, 1),
  };
  return (kinds.home.length && isSafe(piles, card) ? SAFE_TAP_ORDER : TAP_ORDER[card]).flatMap((kind) => kinds[kind]);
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

/** Lowest first, for as long as one may go. @param {Piles} piles @param {typeof isSafe} mayGo @returns {Move[]} */
function sentHome(piles, mayGo) {
  const card = needed(piles).find((each) => piles[find(piles, each)]?.at(-1) === each && mayGo(piles, each));
  return card ? [`${card}${find(piles, card)}h`, ...sentHome(shift(piles, card, "h"), mayGo)] : [];
}

/** @param {Piles} piles */
const cardsHome = (piles) => DECK.filter((card) => isHome(piles, card)).length;

/** The moves that win if every card can go straight home, and otherwise none. @param {Piles} piles */
export function finishing(piles) {
  const moves = sentHome(piles, () => true);
  return cardsHome(piles) + moves.length === DECK.length ? moves : [];
}

/** @param {string} turns @returns {Move[]} */
const movesIn = (turns) => turns.match(/\S{4}/g) ?? [];

/** All that the table shows beside the cards. @param {Game} game */
export function facts({ piles, turns, cursor }) {
  const [moves, home, open] = [movesIn(turns.slice(0, cursor)).length, cardsHome(piles), targets(piles)];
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
    return { game: { piles: forward(piles, turn), turns: line, cursor: line.length }, turn };
  }

  /** @param {number} to */
  function seek(to) {
    const turn = movesIn(turns.slice(Math.min(to, cursor), Math.max(to, cursor)));
    return { game: { piles: (to < cursor ? backward : forward)(piles, turn), turns, cursor: to }, turn };
  }

  switch (action.do) {
    case "move": {
      const { card, to, autoplay } = action;
      const refusal = whyRefused(piles, card, to);
      if (refusal) return refused(refusal);
      const then = autoplay === "safe" ? sentHome(shift(piles, card, to), isSafe) : [];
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
