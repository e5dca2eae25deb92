// What the table says: the server's phrases, filled in as `narration.py` fills them, and the
// status line, which is seen and also spoken.

import { capacity, cardOf, carried, find, isCell, lastOf, needed, pileFor } from "./forecast.js";
import { BRIEF_NAMES, CARD_NAMES, MOST_NAMED, MOST_TURNS, PHRASES, PILE_NAMES, TAKEN_BY } from "./rules-and-phrases.js";

/** @typedef {import("./forecast.js").Piles} Piles */

/** @param {string} name @param {Record<string, unknown>} blanks */
export const phrase = (name, blanks = {}) => PHRASES[name].replace(/{(\w+)}/g, (_, blank) => String(blanks[blank]));
/** Not by `Intl`, whose first use takes longer than a frame. @param {number} number */
const digits = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");
/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${digits(number)} ${noun}${number === 1 ? "" : "s"}`;
/** @param {string} deal */
export const gameName = (deal) => phrase(deal ? "deal" : "custom_board", { deal });

/** @param {string} words */
const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
/** @param {string} words */
const sentence = (words) => `${capital(words)}.`;
/** @param {string[]} items @param {string} joiner */
const series = (items, joiner) => [items.slice(0, -1).join(", "), lastOf(items)].filter(Boolean).join(` ${joiner} `);

/** @param {string[]} moves */
function cardsOf(moves) {
  const names = moves.map((move) => CARD_NAMES[cardOf(move)]);
  return names.length > MOST_NAMED ? count(names.length, "card") : phrase("named", { cards: series(names, "and") });
}

/** @param {Piles} piles Before the move. @param {string} move */
function moveWords(piles, move) {
  const [card, more] = [CARD_NAMES[cardOf(move)], carried(piles, cardOf(move)).length - 1];
  const cards = more ? phrase("run", { card, more: count(more, "more card") }) : card;
  return phrase(move[3] === "h" ? "to_home" : "to_pile", { cards, pile: PILE_NAMES[move[3]] });
}

/** @param {string[]} turn */
function briefly([move, ...sent], lead = "") {
  const words = sentence(`${lead}${BRIEF_NAMES[cardOf(move)]}, ${PILE_NAMES[move[3]]}`);
  return sent.length ? `${words} ${phrase("more_home", { count: sent.length })}` : words;
}

/** @param {string[]} turn */
export const autoPlayWords = (turn) =>
  turn.length > 1 ? phrase("auto_played", { cards: cardsOf(turn.slice(1)) }) : "";

/**
 * The server's reply to an action, as it will be.
 * @param {Piles} before @param {import("./forecast.js").Action} action @param {import("./forecast.js").Result} result
 * @returns {{outcome: string, message: string, brief?: string}}
 */
export function replyTo(before, action, { game, turn, refusal }) {
  if (refusal) {
    const blanks = action.do === "move" ? about(before, action.card, action.to) : {};
    const message = capital(phrase(refusal, { ...blanks, most: digits(MOST_TURNS) }));
    return { outcome: refusal === "already_first" ? "answered" : "refused", message };
  }
  const turnWords = () => [moveWords(before, turn[0]), autoPlayWords(turn)].filter(Boolean).join(", ");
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

/** Whatever a refusal may mention. @param {Piles} piles @param {string} card @param {string} to */
function about(piles, card, to) {
  const last = lastOf(piles[pileFor(card, to)] ?? []) ?? "";
  return {
    card: CARD_NAMES[card],
    source: PILE_NAMES[find(piles, card)[0]],
    pile: PILE_NAMES[to],
    last: CARD_NAMES[last],
    taken: TAKEN_BY[last],
    needed: CARD_NAMES[needed(piles).find((next) => next[1] === card[1]) ?? ""],
    length: carried(piles, card).length,
    room: capacity(piles, !last),
  };
}

/** What to add, unasked, at a game's end. @param {{state: string, moves: number, score: number}} facts */
export function ending({ state, moves, score }, withScore = true) {
  if (state === "won") return phrase(withScore ? "won_in" : "won", { moves: count(moves, "move"), score });
  return state === "stuck" ? phrase(moves ? "stuck" : "stuck_at_once") : "";
}

/** @param {string} card @param {string[]} targets @param {string[]} runTargets Those that take a longer run. */
export function selection(card, targets, runTargets) {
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

/** @param {string} pile @param {string[]} cards */
export function contents(pile, cards) {
  const blanks = { pile: PILE_NAMES[pile], cards: cards.map((card) => CARD_NAMES[card]).join(", ") };
  return phrase(cards.length ? "pile_holds" : "pile_empty", blanks);
}

// The status line

const AFTER_LOADING_MS = 700;

const status = () => /** @type {HTMLElement} */ (document.getElementById("status"));

/** @param {string} message @param {string} outcome @param {string} [brief] What is spoken in its place. */
export function say(message, outcome = "answered", brief = "") {
  status().replaceChildren(span(message, outcome));
  if (brief) speakInstead(brief);
}

/** The eye has just seen it, so it is only spoken. @param {string} message @param {string} outcome @param {string} [brief] */
export function narrate(message, outcome, brief) {
  say(message, `${outcome} routine`, brief);
}

/** The message stays on show, but only these words are spoken. @param {string} words */
export function speakInstead(words) {
  const [message] = status().children;
  status().querySelector("[data-brief]")?.remove();
  message.setAttribute("aria-hidden", "true");
  const spoken = span(words, "unseen");
  spoken.dataset.brief = "";
  message.after(spoken);
}

/** Go on from the message, for the ear alone. @param {string} words */
export const add = (words) => status().append(span(` ${words}`, "unseen"));

/** Say the last message again, and in full. */
export function repeat() {
  const parts = [...status().querySelectorAll(":scope > :not([data-brief])")];
  if (!parts.length) return say(phrase("no_message"));
  for (const part of parts) {
    part.removeAttribute("aria-hidden");
    part.classList.remove("routine");
  }
  // A screen reader passes over words that have not changed, so they must be gone for a moment.
  status().replaceChildren();
  setTimeout(() => status().hasChildNodes() || status().append(...parts), 100);
}

/** A live region is silent as its page loads, so a message from then is said again afterwards. */
export function repeatAfterLoading() {
  const message = status().firstElementChild;
  addEventListener("load", () => setTimeout(() => message?.isConnected && repeat(), AFTER_LOADING_MS));
}

/** @param {string} words @param {string} look */
function span(words, look) {
  return Object.assign(document.createElement("span"), { className: look, textContent: capital(words) });
}
