// A drag: lifting a run, carrying it under the pointer, and finding the pile on which it lands.

import { land } from "./animate.js";
import { all, board, nameOf, pileOf, restingBox, runFrom } from "./board.js";
import * as selection from "./selection.js";

const DRAGGED_Z_INDEX = 200;

/**
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {PointerEvent} latest
 * @property {number} farthest How far the pointer has been from its start.
 * @property {HTMLElement | null} pile None on bare felt.
 * @property {HTMLElement | null} card
 * @property {HTMLElement | null} held What was selected before the press.
 * @property {HTMLElement | null} grip The card that a drag would take.
 * @property {DOMRect} from Where that card was when it was pressed.
 * @property {HTMLElement[]} run The cards being dragged; none until the pointer has moved.
 */

/** @param {Press} press @param {HTMLElement} card */
export function lift(press, card) {
  selection.pickUp(card);
  press.run = runFrom(card);
  board.dataset.dragging = pileOf(card).parentElement?.id;
  press.run.forEach((each, depth) => {
    land(each);
    each.dataset.dragged = "";
    each.style.zIndex = String(DRAGGED_Z_INDEX + depth);
  });
}

/** @param {Press | null} press */
export function follow(press) {
  if (!press?.run.length) return;
  const [box, rest, over] = [draggedBox(press), restingBox(press.run[0]), landing(press)];
  for (const card of press.run) card.style.transform = `translate(${box.x - rest.x}px, ${box.y - rest.y}px)`;
  for (const pile of all(".pile", board)) pile.toggleAttribute("data-over", pile === over && "target" in pile.dataset);
}

/** @param {Press} press */
const slop = ({ start }) => (start.pointerType === "mouse" ? 5 : 9);
/** @param {Press} press */
export const hasMoved = (press) => press.farthest > slop(press);
/** So short a way takes a card to no other pile. @param {Press} press */
const reach = (press) => Math.max(slop(press), press.from.width / 3);

/** A hand that slips while it taps still means a tap. One that goes and comes back does not. @param {Press} press */
export const isSlip = (press) => press.farthest <= Math.min(reach(press), distance(press) + 2 * slop(press));

/** @param {Press} press */
export const isDrag = (press) => press.run.length > 0 && !isSlip(press);

/** @param {Press} press */
export function restoreSelection({ held, grip }) {
  if (held && held !== grip) selection.pickUp(held);
  else selection.release();
}

/** @param {HTMLElement[]} run */
export function letGo(run) {
  delete board.dataset.dragging;
  for (const pile of all("[data-over]", board)) delete pile.dataset.over;
  for (const card of run) {
    delete card.dataset.dragged;
    card.style.transform = card.style.zIndex = "";
  }
}

/** The pile that the card covers most, with a legal one preferred to a nearer one. @param {Press} press */
export function landing(press) {
  const [card] = press.run;
  const box = draggedBox(press);
  const covered = all(".pile", board)
    .map((pile) => ({ pile, share: overlap(box, pile.getBoundingClientRect()) / (box.width * box.height) }))
    .filter(({ share }) => share > 0.2)
    .sort((a, b) => b.share - a.share)
    .map(({ pile }) => pile);
  if (covered[0] === pileOf(card) || distance(press) <= reach(press)) return null;
  return covered.find((pile) => selection.accepts(card, nameOf(pile))) ?? covered[0] ?? null;
}

/** @param {Press} press */
function draggedBox({ from, start, latest }) {
  const [across, down] = [latest.clientX - start.clientX, latest.clientY - start.clientY];
  return new DOMRect(from.x + across, from.y + down, from.width, from.height);
}

/** @param {{start: MouseEvent, latest: MouseEvent}} press */
export const distance = ({ start, latest }) =>
  Math.hypot(latest.clientX - start.clientX, latest.clientY - start.clientY);

/** @param {DOMRect} a @param {DOMRect} b */
export function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 0 && down > 0 ? across * down : 0;
}
