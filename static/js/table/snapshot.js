// A game as the table shows it, in a form that can be kept on the device and laid out again with no
// server. It holds no pile's markup, so a later release can lay it out too.

import { isColumn, rulesOf } from "../engine/forecast.js";
import { DECK, PILES } from "../engine/rules.js";
import { pileName } from "../engine/sentences.js";
import { all, board, byId, nameOf, one, prompt, readBoard, setAttributes } from "./board.js";

/**
 * @typedef {object} Snapshot
 * @property {import("../engine/outbox.js").Saved} saved
 * @property {string} facts The markup of the line that names the game.
 * @property {Record<string, string>} data The board's, by the names of its attributes.
 */

const OF_THE_PLAYER = ["wins", "autoplay", "shared"];
const OF_THE_GAME = ["deal", "address", "origin", "variant", "columns", "cells", "graded", "day", "helped"];
/** Whether a win would add one; whether it is only being looked at; whether it came from the stock. */
const STATES = ["win-counts", "visiting", "stocked"];
const FACTS = ".facts, .no-cells";

/** @param {HTMLElement} view @param {string[]} names @returns {Snapshot["data"]} */
function dataOf(view, names) {
  const present = names.map((name) => `data-${name}`).filter((name) => view.hasAttribute(name));
  return Object.fromEntries(present.map((name) => [name, view.getAttribute(name) ?? ""]));
}

/** @param {HTMLElement} view @returns {Snapshot} */
export function snapshotOf(view, saved = readBoard(view)) {
  const facts = all(FACTS, view).map((part) => part.outerHTML.replace(/<noscript>.*<\/noscript>/s, ""));
  return { saved, facts: facts.join(""), data: dataOf(view, [...OF_THE_PLAYER, ...OF_THE_GAME, ...STATES]) };
}

/** For the player who is at the table now, with their wins as they stand. @param {Snapshot} snapshot @returns {Snapshot} */
export function forThisPlayer({ saved, facts, data }) {
  const origin = saved.origin.replace(/^\w*/, ownerOf(board));
  const own = Object.entries(data).filter(([name]) => !OF_THE_PLAYER.includes(name.slice("data-".length)));
  const theirs = { ...Object.fromEntries(own), ...dataOf(board, OF_THE_PLAYER), "data-origin": origin };
  return { saved: { ...saved, origin }, facts, data: theirs };
}

/** The server's name for the browser that it sent a board to. @param {HTMLElement} view */
export const ownerOf = (view) => view.dataset.origin?.split(":")[0] ?? "";

/** The ID that its game has, or will have from its first move. @param {Snapshot} snapshot */
export const idOf = ({ saved: { seen } }) => seen.visit ?? seen.game;

/** Put its piles and cards on the table. `paint` does the rest. @param {Snapshot} snapshot */
export function layOut({ saved: { seen, game }, facts, data }) {
  for (const name of [...OF_THE_PLAYER, ...OF_THE_GAME, ...STATES]) board.removeAttribute(`data-${name}`);
  setAttributes(board, data);
  for (const part of all(`${FACTS}, #won`, board)) part.remove();
  const input = (/** @type {string[]} */ [name, value]) =>
    Object.assign(document.createElement("input"), { type: "hidden", name, value });
  byId("seen").replaceChildren(...Object.entries(seen).map(input));
  byId("seen").insertAdjacentHTML("afterend", facts);
  prompt().replaceChildren();
  // The rest are about the game that has gone.
  for (const note of all(".note:not(#welcome, #todays-deal)", byId("notes"))) note.remove();

  for (const name of PILES) if (name in game.piles && !one(`#p${name}`, board)) addPile(name);
  for (const [name, cards] of Object.entries(game.piles)) byId(`p${name}`).append(...cards.map((c) => byId(`c${c}`)));
  const kingsOnly = rulesOf(game).starters.length < DECK.length;
  for (const pile of all(".pile", board)) {
    if (nameOf(pile) in game.piles) setAttributes(pile, { "data-kings-only": kingsOnly && isColumn(nameOf(pile)) });
    else pile.remove();
  }
}

/** Every game has a first column to copy. @param {string} name */
function addPile(name) {
  const [pile, slot] = [byId("p1"), byId("s1")].map((part) => /** @type {HTMLElement} */ (part.cloneNode()));
  const kind = isColumn(name) ? "column" : "cell";
  setAttributes(pile, { id: `p${name}`, class: `pile ${kind}`, "data-pile": name, "data-place": pileName(name).name });
  setAttributes(slot, { id: `s${name}`, value: name });
  byId(`${kind}s`).appendChild(pile).append(slot);
}
