// What the player is holding, and what becomes of it. Pointer and keys both come through here.

import { forgetRefusals, shake } from "./animate.js";
import {
  all,
  board,
  destination,
  isFoundation,
  lastCard,
  nameOf,
  on,
  one,
  pileOf,
  settings,
  targetsOf,
  tell,
} from "./board.js";
import { send, settled } from "./queue.js";
import { say, spokenCard, spokenPile } from "./speech.js";

/** @type {HTMLElement | null} */
let held = null;
/** @type {HTMLElement | null} */
let heldFrom = null;

export const holding = () => held;

/** While an answer is pending the marks are out of date, so the server alone can judge. @param {HTMLElement} card */
export const canPickUp = (card) => !isFoundation(pileOf(card)) && ("to" in card.dataset || !settled());

/** @param {HTMLElement} card @param {HTMLElement} pile */
export function accepts(card, pile) {
  return settled() && targetsOf(card).includes(destination(nameOf(card), nameOf(pile)));
}

/** A tap, a click or Enter. @param {HTMLElement} pile @param {HTMLElement | null} card */
export function choose(pile, card, { brief = false } = {}) {
  if (held && pile !== pileOf(held)) return place(held, nameOf(pile));
  const chosen = card ?? lastCard(pile);
  if (held && (chosen === held || !card)) return cancel();
  if (!chosen) return say("Choose a card first, then where it should go.");
  if (canPickUp(chosen)) return pickUp(chosen, brief);
  release();
  shake(chosen);
  tell("cue", "refusal");
  const why = isFoundation(pile)
    ? "is home, and only Undo brings a card back"
    : "is covered by cards that do not form a run with it";
  say(`The ${spokenCard(chosen)} ${why}.`, "refused");
}

/** @param {HTMLElement} card */
export function pickUp(card, brief = false) {
  forgetRefusals();
  [held, heldFrom] = [card, pileOf(card)];
  mark();
  tell("cue", "pick");
  const ways = targetsOf(card).map((pile) =>
    `to ${spokenPile(pile)}`.replace("to home", "home").replace(/cell ./, "a free cell"),
  );
  const places = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(new Set(ways));
  const where = places ? `It can go ${places}.` : "It has nowhere to go.";
  const selected = `${spokenCard(card)} selected.`;
  say(`${selected} ${settled() ? where : ""}`, "selected", brief || settings.speech === "brief" ? selected : "");
}

/** @param {HTMLElement} card @param {string} pile */
export function place(card, pile) {
  const name = nameOf(card);
  const to = destination(name, pile);
  // A move that is known to be against the rules stays put, and is sent only to learn why.
  const shown = !settled() || targetsOf(card).includes(to) ? { card: name, to } : undefined;
  held = null;
  send({ path: "/move/", values: { card: name, to: to[0] }, shown });
  if (shown) tell("cue", "place");
}

/** Home if it may go there, and otherwise to a cell. @param {HTMLElement} card */
export function putAway(card) {
  const name = nameOf(card);
  const cell = pileOf(card).matches(".column") ? all(".cell", board).find((pile) => !lastCard(pile)) : undefined;
  const to = "needed" in card.dataset ? destination(name, "h") : cell && nameOf(cell);
  // With the marks out of date this is only a guess, and the server's answer corrects it.
  const shown = to && (!settled() || targetsOf(card).includes(to)) ? { card: name, to } : undefined;
  held = null;
  send({ path: "/move/", values: { card: name, to: "auto" }, shown });
  if (shown) tell("cue", "place");
}

/** As in written moves, two piles are enough: the longest run that can go there goes. @param {HTMLElement} card @param {HTMLElement} pile */
export function placeRun(card, pile) {
  const source = pileOf(card);
  if (settled() || !source.matches(".column") || !pile.matches(".column")) {
    return place(all(".card", source).find((head) => accepts(head, pile)) ?? card, nameOf(pile));
  }
  held = null;
  send({ path: "/move/", values: { move: nameOf(source) + nameOf(pile) } });
}

export function cancel() {
  if (held) say("Selection cancelled.", "selected");
  release();
}

export function release() {
  held = null;
  mark();
}

function mark() {
  // Auto-play, Undo or a refusal may have taken the card out of the player's hand.
  if (held && pileOf(held) !== heldFrom) held = null;
  for (const card of all(".card", board)) {
    card.toggleAttribute("data-selected", card === held);
    // Not aria-pressed, which would turn the focused button into another kind of control.
    if (card === held) card.setAttribute("aria-current", "true");
    else card.removeAttribute("aria-current");
  }
  const targets = held && settled() ? targetsOf(held) : [];
  for (const pile of all(".pile", board)) pile.toggleAttribute("data-target", targets.includes(nameOf(pile)));
}

// The card may have been chosen before this script had loaded.
held = one("[data-selected]", board);
heldFrom = held && pileOf(held);
on("drawn", mark);
