// Follows each press of a mouse, finger or pen, and decides whether it is a tap or a drag.

import { animated, awaitsItsTurn } from "./animate.js";
import { all, board, felt, nameOf, on, pileOf, restingBox } from "./board.js";
import { distance, follow, hasMoved, isDrag, isSlip, landing, letGo, lift, overlap, restoreSelection } from "./drag.js";
import { isPaused, openSheet } from "./overlays.js";
import * as selection from "./selection.js";
import { last, noteRelease, rightClick, tap } from "./taps.js";

/** The fingers of a pinch come down this close together. One that was there before is resting. */
const PINCH_MS = 250;

/** @typedef {import("./drag.js").Press} Press */

/** @type {Press | null} The latest on the felt. Any finger that came down before it is resting. */
let press = null;

felt.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  const found = locate(event);
  if (press && outranks(press, event, Boolean(found))) return;
  takeBack();
  // A press beside an open sheet only closes it.
  if (openSheet()) return;
  const [held, inTheAir] = [selection.selected(), caught(event, found?.card)];
  const { pile = null, card = null } = (inTheAir && !held ? { pile: pileOf(inTheAir), card: inTheAir } : found) ?? {};
  const grip = inTheAir ?? (card && selection.canPickUp(card) ? card : null);
  const from = inTheAir ? seenBox(inTheAir) : pile ? restingBox(card ?? pile) : new DOMRect();
  press = { start: event, latest: event, farthest: 0, pile, card, held, grip, from, run: [] };
});

/**
 * Whether a press goes on although another pointer has come down, as a thumb or a palm may.
 * @param {Press} press @param {PointerEvent} other @param {boolean} onPile
 */
function outranks(press, other, onPile) {
  const { pointerType } = press.start;
  // If it is the only one of its kind, the release of the press was missed.
  if (!press.pile || (other.isPrimary && other.pointerType === pointerType)) return false;
  return isDrag(press) || !onPile || (pointerType !== "touch" && other.pointerType === "touch");
}

addEventListener("pointermove", (event) => {
  if (event.pointerId !== press?.start.pointerId) return;
  // A second button sends no press of its own.
  if (event.button > 0 && press.run.length) {
    last.calledOff = true;
    return cancelDrag();
  }
  press.latest = event;
  press.farthest = Math.max(press.farthest, distance(press));
  if (!press.run.length && hasMoved(press) && press.grip && selection.canPickUp(press.grip)) lift(press, press.grip);
  follow(press);
});

addEventListener("pointerup", (event) => {
  noteRelease(event, Boolean(press?.pile));
  if (event.pointerId !== press?.start.pointerId) return;
  const ended = { ...press, latest: event };
  press = null;
  if (ended.run.length) drop(ended);
  // A try at dragging a covered card still gets its reason.
  else if (isSlip(ended) || (ended.card && !ended.held)) tap(ended);
});

addEventListener("pointercancel", (event) => event.pointerId === press?.start.pointerId && cancelDrag());
addEventListener("blur", cancelDrag);
on("pause-changed", () => isPaused() && cancelDrag());

// The drag may have left the felt.
document.addEventListener("contextmenu", (event) => last.calledOff && event.preventDefault());

felt.addEventListener("contextmenu", (event) => {
  if (last.calledOff) return;
  const card = last.device === "mouse" && !press?.run.length && !openSheet() ? locate(event)?.card : null;
  // A long press is the start of a slow drag, not a call for the browser's menu.
  if (card || press?.pile) event.preventDefault();
  if (!card) return;
  press = null;
  rightClick(event, card);
});

// A browser takes any finger that moves for a scroll, and any two for a pinch, and then reports
// none of them until all have lifted. It also makes no click while another finger is down.

const fingers = {
  /** When the first of them came down. */
  since: 0,
  together: false,
  /** What the latest is pressing, if it is not alone. */
  button: /** @type {HTMLElement | null} */ (null),
};

