// What the player is holding, and what becomes of it. Pointer and keys both come through here.

import { empty, headFor, isCell, meant, objection, places, runTargets, targets } from "../engine/forecast.js";
import { CARD_NAMES } from "../engine/rules-and-phrases.js";
import { narrate, phrase, say, selection } from "../engine/sentences.js";
import { forgetRefusals } from "./animate.js";
import { all, board, isFoundation, lastCard, nameOf, on, one, pileOf, set, settings, tell } from "./board.js";
import { isLeaving, play, refuse, table } from "./state.js";

const hand = {
  /** The card may have been chosen before this script had loaded. */
  card: one("[data-selected]", board),
  from: "",
  /** The last turn, if one tap made it: the card's places, with the one that it took first. */
  tapped: { card: "", places: /** @type {string[]} */ ([]), era: -1 },
};

const piles = () => table.game.piles;
/** @param {HTMLElement} card */
const targetsOf = (card) => targets(piles()).get(nameOf(card));

export const holding = () => hand.card;
/** @param {HTMLElement} card */
export const canPickUp = (card) => Boolean(targetsOf(card));
/** @param {HTMLElement} card @param {string} pile */
export const accepts = (card, pile) => !objection(piles(), nameOf(card), pile[0]);

/** The first or second of two taps, or Enter. @param {HTMLElement} pile @param {HTMLElement | null} card */
export function choose(pile, card, { brief = false } = {}) {
  const [held, chosen] = [hand.card, card ?? lastCard(pile)];
  if (held && pile !== pileOf(held)) return act(carry(meant(piles(), nameOf(held), nameOf(pile)), nameOf(pile)));
  if (held && (chosen === held || !card)) return cancel();
  if (!chosen) return say(phrase("choose_first"));
  return canPickUp(chosen) ? pickUp(chosen, brief) : explain(chosen);
}

/** @param {HTMLElement} card */
export function pickUp(card, brief = false) {
  forgetRefusals();
  Object.assign(hand, { card, from: nameOf(pileOf(card)) });
  mark();
  tell("cue", "pick");
  const words = selection(nameOf(card), targetsOf(card) ?? [], runTargets(piles(), nameOf(card)));
  say(words.message, "selected", brief || settings.speech === "brief" ? words.brief : "");
}

/** Exactly this card, exactly there. @param {HTMLElement} card @param {string} pile */
export const place = (card, pile) => act(carry(nameOf(card), pile));

/** As in written moves, two piles are enough. @param {string} source @param {string} pile */
export const placeRun = (source, pile) => act(carry(headFor(piles(), source, pile[0]) ?? "", pile));

/** One tap. Another on the same card takes that turn back, and tries its next place. @param {HTMLElement} element */
export function tap(element) {
  const [card, last] = [nameOf(element), hand.tapped];
  const again = last.card === card && last.era === table.era && !isFoundation(pileOf(element));
  const order = again ? [...last.places.slice(1), last.places[0]] : places(piles(), card);
  if (again && order.length === 1) {
    last.card = "";
    return say(phrase("no_other_place", { card: CARD_NAMES[card] }));
  }
  if (!order.length) return canPickUp(element) ? goesNowhere(card, "no_place") : explain(element);
  if (again) act({ do: "undo" }, carry(card, order[0]));
  else act(carry(card, order[0]));
  // Behind an errand it has not been played yet.
  hand.tapped = { card: table.errand ? "" : card, places: order, era: table.era };
}

/** A double tap: home if it may go there, and otherwise the natural move. @param {HTMLElement} card */
export function putAway(card) {
  const [pile] = accepts(card, "h") ? ["h"] : places(piles(), nameOf(card));
  if (pile) place(card, pile);
  else goesNowhere(nameOf(card), "no_place");
}

/** A right click. @param {HTMLElement} card */
export function putInCell(card) {
  if (!canPickUp(card)) return explain(card);
  const source = nameOf(pileOf(card));
  const [cell] = isCell(source) ? [source] : empty(piles(), isCell);
  if (cell) place(card, cell);
  else goesNowhere(nameOf(card), "no_free_cell");
}

/** Why a card cannot be picked up. @param {HTMLElement} card */
const explain = (card) => goesNowhere(nameOf(card), objection(piles(), nameOf(card), "h"));

/** @param {string} card @param {string} reason */
function goesNowhere(card, reason) {
  release();
  forgetRefusals();
  refuse(phrase(reason, { card: CARD_NAMES[card] }), card);
}

/** @param {string} card @param {string} pile @returns {import("../engine/forecast.js").Carry} */
export const carry = (card, pile) => ({ do: "move", card, to: pile[0], autoplay: board.dataset.autoplay ?? "" });

/** @param {import("../engine/forecast.js").Action[]} actions */
function act(...actions) {
  hand.card = null;
  if (isLeaving()) say(phrase("thinking"));
  else play(...actions);
  mark();
}

export function cancel() {
  if (hand.card) narrate(phrase("cancelled"), "selected");
  release();
}

export function release() {
  hand.card = null;
  mark();
}

function mark() {
  // Undo, or the server's board, may have taken the card out of the player's hand.
  if (hand.card && (nameOf(pileOf(hand.card)) !== hand.from || !canPickUp(hand.card))) hand.card = null;
  const held = hand.card;
  const open = (held && targetsOf(held)) ?? [];
  for (const card of [...all("[data-selected]", board), ...(held ? [held] : [])]) {
    // Not aria-pressed, which would turn the focused button into another kind of control.
    set(card, { "data-selected": card === held, "aria-current": card === held && "true" });
  }
  for (const pile of all(".pile", board)) set(pile, { "data-target": open.includes(nameOf(pile)) });
}

hand.from = hand.card ? nameOf(pileOf(hand.card)) : "";
on("changed", mark);
