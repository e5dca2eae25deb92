// Animation is the difference between two boards. The cards are already in their new places
// while they fly, so nothing here can delay or swallow input.

import { all, board, emit, isFoundation, nameOf, restingBox, settings } from "./board.js";

/** @type {Record<string, number>} */
const FLIGHT_MS = { slow: 420, normal: 210, fast: 110, off: 0 };
const LONGEST_PROCESSION = 9;
const IN_THE_AIR = 100;
/** How much of its way a card goes, to let those that lay under it pass. */
const MAKING_WAY = 0.3;
/** Half a frame. */
const HEAD_START_MS = 8;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<HTMLElement, Animation[]>} */
const flights = new Map();
/** @type {Map<HTMLElement, Turn>} A dragged card is moved first, and let go by the next change. */
const whenDropped = new Map();

export const flightTime = () => (reducedMotion.matches ? 0 : FLIGHT_MS[settings.animation ?? "normal"]);

/**
 * @typedef {object} Place Where a card lies, whatever it is doing in the air.
 * @property {HTMLElement} pile
 * @property {number} depth
 * @property {number} x
 * @property {number} y
 */

/** @typedef {{card: HTMLElement, from: Place, to: Place}} Trip */

/** @typedef {{leaves: number, goes: number}} Turn When a card leaves its old place, and when it goes to its new one. */

/**
 * Change the board, and fly each card from where it was seen to where it now lies. A card whose
 * place stays the same is left alone, in the air or not.
 * @param {() => void} change
 * @param {string[]} order The cards that go one after another; twice, for one that moves twice.
 * @returns {number} How long until the last one lands.
 */
export function animated(change, order = []) {
  const duration = flightTime();
  const before = places();
  const dragged = all("[data-dragged]", board);
  const seen = new Map([...flights.keys(), ...dragged].map((card) => [card, card.getBoundingClientRect()]));
  change();

  // Measuring every card before starting any flight keeps this to one layout.
  /** @type {Trip[]} */
  const trips = [];
  /** @type {Trip[]} */
  const slides = [];
  for (const [card, to] of places()) {
    const from = before.get(card);
    const held = "dragged" in card.dataset;
    if (!from || (held && from.pile === to.pile)) continue;
    if (from.pile !== to.pile || dragged.includes(card)) trips.push({ card, from, to });
    else if (Math.hypot(from.x - to.x, from.y - to.y) > 1) slides.push({ card, from, to });
  }
  const timetable = schedule(trips, order);
  chime(timetable, order);
  if (!duration) return 0;

  for (const trip of [...trips, ...slides]) {
    const { card, from, to } = trip;
    const flying = "flying" in card.dataset;
    const turn = whenDropped.get(card) ?? timetable.get(trip) ?? { leaves: 0, goes: 0 };
    whenDropped.delete(card);
    if ("dragged" in card.dataset) {
      whenDropped.set(card, turn);
      continue;
    }
    const offset = (/** @type {{x: number, y: number}} */ { x, y }, share = 1) =>
      `translate(${(x - to.x) * share}px, ${(y - to.y) * share}px)`;
    const now = offset(seen.get(card) ?? from);
    // One that must make way waits in the air. One that is in the air first ends that flight.
    let waiting = flying && turn.goes ? offset(from) : now;
    if (turn.leaves < turn.goes && !dragged.includes(card)) waiting = offset(from, 1 - MAKING_WAY);
    const times = flying ? { ...turn, leaves: 0 } : turn;
    land(card);
    fly(card, [now, waiting], times);
    if (flying || timetable.has(trip)) rise(card, from.depth, to.depth, times);
  }
  const departures = [...slides.map(() => 0), ...[...timetable.values()].map(({ goes }) => goes)];
  return departures.length ? Math.max(...departures) + duration : 0;
}

/** @returns {Map<HTMLElement, Place>} */
function places() {
  const found = new Map();
  for (const pile of all(".pile", board)) {
    const { x, y } = pile.getBoundingClientRect();
    const fanned = pile.matches(".column");
    all(".card", pile).forEach((card, depth) => {
      found.set(card, { pile, depth, x, y: fanned ? y + card.offsetTop : y });
    });
  }
  return found;
}

/**
 * The first two cards of a procession go together, so that auto-play shows as soon as the move
 * does. No card leaves later than one that it lay on, or goes to its place sooner than one that
 * it will lie on. So a run keeps together, and a card that moves twice makes way, then follows.
 * @param {Trip[]} trips @param {string[]} order
 * @returns {Map<Trip, Turn>}
 */
