// What the table says: the server's phrases, chosen just as `game/words/narration.py` chooses them.

import { capacity, cardOf, cardsFrom, find, isCell, isColumn, needed, pileFor, rulesOf, takenBy } from "./forecast.js";
import { DECK, MAX_TURNS, MOST_NAMED, WRITTEN_PILES } from "./rules.js";
import { list, noun, phrase, sentences } from "./words.js";

/** @typedef {import("./forecast.js").Piles} Piles */
/** @typedef {import("./forecast.js").Position} Position */

/** Each move labels all 52 again. @type {Record<string, import("./words.js").Name>} */
const cardNames = {};

/** @param {string} card */
export function cardName(card) {
  cardNames[card] ??= noun(`card_${card[0]}`, { suit: phrase(`of_${card[1]}`) });
  return cardNames[card];
}

/** @param {string} pile */
export const pileName = (pile) =>
  noun(pile[0] === "h" ? "home" : isColumn(pile) ? "column" : "cell", { name: WRITTEN_PILES[pile] });

/** Only if `titled` is FreeCell named too. @param {{deal: string, game: Position}} saved */
export function gameName({ deal, game }, titled = false) {
  const { title, isUsual } = rulesOf(game);
  if (titled || !isUsual) return noun(deal ? "titled_deal" : "titled_board", { game: title, deal });
  return noun(deal ? "deal" : "custom_board", { deal });
}

/** A phrase that names the cards of these moves, or counts them. @param {string} name @param {string[]} moves */
function ofCards(name, moves) {
  const count = moves.length;
  if (count > MOST_NAMED) return phrase(`many_${name}`, { count });
  return count ? phrase(name, { count, cards: list(moves.map(cardOf).map(cardName), "and") }) : "";
}

/** @param {string} frame A phrase that takes a move. @param {Piles} piles Before the move. @param {string} move */
function moveWords(frame, piles, move) {
  const count = cardsFrom(piles, cardOf(move)).length - 1;
  const name = move[3] === "h" ? "to_home" : count ? "run_to_pile" : "to_pile";
  return phrase(frame, { move: phrase(name, { count, card: cardName(cardOf(move)), pile: pileName(move[3]) }) });
}

/** @param {string[]} turn */
export function briefly([move, ...sent], frame = "moved") {
  const card = phrase("brief_card", { rank: phrase(`rank_${move[0]}`), suit: phrase(`suit_${move[1]}`) });
  const words = phrase(frame, { move: phrase("brief_move", { card, pile: pileName(move[3]) }) });
  return sent.length ? sentences(words, phrase("more_home", { count: sent.length })) : words;
}

/** @param {string[]} turn */
export const autoPlayWords = (turn) => ofCards("auto_played", turn.slice(1));

/**
 * The server's reply to an action, as it will be.
 * @param {Position} position Before the action. @param {import("./forecast.js").Action} action @param {import("./forecast.js").Result} result
 * @returns {{outcome: string, message: string, brief?: string}}
 */
export function replyTo(position, action, { game, turn, refusal }) {
  if (refusal) {
    const blanks = action.do === "move" ? about(position, action.card, action.to) : {};
    const message = phrase(refusal, { ...blanks, most: MAX_TURNS });
    return { outcome: refusal === "already_first" ? "answered" : "refused", message };
  }
  switch (action.do) {
    case "move":
    case "redo": {
      const outcome = action.do === "move" ? "moved" : "redone";
      const message = sentences(moveWords(outcome, position.piles, turn[0]), autoPlayWords(turn));
      return { outcome, message, brief: briefly(turn, outcome) };
    }
    case "undo": {
      const message = sentences(moveWords("undone", game.piles, turn[0]), ofCards("came_back", turn.slice(1)));
      return { outcome: "undone", message, brief: briefly([turn[0]], "undone") };
    }
    case "finish":
      return { outcome: "moved", message: phrase("finished", { count: turn.length }) };
    case "restart":
      return { outcome: "restarted", message: phrase("restarted") };
  }
}

/** Whatever a refusal may mention. @param {Position} position @param {string} card @param {string} to */
function about(position, card, to) {
  const { piles } = position;
  const last = piles[pileFor(card, to)]?.at(-1) ?? "";
  const next = needed(piles).find((each) => each[1] === card[1]);
  return {
    card: cardName(card),
    source: pileName(find(piles, card)),
    pile: pileName(to),
    last: last && cardName(last),
    taken: list(takenBy(position, last).map(cardName), "or"),
    needed: next && cardName(next),
    count: cardsFrom(piles, card).length,
    room: capacity(position, !last),
  };
}

/** @param {Position} position @param {string} move */
export function advice({ piles }, move) {
  const isRun = cardsFrom(piles, cardOf(move)).length > 1;
  const name = move[3] === "h" ? "advice_home" : isRun ? "advice_for_run" : "advice_to_pile";
  return phrase(name, { card: cardName(cardOf(move)), source: pileName(move[2]), pile: pileName(move[3]) });
}

/** What to add, unasked, at a game's end. @param {{state: string, moves: number, score: number}} facts */
export function ending({ state, moves, score }, withScore = true) {
  if (state === "won") return phrase(withScore ? "won_in" : "won", { count: moves, score });
  return state === "stuck" ? phrase(moves ? "stuck" : "stuck_at_once") : "";
}

/** @param {string} card @param {string[]} targets @param {string[]} runTargets Those that take a longer run. */
export function selectionWords(card, targets, runTargets) {
  /** @param {string} name @param {string[]} piles */
  function can(name, piles) {
    const kind = (/** @type {string} */ pile) => (pile[0] === "h" ? "home" : isCell(pile) ? "to_cell" : "to_column");
    const ways = piles.map((pile) => phrase(`way_${kind(pile)}`, { pile: pileName(pile) }));
    return piles.length ? phrase(name, { ways: list([...new Set(ways)], "or") }) : "";
  }
  const brief = phrase("selected", { card: cardName(card) });
  const where = sentences(can("can_go", targets), can("run_can_go", runTargets)) || phrase("nowhere");
  return { message: sentences(brief, where), brief };
}

/** What is said of an empty pile after its name. @param {Position} position @param {string} pile */
export const emptiness = (position, pile) =>
  phrase(isColumn(pile) && rulesOf(position).starters.length < DECK.length ? "kings_only" : "empty");

/** @param {Position} position @param {string} pile @param {string[]} cards */
export function pileWords(position, pile, cards) {
  const held = cards.length ? list(cards.map(cardName), "next") : emptiness(position, pile);
  return phrase("pile_holds", { pile: pileName(pile), cards: held });
}
