// Pause, the menu and focus mode: the ways in which the whole screen changes.

import { byId, on, settings, tell } from "./board.js";
import { focusBoard } from "./focus.js";
import { release } from "./hand.js";
import { phrase, say } from "./speech.js";

const menu = byId("menu");
const menuButton = byId("open-menu");

let pausedByPlayer = false;
let covered = false;
/** @type {Element | null} */
let focusBefore = null;
let escapedDialogAt = -Infinity;

export const isPaused = () => covered;

export function togglePause() {
  pausedByPlayer = !pausedByPlayer;
  closeMenu();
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

export const menuIsOpen = () => "open" in menu.dataset;

export function closeMenu() {
  if (!menuIsOpen()) return;
  if (menu.contains(document.activeElement)) menuButton.focus();
  showMenu(false);
}

/** @param {Event} event */
function toggleMenu(event) {
  event.preventDefault();
  if (menuIsOpen()) closeMenu();
  else showMenu(true);
}

/** @param {boolean} open */
function showMenu(open) {
  menu.toggleAttribute("data-open", open);
  menuButton.setAttribute("aria-expanded", String(open));
  if (open) menu.focus();
}

/** The page's own layout does the work, so it needs no Fullscreen API. @param {boolean} focused */
function setFocusMode(focused) {
  if (focused === "focus" in settings) return;
  closeMenu();
  document.documentElement.toggleAttribute("data-focus", focused);
  const entry = menuButton.offsetParent ? menuButton : byId("enter-focus");
  if (focused) focusBoard();
  else entry.focus();
  if (focused) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

// Without a script this is a link to the menu.
on("start", () => {
  menuButton.setAttribute("role", "button");
  const followed = location.hash === "#menu";
  if (followed) location.replace("#");
  showMenu(followed);
});
menuButton.addEventListener("keydown", (event) => event.key === " " && toggleMenu(event));
menuButton.addEventListener("click", toggleMenu);
for (const leaving of ["pointerdown", "focusin"]) {
  document.addEventListener(leaving, ({ target }) => {
    if (target instanceof Element && !target.closest("#menu, #open-menu, dialog")) closeMenu();
  });
}

byId("pause").addEventListener("click", togglePause);
byId("resume").addEventListener("click", togglePause);
document.addEventListener("visibilitychange", update);

byId("enter-focus").addEventListener("click", () => setFocusMode(true));
byId("leave-focus").addEventListener("click", () => setFocusMode(false));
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
