// What the table says: the server's phrases, filled in just as the server fills them.

import { capacity, cardOf, cardsFrom, find, isCell, isColumn, needed, pileFor, rulesOf } from "./forecast.js";
import { BRIEF_NAMES, CARD_NAMES, DECK, MAX_TURNS, MOST_NAMED, PHRASES, PILE_NAMES } from "./rules-and-phrases.js";

/** @typedef {import("./forecast.js").Piles} Piles */
/** @typedef {import("./forecast.js").Position} Position */

/** @param {string} name @param {Record<string, unknown>} blanks */
export const phrase = (name, blanks = {}) => PHRASES[name].replace(/{(\w+)}/g, (_, blank) => String(blanks[blank]));
/** Not by `Intl`, whose first use takes longer than a frame. @param {number} number */
const digits = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");
/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${digits(number)} ${noun}${number === 1 ? "" : "s"}`;
/** @param {{deal: string, game: Position}} saved */
export const gameName = ({ deal, game }, prefix = rulesOf(game).prefix) =>
  prefix + phrase(deal ? "deal" : "custom_board", { deal });

/** @param {string} words */
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
/** @param {string} words */
const sentence = (words) => `${capital(words)}.`;
/** @param {string[]} items @param {string} joiner */
const series = (items, joiner) => [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(` ${joiner} `);

/** @param {string[]} moves */
function cardsOf(moves) {
  const names = moves.map((move) => CARD_NAMES[cardOf(move)]);
  return names.length > MOST_NAMED ? count(names.length, "card") : phrase("named", { cards: series(names, "and") });
}

/** @param {Piles} piles Before the move. @param {string} move */
function moveWords(piles, move) {
  const [card, more] = [CARD_NAMES[cardOf(move)], cardsFrom(piles, cardOf(move)).length - 1];
  const cards = more ? phrase("run", { card, more: count(more, "more card") }) : card;
  return phrase(move[3] === "h" ? "to_home" : "to_pile", { cards, pile: PILE_NAMES[move[3]] });
}

/** @param {string[]} turn */
export function briefly([move, ...sent], lead = "") {
  const words = sentence(`${lead}${BRIEF_NAMES[cardOf(move)]}, ${PILE_NAMES[move[3]]}`);
  return sent.length ? `${words} ${phrase("more_home", { count: sent.length })}` : words;
}

/** @param {string[]} turn */
export const autoPlayWords = (turn) =>
  turn.length > 1 ? phrase("auto_played", { cards: cardsOf(turn.slice(1)) }) : "";

/**
 * The server's reply to an action, as it will be.
 * @param {Position} position Before the action. @param {import("./forecast.js").Action} action @param {import("./forecast.js").Result} result
 * @returns {{outcome: string, message: string, brief?: string}}
 */
export function replyTo(position, action, { game, turn, refusal }) {
  if (refusal) {
    const blanks = action.do === "move" ? about(position, action.card, action.to) : {};
    const message = capital(phrase(refusal, { ...blanks, most: digits(MAX_TURNS) }));
    return { outcome: refusal === "already_first" ? "answered" : "refused", message };
  }
  const turnWords = () => [moveWords(position.piles, turn[0]), autoPlayWords(turn)].filter(Boolean).join(", ");
  switch (action.do) {
    case "move":
      return { outcome: "moved", message: sentence(turnWords()), brief: briefly(turn) };
    case "redo": {
      const message = sentence(phrase("redone", { turn: turnWords() }));
      return { outcome: "redone", message, brief: briefly(turn, "redone: ") };
    }
    case "undo": {
      const blanks = { move: moveWords(game.piles, turn[0]), cards: cardsOf(turn.slice(1)) };
      const message = sentence(phrase(turn.length > 1 ? "undone_with" : "undone", blanks));
      return { outcome: "undone", message, brief: briefly([turn[0]], "undone: ") };
    }
    case "finish":
      return { outcome: "moved", message: phrase("finished", { cards: count(turn.length, "card") }) };
    case "restart":
      return { outcome: "restarted", message: phrase("restarted") };
  }
}

/** Whatever a refusal may mention. @param {Position} position @param {string} card @param {string} to */
function about(position, card, to) {
  const { piles } = position;
  const last = piles[pileFor(card, to)]?.at(-1) ?? "";
  return {
    card: CARD_NAMES[card],
    source: PILE_NAMES[find(piles, card)[0]],
    pile: PILE_NAMES[to],
    last: CARD_NAMES[last],
    taken: rulesOf(position).takenBy[last],
    needed: CARD_NAMES[needed(piles).find((next) => next[1] === card[1]) ?? ""],
    length: cardsFrom(piles, card).length,
    room: capacity(position, !last),
  };
}

/** What to add, unasked, at a game's end. @param {{state: string, moves: number, score: number}} facts */
export function ending({ state, moves, score }, withScore = true) {
  if (state === "won") return phrase(withScore ? "won_in" : "won", { moves: count(moves, "move"), score });
  return state === "stuck" ? phrase(moves ? "stuck" : "stuck_at_once") : "";
}

/** @param {string} card @param {string[]} targets @param {string[]} runTargets Those that take a longer run. */
export function selectionWords(card, targets, runTargets) {
  /** @param {string} name @param {string[]} piles */
  function can(name, piles) {
    const kind = (/** @type {string} */ pile) => (pile[0] === "h" ? "home" : isCell(pile) ? "to_cell" : "to_column");
    const ways = piles.map((pile) => phrase(`way_${kind(pile)}`, { pile: PILE_NAMES[pile] }));
    return piles.length ? [phrase(name, { ways: series([...new Set(ways)], "or") })] : [];
  }
  const brief = sentence(phrase("selected", { card: CARD_NAMES[card] }));
  const where = [...can("can_go", targets), ...can("run_can_go", runTargets)].join(" ") || phrase("nowhere");
  return { message: `${brief} ${where}`, brief };
}

/** What is said of an empty pile after its name. @param {Position} position @param {string} pile */
export const emptiness = (position, pile) =>
  phrase(isColumn(pile) && rulesOf(position).starters.length < DECK.length ? "kings_only" : "empty");

/** @param {Position} position @param {string} pile @param {string[]} cards */
export function pileWords(position, pile, cards) {
  const held = cards.map((card) => CARD_NAMES[card]).join(", ") || emptiness(position, pile);
  return phrase("pile_holds", { pile: PILE_NAMES[pile], cards: held });
}