function schedule(trips, order) {
  const step = flightTime() * Math.min(0.55, LONGEST_PROCESSION / order.length);

  /** When a card and those under it have their turns. @param {Trip} trip @param {"from" | "to"} end */
  function times(trip, end) {
    const { pile, depth } = trip[end];
    const stack = trips.filter((other) => other[end].pile === pile && other[end].depth <= depth);
    const names = stack.map(({ card }) => nameOf(card));
    const found = order.flatMap((name, index) => (names.includes(name) ? Math.max(0, index - 1) * step : []));
    return found.length ? found : [0];
  }

  return new Map(
    trips.map((trip) => {
      const leaves = Math.min(...times(trip, "from"));
      return [trip, { leaves, goes: Math.max(leaves, ...times(trip, "to")) }];
    }),
  );
}

/** Cards of the procession that come home together share a chime. @param {Map<Trip, Turn>} timetable @param {string[]} order */
function chime(timetable, order) {
  const homeward = [...timetable].filter(
    ([{ card, from, to }]) => from.pile !== to.pile && isFoundation(to.pile) && order.includes(nameOf(card)),
  );
  for (const goes of new Set(homeward.map(([, turn]) => turn.goes))) {
    setTimeout(() => emit("sound", "home"), goes + flightTime() * 0.7);
  }
}

/** @param {HTMLElement} card @param {string[]} stops Where it is now, and where it waits. @param {Turn} turn */
function fly(card, [now, waiting], { leaves, goes }) {
  const duration = flightTime();
  /** @type {KeyframeAnimationOptions} */
  const style = { easing: "cubic-bezier(.2, .7, .3, 1)", fill: "backwards" };
  const path = start(card, { transform: [waiting, "none"] }, { ...style, delay: goes, duration });
  path.onfinish = () => flights.get(card)?.includes(path) && land(card);
  if (now === waiting) return;
  start(card, { transform: [now, waiting] }, { ...style, delay: leaves, duration: Math.min(goes - leaves, duration) });
}

/**
 * Until it leaves, a card keeps its old place in the stack. Then it is above all that lie still,
 * and among those in the air it changes from its old order to its new one once it is clear.
 * @param {HTMLElement} card @param {number} from @param {number} to @param {Turn} turn
 */
function rise(card, from, to, { leaves, goes }) {
  const duration = goes + flightTime();
  const heights = [
    [0, from + 1],
    [leaves, IN_THE_AIR + (leaves < goes ? Math.max(from, to) : from)],
    [goes + flightTime() / 4, IN_THE_AIR + to],
    [duration, IN_THE_AIR + to],
  ];
  const frames = heights.map(([time, zIndex]) => ({ zIndex, offset: time / duration, easing: "step-end" }));
  start(card, frames, { duration });
  card.dataset.flying = "";
}

/**
 * Left to itself, an animation stands at its start until the compositor has drawn it there, which
 * costs two frames. This one began a moment ago, so the very next frame shows it under way.
 * @param {HTMLElement} card @param {Keyframe[] | PropertyIndexedKeyframes} frames @param {KeyframeAnimationOptions} options
 */
function start(card, frames, options) {
  const animation = card.animate(frames, options);
  animation.currentTime = HEAD_START_MS;
  // Only in a frame is the clock right: between them, Firefox leaves it at the last one drawn.
  requestAnimationFrame(() => {
    if (animation.pending) animation.startTime = Number(document.timeline.currentTime) - HEAD_START_MS;
  });
  flights.set(card, [...(flights.get(card) ?? []), animation]);
  return animation;
}

/** Whether a card stands still until its turn to fly comes. @param {HTMLElement} card */
export function awaitsItsTurn(card) {
  const [path] = flights.get(card) ?? [];
  return Number(path?.currentTime) < Number(path?.effect?.getTiming().delay);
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
  const { width, height } = restingBox(all(".card", board)[0]);
  for (const [card, { pile, depth, x, y }] of places()) {
    land(card);
    if (!pile.matches(".column")) continue;
    const goes = (Math.min(depth * 8 + Number(nameOf(pile)), 56) * duration) / 28;
    const deck = `translate(${table.x + (table.width - width) / 2 - x}px, ${table.y - height - y}px)`;
    fly(card, [deck, deck], { leaves: goes, goes });
    rise(card, depth, depth, { leaves: goes, goes });
  }
}
