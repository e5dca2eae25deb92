// The status line, which is seen and also spoken, and the words for cards and piles.

import { all, byId, isFoundation, lastCard, nameOf, one } from "./board.js";

const status = byId("status");

/** As in "seven of hearts". @param {HTMLElement} card */
export const spokenCard = (card) => card.getAttribute("aria-label")?.split(",")[0] ?? "";

/** @param {string} pile */
export function spokenPile(pile) {
  if (pile.startsWith("h")) return "home";
  return /\d/.test(pile) ? `column ${pile}` : `cell ${pile}`;
}

/** @param {string} message @param {string} outcome @param {string} [brief] What is spoken in its place. */
export function say(message, outcome = "answered", brief = "") {
  status.replaceChildren(sentence(message, outcome));
  if (brief) speakInstead(brief);
}

/** The message stays on show, but only these words are spoken. @param {string} words */
export function speakInstead(words) {
  const [message] = status.children;
  one("[data-brief]", status)?.remove();
  message.setAttribute("aria-hidden", "true");
  const spoken = sentence(words, "unseen");
  spoken.dataset.brief = "";
  message.after(spoken);
}

/** Go on from the message, for the ear alone. @param {string} words */
export const add = (words) => status.append(sentence(` ${words}`, "unseen"));

/** Say the last message again, and in full. */
export function repeat() {
  const parts = all(":scope > :not([data-brief])", status);
  if (!parts.length) return say("There is no message yet.");
  for (const part of parts) part.removeAttribute("aria-hidden");
  // A screen reader passes over words that have not changed, so they must be gone for a moment.
  status.replaceChildren();
  setTimeout(() => status.hasChildNodes() || status.append(...parts), 100);
}

/** The cards of one pile, buried first, or the top cards of the foundations. @param {HTMLElement[]} piles */
export function read(piles) {
  const cards = piles.flatMap((pile) => (isFoundation(pile) ? (lastCard(pile) ?? []) : all(".card", pile)));
  say(`${spokenPile(nameOf(piles[0]))}: ${cards.map(spokenCard).join(", ") || "empty"}.`);
}

/** @param {string} words @param {string} look */
function sentence(words, look) {
  const span = document.createElement("span");
  span.className = look;
  span.textContent = words.charAt(0).toUpperCase() + words.slice(1);
  return span;
}
