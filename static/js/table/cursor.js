// What has the player's attention: the board's cursor, or else a sheet or the pause that takes the
// focus from it. The board is one tab stop, with a cursor that the arrows move.

import { phrase, repeatAfterLoading, say, speakInstead } from "../engine/sentences.js";
import { all, board, byId, isFoundation, lastCard, nameOf, on, one, pileOf, runFrom, settings, tell } from "./board.js";
import { release } from "./selection.js";

// The cursor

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
  for (const button of all(".card, .slot", board)) {
    const index = button === stop ? 0 : -1;
    if (button.getAttribute("tabindex") !== String(index)) button.tabIndex = index;
  }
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
  if (said) speakInstead(then && `${then}.`);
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

// Pause, the sheets and focus mode

const sheets = all(".sheet", document);
/** @param {HTMLElement} sheet */
const openerOf = (sheet) => byId(`open-${sheet.id}`);

let pausedByPlayer = false;
let covered = false;
/** @type {Element | null} */
let focusBefore = null;
let escapedDialogAt = -Infinity;

export const isPaused = () => covered;

export function togglePause() {
  pausedByPlayer = !pausedByPlayer;
  closeSheet();
  if (pausedByPlayer) focusBefore = document.activeElement;
  update();
  say(phrase(pausedByPlayer ? "paused" : "resumed"));
  if (pausedByPlayer) byId("resume").focus();
  else if (focusBefore instanceof HTMLElement && focusBefore.offsetParent) focusBefore.focus();
  else focusBoard();
}

/** A hidden tab is paused too, but only until it is seen again. */
function update() {
  covered = pausedByPlayer || document.hidden;
  if (covered) tell("paused");
  if (pausedByPlayer) release();
  byId("paused").hidden = !covered;
  // A tab that is only hidden keeps its focus, which hiding the table would drop.
  byId("table").toggleAttribute("data-paused", pausedByPlayer);
  byId("pause").setAttribute("aria-pressed", String(pausedByPlayer));
  tell("hush");
}

export const openSheet = () => sheets.find((sheet) => "open" in sheet.dataset);

export function closeSheet() {
  const sheet = openSheet();
  if (!sheet) return;
  if (sheet.contains(document.activeElement)) openerOf(sheet).focus();
  show(sheet, false);
}

/** @param {HTMLElement} sheet @param {Event} event */
function toggle(sheet, event) {
  event.preventDefault();
  const wasOpen = sheet === openSheet();
  closeSheet();
  if (!wasOpen) show(sheet, true);
}

/** @param {HTMLElement} sheet @param {boolean} open */
function show(sheet, open) {
  sheet.toggleAttribute("data-open", open);
  openerOf(sheet).setAttribute("aria-expanded", String(open));
  if (open) sheet.focus();
}

/** Letters, numbers and the command field then stay for as long as the page does. */
export const noteKeys = () => document.documentElement.toggleAttribute("data-keys", true);

/** The page's own layout does the work, so it needs no Fullscreen API. @param {boolean} focused */
function setFocusMode(focused) {
  if (focused === "focus" in settings) return;
  closeSheet();
  document.documentElement.toggleAttribute("data-focus", focused);
  if (focused) focusBoard();
  else byId("open-menu").focus();
  if (focused) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

for (const sheet of sheets) {
  const opener = openerOf(sheet);
  // Without a script it is a link to the sheet.
  on("start", () => {
    opener.setAttribute("role", "button");
    const followed = location.hash === `#${sheet.id}`;
    if (followed) location.replace("#");
    show(sheet, followed);
  });
  opener.addEventListener("keydown", (event) => event.key === " " && toggle(sheet, event));
  opener.addEventListener("click", (event) => toggle(sheet, event));
}

for (const leaving of ["pointerdown", "focusin"]) {
  document.addEventListener(leaving, ({ target }) => {
    if (target instanceof Element && !target.closest(".sheet, [data-opens], dialog")) closeSheet();
  });
}

byId("command").addEventListener("focus", noteKeys);

/** A game has these, and a lesson has not. */
export function offerPauseAndFocus() {
  byId("pause").addEventListener("click", togglePause);
  byId("resume").addEventListener("click", togglePause);
  document.addEventListener("visibilitychange", update);
  byId("enter-focus").addEventListener("click", () => setFocusMode(true));
  byId("leave-focus").addEventListener("click", () => setFocusMode(false));
}

// Esc takes one step back: out of a dialog, or else out of focus mode.
const openDialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  if (openDialog()) escapedDialogAt = event.timeStamp;
  else setFocusMode(false);
});
// A browser ends full screen at any Esc, and may or may not tell the page of the key.
document.addEventListener("fullscreenchange", (event) => {
  if (document.fullscreenElement) return;
  if (openDialog()) openDialog()?.close();
  else if (event.timeStamp - escapedDialogAt > 1000) setFocusMode(false);
});
