// What covers the cards or clears the screen around them: the sheets, the pause and focus mode.

import { phrase } from "../engine/words.js";
import { all, byId, emit, on, settings } from "./board.js";
import { focusBoard } from "./cursor.js";
import * as selection from "./selection.js";
import { say } from "./status.js";

const sheets = all(".sheet", document);
/** @param {HTMLElement} sheet */
const openerOf = (sheet) => byId(`open-${sheet.id}`);

let pausedByPlayer = false;
let covered = false;
/** @type {Element | null} */
let focusBefore = null;
let escapedDialogAt = -Infinity;

export const isPaused = () => covered;

function togglePause() {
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
  emit("pause-changed");
  if (pausedByPlayer) selection.release();
  byId("paused").hidden = !covered;
  // A tab that is only hidden keeps its focus, which hiding the table would drop.
  byId("table").toggleAttribute("data-paused", pausedByPlayer);
  byId("pause").setAttribute("aria-pressed", String(pausedByPlayer));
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
  else for (const group of all("details", sheet)) group.removeAttribute("open");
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
  for (const group of all("details", sheet)) {
    group.addEventListener("toggle", () => group.hasAttribute("open") && group.scrollIntoView({ block: "nearest" }));
  }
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
