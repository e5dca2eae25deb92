// Keys, and where the focus is. The board is one tab stop, and arrows move within it.

import {
  all,
  board,
  byId,
  isFoundation,
  lastCard,
  nameOf,
  on,
  one,
  pileOf,
  runFrom,
  say,
  settings,
  targetsOf,
} from "./board.js";
import * as hand from "./hand.js";
import { cancelDrag } from "./pointer.js";
import { isPaused, togglePause } from "./screen.js";

/** The tab stop. The pile is kept too, since the card may be taken from under the focus. */
let cursor = { pile: "1", card: "" };
let focusIsOnBoard = false;
/** @type {HTMLElement | null} A card that was picked up by naming its pile. */
let named = null;

/** @param {string} id */
const press = (id) => () => byId(id).click();

/** @type {Record<string, () => void>} */
const SHORTCUTS = {
  h: press("hint"),
  w: press("can-i-win"),
  u: press("undo"),
  r: press("restart"),
  n: press("new"),
  f: sendHome,
  p: togglePause,
  "?": press("show-keys"),
};

/** @type {Record<string, () => void>} */
const ARROWS = {
  ArrowLeft: () => sideways(-1),
  ArrowRight: () => sideways(1),
  ArrowUp: () => vertically(-1),
  ArrowDown: () => vertically(1),
  Home: () => focusPile(row()[0]),
  End: () => focusPile(row().at(-1)),
  PageUp: () => inColumns() && otherRow(),
  PageDown: () => inColumns() || otherRow(),
};

document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (event.altKey || event.isComposing || target.closest("dialog, select, textarea, input:not([type=checkbox])"))
    return;
  const act = meaning(event, target);
  if (!act) return;
  event.preventDefault();
  act();
});

/** @param {KeyboardEvent} event @param {Element} target */
function meaning({ key, ctrlKey, metaKey, shiftKey, repeat }, target) {
  const letter = key.toLowerCase();
  if (ctrlKey || metaKey) return letter === "z" ? press(shiftKey ? "redo" : "undo") : null;
  if (key === "Escape") return hand.holding() ? putBack : null;
  if (key in ARROWS && !isPaused()) {
    if (target.closest(".pile")) return ARROWS[key];
    return key.startsWith("Arrow") && !target.closest(":popover-open") ? () => tabStop().focus() : null;
  }
  // Only Undo repeats: a resting finger must not deal game after game.
  if (settings.shortcuts === "off" || (repeat && letter !== "u")) return null;
  const pile = /^[1-8a-d]$/.test(letter) && !isPaused() ? one(`#p${letter}`, board) : null;
  return pile ? () => chooseByName(pile) : SHORTCUTS[letter];
}

function putBack() {
  cancelDrag();
  hand.cancel();
}

/** @param {HTMLElement} pile */
function chooseByName(pile) {
  const held = hand.holding();
  if (held && held === named && pile !== pileOf(held)) hand.placeRun(held, pile);
  else hand.choose(pile, null);
  named = hand.holding();
  focusPile(pile);
}

function sendHome() {
  if (isPaused()) return;
  const finish = one("#finish", board);
  const focused = focusIsOnBoard && tabStop().matches(".card") && !isFoundation(currentPile()) ? tabStop() : null;
  const ready = all(".card", board).find((card) => targetsOf(card).some((pile) => pile.startsWith("h")));
  const card = hand.holding() ?? focused ?? ready;
  if (finish && !hand.holding()) finish.click();
  else if (card) hand.place(card, "h");
  else say("No card can go home yet.");
}

const currentPile = () => one(`#p${cursor.pile}`, board) ?? byId("p1");
const inColumns = () => currentPile().matches(".column");

function tabStop() {
  const pile = currentPile();
  const card = cursor.card && !isFoundation(pile) ? one(`#c${cursor.card}`, pile) : null;
  return card ?? lastCard(pile) ?? byId(`s${nameOf(pile)}`);
}

/** The piles beside the cursor as they are seen, which the left-handed layout changes. */
function row(columns = inColumns()) {
  const x = (/** @type {HTMLElement} */ pile) => pile.getBoundingClientRect().x;
  return all(columns ? ".column" : ".cell, .foundation", board).sort((a, b) => x(a) - x(b));
}

/** @param {number} step */
function sideways(step) {
  const piles = row();
  focusPile(piles.at((piles.indexOf(currentPile()) + step) % piles.length));
}

/** With a card in hand, only piles matter, so the cards of a column are passed over. @param {number} step */
function vertically(step) {
  const cards = inColumns() && !hand.holding() ? all(".card", currentPile()) : [];
  const next = cards[cards.indexOf(tabStop()) + step];
  if (next) next.focus();
  else if (inColumns() === step < 0) otherRow();
}

function otherRow() {
  const [here, there] = [row(), row(!inColumns())];
  focusPile(there[Math.round((here.indexOf(currentPile()) * (there.length - 1)) / (here.length - 1))]);
}

/** @param {HTMLElement | undefined} pile */
function focusPile(pile) {
  if (!pile) return;
  cursor = { pile: nameOf(pile), card: "" };
  focusIsOnBoard = true;
  setTabStop().focus();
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
  focusIsOnBoard = board.contains(target);
  if (!target.matches(".card, .slot")) return;
  // On a pile's last card the cursor stays last, whatever is put there or taken away.
  cursor = {
    pile: nameOf(pileOf(target)),
    card: target.matches(".card") && runFrom(target).length > 1 ? nameOf(target) : "",
  };
  setTabStop();
});

document.addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Node && !board.contains(target)) focusIsOnBoard = false;
});

on("drawn", () => {
  const stop = setTabStop();
  const active = document.activeElement;
  const lost = active === document.body || active?.matches(".card, .slot");
  if (focusIsOnBoard && lost && active !== stop) stop.focus({ preventScroll: true });
});

setTabStop();
