// What each key does.

import { pileWords } from "../engine/sentences.js";
import { phrase } from "../engine/words.js";
import { all, board, byId, isFoundation, nameOf, one, pileOf, settings } from "./board.js";
import { currentPile, focusBoard, focusIsOnBoard, focusPile, pointAt, tabStop } from "./cursor.js";
import { closeSheet, isPaused, noteKeys, openSheet } from "./overlays.js";
import { cancelDrag } from "./pointer.js";
import * as selection from "./selection.js";
import { table } from "./state.js";
import { repeat, say } from "./status.js";

/** @type {HTMLElement | null} A card that was picked up by naming its pile. */
let named = null;
/** Whether the next key names a pile to be read. */
let reading = false;

/** Not every table has every control. @param {string} id */
const press = (id) => () => document.getElementById(id)?.click();

/** @type {Record<string, () => void>} */
const SHORTCUTS = {
  h: press("hint"),
  w: press("can-i-win"),
  u: press("undo"),
  r: press("restart"),
  n: press("new"),
  f: sendHome,
  s: askWhichPile,
  l: repeat,
  t: () => byId("command").focus(),
  p: press("pause"),
  "?": press("show-keys"),
};

/** @type {Record<string, () => void>} */
const ARROWS = {
  ArrowLeft: () => sideways(-1),
  ArrowRight: () => sideways(1),
  ArrowUp: () => vertically(-1),
  ArrowDown: () => vertically(1),
  Home: () => focusPile(row()[0]),
  End: () => focusPile(row()[row().length - 1]),
  PageUp: () => inUpperRow() || otherRow(),
  PageDown: () => inUpperRow() && otherRow(),
};

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.isComposing || ["Shift", "CapsLock"].includes(event.key)) return;
  const act = meaning(event, /** @type {Element} */ (event.target));
  reading = false;
  if (event.key === "Tab" || (act && event.key !== "Escape")) noteKeys();
  if (!act) return;
  event.preventDefault();
  act();
});

document.addEventListener("pointerdown", () => (reading = false));

/** @param {KeyboardEvent} event @param {Element} target */
function meaning(event, target) {
  const { key } = event;
  if (target.closest("dialog")) return null;
  if (key === "Escape") return escaping(target);
  if (target.closest("select, textarea, input:not([type=checkbox])")) return null;
  const letter = letterOf(event);
  // Not ⌘Y, which is the browser's history.
  if (event.ctrlKey && letter === "y") return press("redo");
  if (event.ctrlKey || event.metaKey) return letter === "z" ? press(event.shiftKey ? "redo" : "undo") : null;
  if (key in ARROWS && !isPaused()) {
    if (target === board || target.closest(".pile")) return ARROWS[key];
    return key.startsWith("Arrow") && !openSheet() ? focusBoard : null;
  }
  if (target === board && (key === "Enter" || key === " ")) return () => tabStop().click();
  // Only Undo repeats: a resting finger must not deal game after game.
  if (settings.shortcuts === "off" || (event.repeat && letter !== "u")) return null;
  // Where F is a cell, Shift leaves it its other meaning.
  const names = /^\w$/.test(letter) && !isPaused() && !(event.shiftKey && letter in SHORTCUTS);
  const pile = names ? one(`#p${letter}`, board) : null;
  // A slip after S must not restart the game, or ask for help.
  if (reading && letter.length === 1) return () => readPile(letter, pile);
  return pile ? () => chooseByName(pile) : SHORTCUTS[letter];
}

/**
 * A Latin letter is itself, wherever the layout puts it. A letter of another script, and a top row
 * that needs Shift for its digits (AZERTY), count as what a US keyboard has in that place.
 * @param {KeyboardEvent} event
 */
function letterOf(event) {
  const { key, code, shiftKey } = event;
  const foreign = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const byPlace = code.startsWith("Digit") ? !shiftKey : code.startsWith("Key") && foreign;
  return (byPlace && !event.getModifierState("AltGraph") ? code.slice(-1) : key).toLowerCase();
}

/** Esc takes one step back. @param {Element} target */
function escaping(target) {
  if (openSheet()) return closeSheet;
  if (target.id === "command") return isPaused() ? () => byId("resume").focus() : focusBoard;
  if (reading) return () => say(phrase("nothing_read"));
  return selection.selected() ? putBack : null;
}

function putBack() {
  cancelDrag();
  selection.cancel();
}

function askWhichPile() {
  if (isPaused()) return;
  reading = true;
  say(phrase("which_pile"));
}

/** @param {string} letter @param {HTMLElement | null} pile */
function readPile(letter, pile) {
  if (pile) read([pile]);
  else if (letter === "f" || letter === "h") read(all(".foundation", board));
  else if (letter === "s") read([currentPile()]);
  else say(phrase("not_a_pile"), "refused");
}

/** The cards of one pile, buried first, or the top cards of the foundations. @param {HTMLElement[]} piles */
function read(piles) {
  const cards = piles.flatMap((pile) => table.game.piles[nameOf(pile)].slice(isFoundation(pile) ? -1 : 0));
  say(pileWords(table.game, nameOf(piles[0])[0], cards));
}

/** @param {HTMLElement} pile */
function chooseByName(pile) {
  pointAt(pile);
  const held = selection.selected();
  if (held && held === named && pile !== pileOf(held)) selection.placeRun(nameOf(pileOf(held)), nameOf(pile));
  // Whoever names the piles has a place in mind, and need not hear the choices.
  else selection.choose(pile, null, { brief: true });
  named = selection.selected();
}

function sendHome() {
  if (isPaused()) return;
  const finish = document.getElementById("finish");
  const focused = focusIsOnBoard() && tabStop().matches(".card") && !isFoundation(currentPile()) ? tabStop() : null;
  const ready = all("[data-needed]", board).find((card) => selection.accepts(card, "h"));
  const card = selection.selected() ?? focused ?? ready;
  if (finish && !selection.selected()) finish.click();
  else if (card) selection.place(card, "h");
  else say(phrase("none_for_home"));
}

const inColumns = () => currentPile().matches(".column");

/** @param {string} id */
const box = (id) => byId(id).getBoundingClientRect();
/** The cells and foundations may lie below the columns. */
const inUpperRow = () => inColumns() === box("foundations").top > box("columns").bottom;

/** The piles beside the cursor as they are seen, which the left-handed layout changes. */
function row(columns = inColumns()) {
  const groups = columns ? ["columns"] : ["cells", "foundations"].sort((a, b) => box(a).x - box(b).x);
  return groups.flatMap((id) => all(".pile", byId(id)));
}

/** @param {number} step */
function sideways(step) {
  const piles = row();
  focusPile(piles[(piles.indexOf(currentPile()) + step + piles.length) % piles.length]);
}

/** With a card selected, only piles matter, so the cards of a column are passed over. @param {number} step */
function vertically(step) {
  const cards = inColumns() && !selection.selected() ? all(".card", currentPile()) : [];
  const next = cards[cards.indexOf(tabStop()) + step];
  if (next) next.focus();
  else if (inUpperRow() === step > 0) otherRow();
  else focusBoard();
}

function otherRow() {
  const [here, there] = [row(), row(!inColumns())];
  focusPile(there[Math.round((here.indexOf(currentPile()) * (there.length - 1)) / (here.length - 1))]);
}
