// The status line, which is seen and also spoken.

import { phrase } from "../engine/words.js";

const AFTER_LOADING_MS = 700;

const status = () => /** @type {HTMLElement} */ (document.getElementById("status"));

/** @param {string} message @param {string} outcome @param {string} [brief] What is spoken in its place. */
export function say(message, outcome = "answered", brief = "") {
  status().replaceChildren(span(message, outcome));
  if (brief) speakInstead(brief);
}

/** The eye has just seen it, so it is only spoken. @param {string} message @param {string} outcome @param {string} [brief] */
export function speakOnly(message, outcome, brief) {
  say(message, `${outcome} routine`, brief);
}

/** The message stays on show, but only these words are spoken. @param {string} words */
export function speakInstead(words) {
  const [message] = status().children;
  status().querySelector("[data-brief]")?.remove();
  message.setAttribute("aria-hidden", "true");
  const spoken = span(words, "unseen");
  spoken.dataset.brief = "";
  message.after(spoken);
}

/** Go on from the message, for the ear alone. @param {string} words */
export const sayAlso = (words) => status().append(span(` ${words}`, "unseen"));

/** Say the last message again, and in full. */
export function repeat() {
  const parts = [...status().querySelectorAll(":scope > :not([data-brief])")];
  if (!parts.length) return say(phrase("no_message"));
  for (const part of parts) {
    part.removeAttribute("aria-hidden");
    part.classList.remove("routine");
  }
  // A screen reader passes over words that have not changed, so they must be gone for a moment.
  status().replaceChildren();
  setTimeout(() => status().hasChildNodes() || status().append(...parts), 100);
}

/** A live region is silent as its page loads, so a message from then is said again afterwards. */
export function repeatAfterLoading() {
  const message = status().firstElementChild;
  addEventListener("load", () => setTimeout(() => message?.isConnected && repeat(), AFTER_LOADING_MS));
}

/** @param {string} words @param {string} look */
function span(words, look) {
  return Object.assign(document.createElement("span"), { className: look, textContent: words });
}
