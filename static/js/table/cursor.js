// The keyboard's cursor. The board is one tab stop, and the arrows move the cursor within it.

import { all, board, byId, isFoundation, lastCard, nameOf, on, one, pileOf, runFrom, setAttributes } from "./board.js";
import { repeatAfterLoading, speakInstead } from "./status.js";

/** The pile is kept too, since the card may be taken from under the focus. */
let cursor = { pile: "1", card: "" };
/** @type {HTMLElement | null} What last had the focus, until the player points elsewhere. */
let lastFocused = null;
let wasWon = board.dataset.state === "won";

export const currentPile = () => one(`#p${cursor.pile}`, board) ?? byId("p1");
export const focusIsOnBoard = () => board.contains(lastFocused);
export const focusBoard = () => tabStop().focus();

/** The card or empty place at the cursor. */
export function tabStop() {
  const pile = currentPile();
  const card = cursor.card && !isFoundation(pile) ? one(`#c${cursor.card}`, pile) : null;
  return card ?? lastCard(pile) ?? byId(`s${nameOf(pile)}`);
}

/** @param {HTMLElement} pile */
export function focusPile(pile) {
  cursor = { pile: nameOf(pile), card: "" };
  focusBoard();
}

/**
 * Move the cursor, but let the board itself hold the focus. A screen reader names whatever takes
 * the focus, and so would say each move before the status line did.
 * @param {HTMLElement} pile
 */
export function pointAt(pile) {
  cursor = { pile: nameOf(pile), card: "" };
  board.focus({ preventScroll: true });
  setTabStop().scrollIntoView({ block: "nearest", inline: "nearest" });
}

function setTabStop() {
  const stop = tabStop();
  for (const button of all(".card, .slot", board)) setAttributes(button, { tabindex: button === stop ? 0 : -1 });
  return stop;
}

document.addEventListener("focusin", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  lastFocused = target;
  if (!target.matches(".card, .slot")) return;
  // On a pile's last card the cursor stays last, whatever is put there or taken away.
  cursor = {
    pile: nameOf(pileOf(target)),
    card: target.matches(".card") && runFrom(target).length > 1 ? nameOf(target) : "",
  };
  setTabStop();
});

document.addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Node && !board.contains(target)) lastFocused = null;
});

on("drawn", () => {
  const [stop, active, won] = [setTabStop(), document.activeElement, one("#won", board)];
  // The control that had it has been moved, or has gone.
  const lost = active === document.body && lastFocused && (focusIsOnBoard() || !lastFocused.isConnected);
  if (won && !wasWon && (lost || board.contains(active))) won.focus({ preventScroll: true });
  else if (lost || active?.matches(".card, .slot")) stop.focus({ preventScroll: true });
  wasWon = Boolean(won);
});

// A card that was put down with Enter has taken the focus, and its name and place said the move.
on("answered", () => {
  const { outcome, order = "", then = "" } = board.dataset;
  const said = outcome === "moved" && one(`#c${order.slice(0, 2)}:focus-visible`, board);
  if (said) speakInstead(then);
});

byId("skip").addEventListener("click", (event) => {
  event.preventDefault();
  focusBoard();
});

on("start", () => {
  // In a toolbar a screen reader leaves the arrows and letters to the page.
  board.setAttribute("role", "toolbar");
  const stop = setTabStop();
  const message = one("[autofocus]", byId("status"));
  if (!message) return;
  // The page came with a message, as after an import. Play can begin at once, so the cards take the focus from it.
  message.removeAttribute("autofocus");
  stop.focus({ preventScroll: true, focusVisible: false });
  repeatAfterLoading();
});
