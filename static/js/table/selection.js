// The selected card, and what becomes of it. Pointer and keys both come through here.

import {
  empty,
  headFor,
  intendedCard,
  isCell,
  runTargets,
  tapTargets,
  targets,
  whyRefused,
} from "../engine/forecast.js";
import { cardName, selectionWords } from "../engine/sentences.js";
import { phrase } from "../engine/words.js";
import { forgetRefusals } from "./animate.js";
import { all, board, emit, isFoundation, lastCard, nameOf, on, one, pileOf, setAttributes, settings } from "./board.js";
import { isBeingReplaced, play, refuse, table } from "./state.js";
import { say, speakOnly } from "./status.js";

const current = {
  /** The card may have been chosen before this script had loaded. */
  card: one("[data-selected]", board),
  from: "",
  /** The last turn, if one tap made it: the card's places, with the one that it took first. */
  tapped: { card: "", places: /** @type {string[]} */ ([]), changeCount: -1 },
};

/** @param {HTMLElement} card */
const targetsOf = (card) => targets(table.game).get(nameOf(card));

export const selected = () => current.card;
/** @param {HTMLElement} card */
export const canPickUp = (card) => Boolean(targetsOf(card));
/** @param {HTMLElement} card @param {string} pile */
export const accepts = (card, pile) => !whyRefused(table.game, nameOf(card), pile[0]);

/** The first or second of two taps, or Enter. @param {HTMLElement} pile @param {HTMLElement | null} card */
export function choose(pile, card, { brief = false } = {}) {
  const [held, chosen] = [current.card, card ?? lastCard(pile)];
  const to = nameOf(pile);
  if (held && pile !== pileOf(held)) return act(moveAction(intendedCard(table.game, nameOf(held), to), to));
  if (held && (chosen === held || !card)) return cancel();
  if (!chosen) return say(phrase("choose_first"));
  return canPickUp(chosen) ? pickUp(chosen, brief) : explain(chosen);
}

/** @param {HTMLElement} card */
export function pickUp(card, brief = false) {
  forgetRefusals();
  Object.assign(current, { card, from: nameOf(pileOf(card)) });
  mark();
  emit("sound", "pick");
  const words = selectionWords(nameOf(card), targetsOf(card) ?? [], runTargets(table.game, nameOf(card)));
  say(words.message, "selected", brief || settings.speech === "brief" ? words.brief : "");
}

/** Exactly this card, exactly there. @param {HTMLElement} card @param {string} pile */
export const place = (card, pile) => act(moveAction(nameOf(card), pile));

/** As in written moves, two piles are enough. @param {string} source @param {string} pile */
export const placeRun = (source, pile) => act(moveAction(headFor(table.game, source, pile[0]) ?? "", pile));

/** One tap. Another on the same card takes that turn back, and tries its next place. @param {HTMLElement} element */
export function tap(element) {
  const [card, last] = [nameOf(element), current.tapped];
  const again = last.card === card && last.changeCount === table.changeCount && !isFoundation(pileOf(element));
  const order = again ? [...last.places.slice(1), last.places[0]] : tapTargets(table.game, card);
  if (again && order.length === 1) {
    last.card = "";
    return say(phrase("no_other_place", { card: cardName(card) }));
  }
  if (!order.length) return canPickUp(element) ? goesNowhere(card, "no_place") : explain(element);
  if (again) act({ do: "undo", tap: true }, moveAction(card, order[0]));
  else act(moveAction(card, order[0]));
  // Behind a blocking request it has not been played yet.
  current.tapped = { card: table.blockingRequest ? "" : card, places: order, changeCount: table.changeCount };
}

/** A double tap: home if it may go there, and otherwise the natural move. @param {HTMLElement} card */
export function putAway(card) {
  const [pile] = accepts(card, "h") ? ["h"] : tapTargets(table.game, nameOf(card));
  if (pile) place(card, pile);
  else goesNowhere(nameOf(card), "no_place");
}

/** A right click. @param {HTMLElement} card */
export function putInCell(card) {
  if (!canPickUp(card)) return explain(card);
  const source = nameOf(pileOf(card));
  const [cell] = isCell(source) ? [source] : empty(table.game.piles, isCell);
  if (cell) place(card, cell);
  else goesNowhere(nameOf(card), "no_free_cell");
}

/** Why a card cannot be picked up. @param {HTMLElement} card */
const explain = (card) => goesNowhere(nameOf(card), whyRefused(table.game, nameOf(card), "h"));

/** @param {string} card @param {string} reason */
function goesNowhere(card, reason) {
  release();
  forgetRefusals();
  refuse(phrase(reason, { card: cardName(card) }), card);
}

/** @param {string} card @param {string} pile @returns {import("../engine/forecast.js").MoveAction} */
export const moveAction = (card, pile) => ({ do: "move", card, to: pile[0], autoplay: board.dataset.autoplay ?? "" });

/** @param {import("../engine/forecast.js").Action[]} actions */
function act(...actions) {
  current.card = null;
  if (isBeingReplaced()) say(phrase("thinking"));
  else play(...actions);
  mark();
}

export function cancel() {
  if (current.card) speakOnly(phrase("cancelled"), "selected");
  release();
}

export function release() {
  current.card = null;
  mark();
}

function mark() {
  // Undo, or the server's board, may have taken the card from where it was selected.
  if (current.card && (nameOf(pileOf(current.card)) !== current.from || !canPickUp(current.card))) current.card = null;
  const held = current.card;
  const open = (held && targetsOf(held)) ?? [];
  for (const card of [...all("[data-selected]", board), ...(held ? [held] : [])]) {
    // Not aria-pressed, which would turn the focused button into another kind of control.
    setAttributes(card, { "data-selected": card === held, "aria-current": card === held && "true" });
  }
  for (const pile of all(".pile", board)) setAttributes(pile, { "data-target": open.includes(nameOf(pile)) });
}

current.from = current.card ? nameOf(pileOf(current.card)) : "";
on("drawn", mark);