addEventListener("pointerdown", ({ pointerType, isPrimary, timeStamp, target }) => {
  if (pointerType !== "touch") return;
  if (isPrimary) fingers.since = timeStamp;
  fingers.together = !isPrimary && timeStamp - fingers.since < PINCH_MS;
  const isBeside = !isPrimary && target instanceof Element && !target.closest(".pile");
  fingers.button = isBeside ? target.closest("button, [role=button]") : null;
  if (fingers.button && press && !isDrag(press)) takeBack();
});

addEventListener("pointercancel", () => (fingers.button = null));

felt.addEventListener(
  "touchmove",
  (event) => {
    const isAlone = event.touches.length === 1;
    const mayZoom = isAlone ? press && !hasMoved(press) : fingers.together;
    const mayScroll = isAlone && !press?.run.length && canScroll(felt);
    if (!mayZoom && !mayScroll && event.cancelable) event.preventDefault();
  },
  { passive: false },
);

addEventListener("touchend", (event) => {
  const [{ button }, { clientX, clientY }] = [fingers, event.changedTouches[0]];
  if (!button?.contains(document.elementFromPoint(clientX, clientY))) return;
  fingers.button = null;
  // In case this browser would click after all.
  event.preventDefault();
  if (!(last.stray && felt.contains(button))) button.click();
});

/** @param {Element | null} box @returns {boolean} Whether it, or anything around it, can be scrolled. */
function canScroll(box) {
  if (!box) return (window.visualViewport?.scale ?? 1) > 1;
  const { overflowX, overflowY } = getComputedStyle(box);
  const lets = (/** @type {string} */ overflow) => overflow === "auto" || box === document.scrollingElement;
  const down = lets(overflowY) && box.scrollHeight > box.clientHeight;
  return down || (lets(overflowX) && box.scrollWidth > box.clientWidth) || canScroll(box.parentElement);
}

on("drawn", () => {
  if (press?.run.length && selection.selected() !== press.grip) cancelDrag();
  follow(press);
});

export function cancelDrag() {
  takeBack(selection.cancel);
}

/** End the press as if it had never been. @param {(ended: Press) => void} deselect Follows a drag. */
function takeBack(deselect = restoreSelection) {
  const ended = press;
  press = null;
  if (!ended?.run.length) return;
  deselect(ended);
  animated(() => letGo(ended.run));
}

/** @param {Press} press */
function drop(press) {
  const [card] = press.run;
  const pile = landing(press);
  if (pile) selection.place(card, nameOf(pile));
  else if (isSlip(press)) {
    restoreSelection(press);
    tap(press);
  } else selection.cancel();
  animated(() => letGo(press.run), [nameOf(card)]);
}

/** The pile and card under the pointer, as if every flying card had landed. @param {MouseEvent} event */
function locate({ target, clientX, clientY }) {
  if (!(target instanceof Element) || !target.closest("#board") || target.closest("#won")) return null;
  const pile = /** @type {HTMLElement | null} */ (target.closest(".pile"));
  const card = /** @type {HTMLElement | null} */ (target.closest(".card"));
  if (pile && !board.querySelector("[data-flying]")) return { pile, card };

  const point = new DOMRect(clientX - 4, clientY, 8, 1);
  const under = all(".pile", board).find((each) => overlap(each.getBoundingClientRect(), point));
  if (!under) return pile ? { pile, card } : null;
  const touched = all(".card", under).filter((each) => overlap(restingBox(each), point));
  return { pile: under, card: touched.pop() ?? null };
}

/**
 * A card that is pressed where it is seen, before it has landed. One that only flies past gives
 * way to a card that lies there and can move.
 * @param {MouseEvent} event @param {HTMLElement | null} [lying]
 */
function caught({ clientX, clientY }, lying) {
  const point = new DOMRect(clientX, clientY, 1, 1);
  const seen = all("[data-flying]", board).filter((card) => selection.canPickUp(card) && overlap(seenBox(card), point));
  const card = (lying && selection.canPickUp(lying) ? seen.filter(awaitsItsTurn) : seen).pop();
  return card && card !== lying ? card : null;
}

/** Its whole face, which a covered card's own box is not. @param {HTMLElement} card */
const seenBox = (card) => (card.firstElementChild ?? card).getBoundingClientRect();
