// Taps, double taps and drags, by mouse, finger or pen.

import { animated, land } from "./animate.js";
import { all, board, felt, nameOf, on, pileOf, restingBox, runFrom } from "./board.js";
import * as hand from "./hand.js";
import { menuIsOpen } from "./screen.js";

const DOUBLE_TAP_MS = 350;
const DRAGGED = 200;

/**
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {PointerEvent} latest
 * @property {HTMLElement} pile
 * @property {HTMLElement | null} card
 * @property {HTMLElement | null} held What was in the hand before the press.
 * @property {DOMRect} from Where the card lay when it was pressed.
 * @property {HTMLElement[]} run The cards being dragged; none until the pointer has moved.
 */

/** @type {Press | null} */
let press = null;
/** @type {{card: HTMLElement | null, time: number}} */
let lastTap = { card: null, time: 0 };
let clicks = 0;
let liftedAt = -Infinity;

felt.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  cancelDrag();
  // A press beside the open menu only closes it.
  const found = menuIsOpen() ? null : locate(event);
  if (!found && !menuIsOpen()) hand.cancel();
  clicks = 0;
  press = found && {
    ...found,
    start: event,
    latest: event,
    held: hand.holding(),
    from: restingBox(found.card ?? found.pile),
    run: [],
  };
});

// Only mouse events carry the system's own count of clicks.
felt.addEventListener("mousedown", (event) => (clicks = event.detail));

addEventListener("pointermove", (event) => {
  if (event.pointerId !== press?.start.pointerId) return;
  press.latest = event;
  const slop = event.pointerType === "mouse" ? 5 : 9;
  if (!press.run.length && distance(press) > slop && press.card && hand.canPickUp(press.card)) lift(press, press.card);
  follow();
});

addEventListener("pointerup", (event) => {
  liftedAt = event.timeStamp;
  if (event.pointerId !== press?.start.pointerId) return;
  const ended = { ...press, latest: event };
  press = null;
  if (ended.run.length) drop(ended);
  else tap(ended);
});

addEventListener("pointercancel", cancelDrag);
addEventListener("blur", cancelDrag);

// Keys and screen readers click with no pointer. A pointer's own click has been dealt with.
felt.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const pile = /** @type {HTMLElement | null} */ (target.closest(".pile"));
  if (!pile) return;
  event.preventDefault();
  const echo = event.detail > 0 && event.timeStamp - liftedAt < 600;
  if (!echo) hand.choose(pile, target.closest(".card"));
});

// A long press is the start of a slow drag, not a call for the browser's menu.
felt.addEventListener("contextmenu", (event) => press && event.preventDefault());

on("drawn", () => {
  if (press?.run.length && hand.holding() !== press.card) cancelDrag();
  follow();
});

export function cancelDrag() {
  const run = press?.run ?? [];
  press = null;
  if (!run.length) return;
  hand.cancel();
  animated(() => letGo(run));
}

/** The pile and card under the pointer, as if every flying card had landed. @param {PointerEvent} event */
function locate({ target, clientX, clientY }) {
  if (!(target instanceof Element) || !target.closest("#board") || target.closest(".banner")) return null;
  const pile = /** @type {HTMLElement | null} */ (target.closest(".pile"));
  const card = /** @type {HTMLElement | null} */ (target.closest(".card"));
  if (pile && !board.querySelector("[data-flying]")) return { pile, card };

  const point = new DOMRect(clientX - 4, clientY, 8, 1);
  const under = all(".pile", board).find((each) => overlap(each.getBoundingClientRect(), point));
  if (!under) return pile ? { pile, card } : null;
  const touched = all(".card", under).filter((each) => overlap(restingBox(each), point));
  return { pile: under, card: touched.pop() ?? null };
}

/** @param {Press} press */
function tap({ pile, card, held, latest }) {
  const quick = latest.pointerType === "mouse" ? clicks > 1 : latest.timeStamp - lastTap.time < DOUBLE_TAP_MS;
  const again = card && card === lastTap.card && hand.canPickUp(card);
  lastTap = { card: held && pileOf(held) !== pile ? null : card, time: latest.timeStamp };
  if (card && quick && again) hand.putAway(card);
  else hand.choose(pile, card);
}

/** @param {Press} press @param {HTMLElement} card */
function lift(press, card) {
  hand.pickUp(card);
  press.run = runFrom(card);
  board.dataset.dragging = pileOf(card).parentElement?.id;
  press.run.forEach((each, depth) => {
    land(each);
    each.dataset.dragged = "";
    each.style.zIndex = String(DRAGGED + depth);
  });
}

function follow() {
  if (!press?.run.length) return;
  const [box, rest, over] = [draggedBox(press), restingBox(press.run[0]), landing(press)];
  for (const card of press.run) card.style.transform = `translate(${box.x - rest.x}px, ${box.y - rest.y}px)`;
  for (const pile of all(".pile", board)) pile.toggleAttribute("data-over", pile === over && "target" in pile.dataset);
}

/** @param {Press} press */
function drop(press) {
  const [card] = press.run;
  const pile = landing(press);
  lastTap = { card: null, time: 0 };
  if (pile) hand.place(card, nameOf(pile));
  else if (distance(press) > press.from.width / 3) hand.cancel();
  // A hand that slips while it taps still means a tap.
  else if (press.held && pileOf(press.held) !== press.pile) hand.place(press.held, nameOf(press.pile));
  animated(() => letGo(press.run), [nameOf(card)]);
}

/** @param {HTMLElement[]} run */
function letGo(run) {
  delete board.dataset.dragging;
  for (const pile of all("[data-over]", board)) delete pile.dataset.over;
  for (const card of run) {
    delete card.dataset.dragged;
    card.style.transform = card.style.zIndex = "";
  }
}

/** The pile that the card covers most, with a legal one preferred to a nearer one. @param {Press} press */
function landing(press) {
  const [card] = press.run;
  const box = draggedBox(press);
  const covered = all(".pile", board)
    .map((pile) => ({ pile, share: overlap(box, pile.getBoundingClientRect()) / (box.width * box.height) }))
    .filter(({ share }) => share > 0.2)
    .sort((a, b) => b.share - a.share)
    .map(({ pile }) => pile);
  if (covered[0] === pileOf(card)) return null;
  return covered.find((pile) => hand.accepts(card, pile)) ?? covered[0] ?? null;
}

/** @param {Press} press */
function draggedBox({ from, start, latest }) {
  return new DOMRect(
    from.x + latest.clientX - start.clientX,
    from.y + latest.clientY - start.clientY,
    from.width,
    from.height,
  );
}

/** @param {Press} press */
const distance = ({ start, latest }) => Math.hypot(latest.clientX - start.clientX, latest.clientY - start.clientY);

/** @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 0 && down > 0 ? across * down : 0;
}
