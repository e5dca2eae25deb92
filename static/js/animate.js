// Animation is the difference between two boards. The cards are already in their new places
// while they fly, so nothing here can delay or swallow input.

import { all, board, isFoundation, nameOf, pileOf, restingBox, settings, tell } from "./board.js";

/** @type {Record<string, number>} */
const FLIGHT_MS = { slow: 420, normal: 210, fast: 110, off: 0 };
const LONGEST_PROCESSION = 9;
const IN_THE_AIR = 100;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {WeakMap<HTMLElement, Animation[]>} */
const flights = new WeakMap();

export const flightTime = () => (reducedMotion.matches ? 0 : FLIGHT_MS[settings.animation ?? "normal"]);

/**
 * Change the board, and fly each card from where it was seen to where it now lies.
 * @param {() => void} change
 * @param {string[]} order The cards that go one after another.
 * @returns {number} How long until the last one lands.
 */
export function animated(change, order = []) {
  const duration = flightTime();
  const before = all(".card", board).map((card) => ({
    card,
    pile: pileOf(card),
    depth: [...pileOf(card).children].indexOf(card),
    seen: card.getBoundingClientRect(),
    rest: restingBox(card),
    dragged: "dragged" in card.dataset,
    flying: "flying" in card.dataset,
  }));
  change();

  // Measuring every card before starting any flight keeps this to one layout.
  const moved = before
    .filter(({ card }) => card.isConnected && !("dragged" in card.dataset))
    .map((old) => ({ ...old, now: restingBox(old.card), travels: old.dragged || old.pile !== pileOf(old.card) }))
    .filter(({ rest, now, travels }) => travels || Math.hypot(rest.x - now.x, rest.y - now.y) > 1);
  const procession = order.filter((name) =>
    name ? moved.some(({ card, travels }) => travels && nameOf(card) === name) : before.some(({ flying }) => flying),
  );
  const step = duration * Math.min(0.55, LONGEST_PROCESSION / procession.length);

  let longest = 0;
  for (const { card, pile, depth, seen, rest, now, travels, flying } of moved) {
    // The rest of a run goes with its head.
    const head = moved
      .filter((other) => other.pile === pile && other.depth <= depth && procession.includes(nameOf(other.card)))
      .pop();
    const turn = head ? procession.indexOf(nameOf(head.card)) : 0;
    const delay = travels ? turn * step : 0;
    const goesHome = pile !== pileOf(card) && isFoundation(pileOf(card)) && procession.includes(nameOf(card));
    // With no animation they all land at once, and one chime does for them.
    const chimes = goesHome && (duration || nameOf(card) === procession[procession.length - 1]);
    if (chimes) setTimeout(() => tell("cue", "home"), delay + duration * 0.7);
    if (!duration) continue;
    const from = (/** @type {DOMRect} */ box) => `translate(${box.x - now.x}px, ${box.y - now.y}px)`;
    // A card that must wait its turn first ends the flight that it is on.
    const stops = flying && delay ? [from(seen), from(rest)] : [from(seen), from(seen)];
    land(card);
    fly(card, stops, { duration, delay }, flying ? IN_THE_AIR : travels ? depth : null);
    longest = Math.max(longest, delay + duration);
  }
  return longest;
}

/**
 * @param {HTMLElement} card
 * @param {string[]} stops Where it is now, and where it waits.
 * @param {{duration: number, delay: number}} timing
 * @param {number | null} depth Its place in the pile that it left; null if it only slides.
 */
function fly(card, stops, timing, depth) {
  const easing = "cubic-bezier(.2, .7, .3, 1)";
  const path = card.animate({ transform: [stops[1], "none"] }, { ...timing, easing, fill: "backwards" });
  const parts = [path];
  if (stops[0] !== stops[1])
    parts.push(card.animate({ transform: stops }, { duration: Math.min(timing.delay, timing.duration), easing }));
  flights.set(card, parts);
  if (depth === null) return;

  // While it waits its turn a card keeps its old place in the stack; then it rises above all.
  const height = IN_THE_AIR + [...pileOf(card).children].indexOf(card);
  parts.push(
    card.animate({ zIndex: [depth, depth] }, timing.delay),
    card.animate({ zIndex: [height, height] }, timing),
  );
  card.dataset.flying = "";
  path.onfinish = () => flights.get(card) === parts && land(card);
}

/** End a card's flight now. @param {HTMLElement} card */
export function land(card) {
  for (const animation of flights.get(card) ?? []) animation.cancel();
  flights.delete(card);
  delete card.dataset.flying;
}

/** Mark a card whose move was refused, until the player next acts. @param {HTMLElement} card */
export function shake(card) {
  card.dataset.refused = "";
  const duration = flightTime() * 1.5;
  const transform = [0, -4, 4, -3, 2, 0].map((px) => `translateX(${px}px)`);
  // Its face, as the card itself may be flying back.
  if (duration) card.firstElementChild?.animate({ transform }, duration);
}

export function forgetRefusals() {
  for (const card of all("[data-refused]", board)) delete card.dataset.refused;
}

/** Deal the columns row by row, from the middle of the top edge. */
export function dealOut() {
  const duration = flightTime();
  if (!duration) return;
  const table = board.getBoundingClientRect();
  const cards = all(".card", board).map((card) => ({ card, rest: restingBox(card) }));
  for (const { card, rest } of cards) {
    land(card);
    const pile = pileOf(card);
    if (!pile.matches(".column")) continue;
    const turn = ([...pile.children].indexOf(card) - 1) * 8 + Number(nameOf(pile));
    const deck = `translate(${table.x + (table.width - rest.width) / 2 - rest.x}px, ${table.y - rest.height - rest.y}px)`;
    fly(card, [deck, deck], { duration, delay: (Math.min(turn, 56) * duration) / 28 }, 0);
  }
}
