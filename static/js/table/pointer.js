// Taps, double taps, right clicks and drags, by mouse, finger or pen.

import { animated, awaitsItsTurn, land } from "./animate.js";
import { all, board, felt, nameOf, on, pileOf, restingBox, runFrom, settings } from "./board.js";
import { openSheet } from "./cursor.js";
import * as hand from "./selection.js";
import { table } from "./state.js";

const DOUBLE_TAP_MS = 350;
/** The system may count a slower pair of clicks as a double one. */
const DOUBLE_CLICK_MS = 600;
/** The fingers of a pinch come down this close together. One that was there before is resting. */
const PINCH_MS = 250;
const DRAGGED = 200;
/** An era that is never the table's. */
const SPENT = -1;

/**
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {PointerEvent} latest
 * @property {number} farthest How far the pointer has been from its start.
 * @property {HTMLElement | null} pile None on bare felt.
 * @property {HTMLElement | null} card
 * @property {HTMLElement | null} held What was in the hand before the press.
 * @property {HTMLElement | null} grip The card that a drag would take.
 * @property {DOMRect} from Where that card was when it was pressed.
 * @property {HTMLElement[]} run The cards being dragged; none until the pointer has moved.
 */

/** @type {Press | null} The latest on the felt. Any finger that came down before it is resting. */
let press = null;
const last = {
  /** The latest tap, its card, and the table's era before it, which shows whether it played. */
  tap: /** @type {{event: MouseEvent, card: HTMLElement | null, era: number} | null} */ (null),
  /** What the player last used: a kind of pointer, or "key". */
  device: "",
  clicks: 0,
  /** Whether the latest release was the second half of a tap that had played. */
  stray: false,
  liftedAt: -Infinity,
  /** Whether another button ended the latest drag, so that the clicks of both mean nothing. */
  calledOff: false,
};

addEventListener("keydown", () => Object.assign(last, { device: "key", calledOff: false }), { capture: true });

addEventListener(
  "pointerdown",
  (event) => Object.assign(last, { device: event.pointerType, clicks: 0, calledOff: false }),
  { capture: true },
);

felt.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  const found = locate(event);
  if (press && outranks(press, event, Boolean(found))) return;
  if (press) takeBack(press);
  // A press beside an open sheet only closes it.
  if (openSheet()) return;
  const [held, inTheAir] = [hand.holding(), caught(event, found?.card)];
  const { pile = null, card = null } = (inTheAir && !held ? { pile: pileOf(inTheAir), card: inTheAir } : found) ?? {};
  const grip = inTheAir ?? (card && hand.canPickUp(card) ? card : null);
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

// Only mouse events carry the system's own count of clicks.
addEventListener("mousedown", (event) => (last.clicks = event.detail));

addEventListener("pointermove", (event) => {
  if (event.pointerId !== press?.start.pointerId) return;
  // A second button sends no press of its own.
  if (event.button > 0 && press.run.length) {
    last.calledOff = true;
    return cancelDrag();
  }
  press.latest = event;
  press.farthest = Math.max(press.farthest, distance(press));
  if (!press.run.length && hasMoved(press) && press.grip && hand.canPickUp(press.grip)) lift(press, press.grip);
  follow();
});

addEventListener("pointerup", (event) => {
  Object.assign(last, { liftedAt: event.timeStamp, stray: isStray(event) });
  // A sheet or a panel that lay over the cards may be gone by the second half of a double click.
  if (!press?.pile && !last.stray && event.button === 0) last.tap = { event, card: null, era: SPENT };
  if (event.pointerId !== press?.start.pointerId) return;
  const ended = { ...press, latest: event };
  press = null;
  if (ended.run.length) drop(ended);
  // A try at dragging a covered card still gets its reason.
  else if (isSlip(ended) || (ended.card && !ended.held)) tap(ended);
});

addEventListener("pointercancel", (event) => event.pointerId === press?.start.pointerId && cancelDrag());
addEventListener("blur", cancelDrag);
on("paused", cancelDrag);

// Keys and screen readers click with no pointer. A pointer's own click has been dealt with.
felt.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const pile = /** @type {HTMLElement | null} */ (target.closest(".pile"));
  const echo = event.detail > 0 && (last.calledOff || event.timeStamp - last.liftedAt < DOUBLE_CLICK_MS);
  if (pile || (echo && last.stray)) event.preventDefault();
  if (pile && !echo) touch(pile, target.closest(".card"), last.device !== "key" && settings.taps === "one");
});

// The drag may have left the felt.
document.addEventListener("contextmenu", (event) => last.calledOff && event.preventDefault());

