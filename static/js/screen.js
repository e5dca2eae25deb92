// Pause and focus mode: the two ways in which the whole screen changes.

import { board, byId, one, say, settings, tell } from "./board.js";
import { release } from "./hand.js";

let pausedByPlayer = false;
let covered = false;
/** @type {Element | null} */
let focusBefore = null;

export const isPaused = () => covered;

export function togglePause() {
  pausedByPlayer = !pausedByPlayer;
  closeMenu();
  if (pausedByPlayer) focusBefore = document.activeElement;
  update();
  say(pausedByPlayer ? "Paused." : "Resumed.");
  const focus = pausedByPlayer ? byId("resume") : focusBefore;
  if (focus instanceof HTMLElement) focus.focus();
}

/** A hidden tab is paused too, but only until it is seen again. */
function update() {
  covered = pausedByPlayer || document.hidden;
  if (pausedByPlayer) release();
  byId("paused").hidden = !covered;
  // A tab that is only hidden keeps its focus, which `inert` would drop.
  byId("table").inert = pausedByPlayer;
  byId("pause").setAttribute("aria-pressed", String(pausedByPlayer));
  tell("hush");
}

export const menuIsOpen = () => byId("menu").matches(":popover-open");

export function closeMenu() {
  if (menuIsOpen()) byId("menu").hidePopover();
}

export const focusBoard = () => one("[tabindex='0']", board)?.focus();

/** The page's own layout does the work, so it needs no Fullscreen API. @param {boolean} focused */
function setFocusMode(focused) {
  if (focused === "focus" in settings) return;
  closeMenu();
  document.documentElement.toggleAttribute("data-focus", focused);
  const entry = byId("open-menu").offsetParent ? "open-menu" : "enter-focus";
  if (focused) focusBoard();
  else byId(entry).focus();
  if (focused) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

byId("pause").addEventListener("click", togglePause);
byId("resume").addEventListener("click", togglePause);
document.addEventListener("visibilitychange", update);

byId("enter-focus").addEventListener("click", () => setFocusMode(true));
byId("leave-focus").addEventListener("click", () => setFocusMode(false));
document.addEventListener("fullscreenchange", () => document.fullscreenElement || setFocusMode(false));
addEventListener("keydown", (event) => event.key === "Escape" && !event.defaultPrevented && setFocusMode(false));
