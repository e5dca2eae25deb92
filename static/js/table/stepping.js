// Stepping through moves that the page already lists, as a replay and a review do. It needs no rule and no request.

import { cardOf } from "../engine/forecast.js";
import { animated } from "./animate.js";
import { board, byId, cardAndPile, one, runFrom } from "./board.js";

const RETRY_MS = 1000;
let retrying = 0;

/**
 * Take back the moves that are not wanted, and make those that are missing.
 * @param {string[]} made @param {string[]} wanted @param {boolean} inOrder Whether the cards go one after another.
 * @returns {number} How long they take to land.
 */
export function travel(made, wanted, inOrder) {
  let shared = 0;
  while (shared < made.length && made[shared] === wanted[shared]) shared++;
  const [undone, done] = [made.slice(shared).reverse(), wanted.slice(shared)];
  const order = inOrder ? [...undone, ...done].map(cardOf) : [];
  const flight = animated(() => {
    for (const move of undone) moveCards(move, move[2]);
    for (const move of done) moveCards(move, move[3]);
  }, order);
  board.dataset.state = one(".cell .card, .column .card", board) ? "playing" : "won";
  return flight;
}

/** @param {string} move @param {string} to */
function moveCards(move, to) {
  const [card, pile] = cardAndPile(move, to);
  pile.append(...runFrom(card));
}

/**
 * The address says where the player is, for a reload or a copied link.
 * @param {Record<string, number | null>} query Null takes a name out.
 */
export function writeAddress(query) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(query)) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, String(value));
  }
  clearTimeout(retrying);
  if (address.href === location.href) return;
  // Past so many changes in a few seconds, Safari throws and Chrome ignores them.
  retrying = setTimeout(writeAddress, RETRY_MS, query);
  try {
    history.replaceState(null, "", address);
  } catch {
    // It is tried again.
  }
}

/** @param {Record<string, string>} buttons The ID that each key presses, unless the focused control uses that key. */
export function pressByKeys(buttons) {
  document.addEventListener("keydown", (event) => {
    const taken = /** @type {Element} */ (event.target).matches(event.key === " " ? "button" : "input");
    if (!buttons[event.key] || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    byId(buttons[event.key]).click();
  });
}
