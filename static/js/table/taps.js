// What a tap, a double tap, a right click and a key's click do.

import { felt, pileOf, settings } from "./board.js";
import { distance } from "./drag.js";
import * as selection from "./selection.js";
import { table } from "./state.js";

const DOUBLE_TAP_MS = 350;
/** The system may count a slower pair of clicks as a double one. */
const DOUBLE_CLICK_MS = 600;
/** A change count that is never the table's. */
const SPENT = -1;

export const last = {
  /** The latest tap, its card, and the table's change count before it, which shows whether it played. */
  tap: /** @type {{event: MouseEvent, card: HTMLElement | null, changeCount: number} | null} */ (null),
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

// Only mouse events carry the system's own count of clicks.
addEventListener("mousedown", (event) => (last.clicks = event.detail));

// Keys and screen readers click with no pointer. A pointer's own click has been dealt with.
felt.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const pile = /** @type {HTMLElement | null} */ (target.closest(".pile"));
  const echo = event.detail > 0 && (last.calledOff || event.timeStamp - last.liftedAt < DOUBLE_CLICK_MS);
  if (pile || (echo && last.stray)) event.preventDefault();
  if (pile && !echo) touch(pile, target.closest(".card"), last.device !== "key" && settings.taps === "one");
});

/** @param {PointerEvent} event @param {boolean} onPile */
export function noteRelease(event, onPile) {
  Object.assign(last, { liftedAt: event.timeStamp, stray: isStray(event) });
  // A sheet or a panel that lay over the cards may be gone by the second half of a double click.
  if (!onPile && !last.stray && event.button === 0) last.tap = { event, card: null, changeCount: SPENT };
}

/** Whether this comes soon enough after the last tap to be its second half. @param {MouseEvent} event */
function isQuick(event) {
  const since = event.timeStamp - (last.tap?.event.timeStamp ?? -Infinity);
  if (last.device !== "mouse") return since < DOUBLE_TAP_MS;
  return last.clicks > 1 ? since < DOUBLE_CLICK_MS : since < DOUBLE_TAP_MS && settings.taps === "one";
}

/** The second half of a double tap whose first half has played: what lies there now was never aimed at. @param {MouseEvent} event */
function isStray(event) {
  if (!last.tap || last.tap.changeCount === table.changeCount || !isQuick(event)) return false;
  return distance({ start: last.tap.event, latest: event }) < (last.device === "mouse" ? 8 : 20);
}

/** @param {import("./drag.js").Press} press */
export function tap({ pile, card, held, latest }) {
  if (!pile) return selection.cancel();
  if (last.stray) return;
  const oneTap = settings.taps === "one";
  const double = !oneTap && card && card === last.tap?.card && isQuick(latest) && selection.canPickUp(card);
  // A place that refuses the chosen card was hardly meant to move itself, unless it can go home.
  const isTarget =
    held && pileOf(held) !== pile && !(card && selection.canPickUp(card) && selection.accepts(card, "h"));
  last.tap = { event: latest, card: isTarget ? null : card, changeCount: table.changeCount };
  if (double) selection.putAway(card);
  else touch(pile, card, oneTap);
}

/** Keys always take two steps, as they have no drag by which to say where. @param {HTMLElement} pile @param {HTMLElement | null} card @param {boolean} oneTap */
function touch(pile, card, oneTap) {
  if (!oneTap || selection.selected()) selection.choose(pile, card);
  else if (card) selection.tap(card);
}

/** @param {MouseEvent} event @param {HTMLElement} card */
export function rightClick(event, card) {
  if (isStray(event)) return;
  last.tap = { event, card: null, changeCount: table.changeCount };
  selection.putInCell(card);
}