felt.addEventListener("contextmenu", (event) => {
  if (last.calledOff) return;
  const card = last.device === "mouse" && !press?.run.length && !openSheet() ? locate(event)?.card : null;
  // A long press is the start of a slow drag, not a call for the browser's menu.
  if (card || press?.pile) event.preventDefault();
  if (!card) return;
  press = null;
  if (isStray(event)) return;
  last.tap = { event, card: null, era: table.era };
  hand.putInCell(card);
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
  if (fingers.button && press && !isDrag(press)) takeBack(press);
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
  if (press?.run.length && hand.holding() !== press.grip) cancelDrag();
  follow();
});

export function cancelDrag() {
  const run = press?.run ?? [];
  press = null;
  if (!run.length) return;
  hand.cancel();
  animated(() => letGo(run));
}

/** End a press as if it had never been. @param {Press} ended */
function takeBack(ended) {
  press = null;
  if (!ended.run.length) return;
  restoreHand(ended);
  animated(() => letGo(ended.run));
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
  const seen = all("[data-flying]", board).filter((card) => hand.canPickUp(card) && overlap(seenBox(card), point));
  const card = (lying && hand.canPickUp(lying) ? seen.filter(awaitsItsTurn) : seen).pop();
  return card && card !== lying ? card : null;
}

/** Its whole face, which a covered card's own box is not. @param {HTMLElement} card */
const seenBox = (card) => (card.firstElementChild ?? card).getBoundingClientRect();

/** Whether this comes soon enough after the last tap to be its second half. @param {MouseEvent} event */
function isQuick(event) {
  const since = event.timeStamp - (last.tap?.event.timeStamp ?? -Infinity);
  if (last.device !== "mouse") return since < DOUBLE_TAP_MS;
  return last.clicks > 1 ? since < DOUBLE_CLICK_MS : since < DOUBLE_TAP_MS && settings.taps === "one";
}

/** The second half of a double tap whose first half has played: what lies there now was never aimed at. @param {MouseEvent} event */
function isStray(event) {
  if (!last.tap || last.tap.era === table.era || !isQuick(event)) return false;
  return distance({ start: last.tap.event, latest: event }) < (last.device === "mouse" ? 8 : 20);
}

/** @param {Press} press */
function tap({ pile, card, held, latest }) {
  if (!pile) return hand.cancel();
  if (last.stray) return;
  const oneTap = settings.taps === "one";
  const double = !oneTap && card && card === last.tap?.card && isQuick(latest) && hand.canPickUp(card);
  // A place that refuses the chosen card was hardly meant to move itself, unless it can go home.
  const isTarget = held && pileOf(held) !== pile && !(card && hand.canPickUp(card) && hand.accepts(card, "h"));
  last.tap = { event: latest, card: isTarget ? null : card, era: table.era };
  if (double) hand.putAway(card);
  else touch(pile, card, oneTap);
}

/** Keys always take two steps, as they have no drag by which to say where. @param {HTMLElement} pile @param {HTMLElement | null} card @param {boolean} oneTap */
function touch(pile, card, oneTap) {
  if (!oneTap || hand.holding()) hand.choose(pile, card);
  else if (card) hand.tap(card);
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
  if (pile) hand.place(card, nameOf(pile));
  else if (isSlip(press)) {
    restoreHand(press);
    tap(press);
  } else hand.cancel();
  animated(() => letGo(press.run), [nameOf(card)]);
}

/** @param {Press} press */
const slop = ({ start }) => (start.pointerType === "mouse" ? 5 : 9);
/** @param {Press} press */
const hasMoved = (press) => press.farthest > slop(press);
/** So short a way takes a card to no other pile. @param {Press} press */
const reach = (press) => Math.max(slop(press), press.from.width / 3);

/** A hand that slips while it taps still means a tap. One that goes and comes back does not. @param {Press} press */
const isSlip = (press) => press.farthest <= Math.min(reach(press), distance(press) + 2 * slop(press));

/** @param {Press} press */
const isDrag = (press) => press.run.length > 0 && !isSlip(press);

/** @param {Press} press */
function restoreHand({ held, grip }) {
  if (held && held !== grip) hand.pickUp(held);
  else hand.release();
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
  if (covered[0] === pileOf(card) || distance(press) <= reach(press)) return null;
  return covered.find((pile) => hand.accepts(card, nameOf(pile))) ?? covered[0] ?? null;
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

/** @param {{start: MouseEvent, latest: MouseEvent}} press */
const distance = ({ start, latest }) => Math.hypot(latest.clientX - start.clientX, latest.clientY - start.clientY);

/** @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 0 && down > 0 ? across * down : 0;
}
