// Arrows from a card to the place where it would land. They lie over the board, and scroll with it.

import { all, felt, lastCard, restingBox, runFrom, setAttributes } from "./board.js";

/** How far an arrow bows, as a share of its length. */
const BOW = 0.16;

/** @typedef {{x: number, y: number}} Point */

/** @param {HTMLElement} card @param {HTMLElement} pile @param {string} kind A class, for its look. */
export function drawArrow(card, pile, kind) {
  const [from, to, size] = [start(card), end(pile), restingBox(card).width];
  const bend = bendOf(from, to);
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (/** @type {number} */ turn) => {
    const length = 8 + size * 0.11;
    return `${to.x - Math.cos(heading + turn) * length} ${to.y - Math.sin(heading + turn) * length}`;
  };
  const shaft = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
  const head = `M${barb(0.55)}L${to.x} ${to.y}L${barb(-0.55)}`;
  const arrow = drawing("svg", { class: `arrow ${kind}`, "aria-hidden": "true", "stroke-width": 2 + size / 30 });
  arrow.append(
    drawing("path", { d: shaft + head, class: "edge", "stroke-width": 6 + size / 30 }),
    drawing("path", { d: shaft, class: "shaft" }),
    drawing("path", { d: head, class: "head" }),
  );
  felt.append(arrow);
}

export function clearArrows() {
  for (const arrow of all(".arrow", felt)) arrow.remove();
}

/** A level arrow bows upwards, and an upright one inwards, so that it stays on the felt. @param {Point} from @param {Point} to */
function bendOf(from, to) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const [x, y] = [from.x + across / 2, from.y + down / 2];
  const side = Math.abs(across) > Math.abs(down) ? across : down * (felt.scrollWidth / 2 - x);
  const bow = side < 0 ? -BOW : BOW;
  return { x: x + down * bow, y: y - across * bow };
}

/** The middle of what shows of a card. @param {HTMLElement} card */
function start(card) {
  const [box, next] = [restingBox(card), runFrom(card)[1]];
  return onFelt(box.x + box.width / 2, next ? (box.y + restingBox(next).y) / 2 : box.y + box.height * 0.6);
}

/** @param {HTMLElement} pile */
function end(pile) {
  const last = pile.matches(".column") && lastCard(pile);
  const box = last ? restingBox(last) : pile.getBoundingClientRect();
  return onFelt(box.x + box.width / 2, box.y + box.width * (last ? 1.2 : 0.8));
}

/** @param {number} x @param {number} y @returns {Point} */
function onFelt(x, y) {
  const box = felt.getBoundingClientRect();
  return { x: x - box.x + felt.scrollLeft, y: y - box.y + felt.scrollTop };
}

/** @param {string} name @param {Record<string, string | number>} attributes */
function drawing(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  setAttributes(element, attributes);
  return element;
}
