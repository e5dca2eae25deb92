// On pages other than the table: what waits in this browser to be saved. It goes when the
// player clears their data, but only as far as they were shown it.

import { DROPS_CHANNEL, extentOf, storedOutboxes } from "../engine/outbox.js";
import { gameName } from "../engine/sentences.js";
import { phrase } from "../engine/words.js";
import { forget, forgetAll, keep, kept } from "./kept.js";
import { storages } from "./tab.js";

/** @typedef {import("../engine/outbox.js").Extent} Extent */

/** A clearing may be refused, so what the player agreed to is kept for the page that reports it. */
const TO_CLEAR = "freecell-to-clear";

const section = /** @type {HTMLElement} */ (document.getElementById("waiting"));
const question = /** @type {HTMLDialogElement} */ (document.getElementById("dropping"));
const more = /** @type {HTMLElement} */ (question.querySelector("[role=alert]"));
/** @type {Extent} */
let shown = {};

const waiting = () => storedOutboxes(storages()).map(({ outbox }) => outbox);

/** @param {import("../engine/outbox.js").Outbox} outbox */
function describe({ moves, cardMoves, settings, saved }) {
  const chosen = settings.map(({ name, value }) =>
    phrase(name === "sound" ? `waiting_sound_${value}` : "waiting_setting"),
  );
  const blanks = { count: cardMoves.length, game: gameName(saved) };
  const played = phrase(cardMoves.length ? "waiting_moves" : "new_game", blanks);
  return moves.length ? [played, ...chosen] : chosen;
}

function list() {
  const outboxes = waiting();
  const item = (/** @type {string} */ textContent) => Object.assign(document.createElement("li"), { textContent });
  for (const place of [section, question]) {
    place.querySelector("ul")?.replaceChildren(...outboxes.flatMap(describe).map(item));
  }
  section.hidden = !outboxes.length;
  shown = extentOf(outboxes);
}

/**
 * What a yes covers. Another tab may have played on since the list was drawn: then it is drawn
 * again, and the yes does not count.
 * @param {Event} yes
 */
function agreedBy(yes) {
  const outboxes = waiting();
  if (outboxes.every((outbox) => outbox.isWithin(shown))) return extentOf(outboxes);
  yes.preventDefault();
  list();
  if (question.open) more.textContent = phrase("waiting_grew");
  else announce(phrase("waiting_grew"));
  return null;
}

/** @param {Extent} agreed */
function drop(agreed) {
  for (const { outbox, remove } of storedOutboxes(storages()).filter(({ outbox }) => outbox.isWithin(agreed))) {
    remove();
    // The games that the device has kept have those moves in them.
    const own = kept("table");
    if (own && outbox.isFor(own.saved.seen.visit ?? own.saved.seen.game))
      keep("table", { ...own, saved: outbox.saved });
    forget("left");
  }
  new BroadcastChannel(DROPS_CHANNEL).postMessage(agreed);
}

/** @param {string} words */
function announce(words) {
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  const message = document.getElementById("message") ?? status.appendChild(document.createElement("span"));
  if (!message.textContent?.endsWith(words)) message.append(` ${words}`);
  Object.assign(message, { id: "message", tabIndex: -1 });
  message.focus();
}

section.querySelector("button")?.addEventListener("click", () => {
  list();
  more.textContent = "";
  if (section.hidden) announce(phrase("waiting_gone"));
  else question.showModal();
});

question.querySelector("[value=drop]")?.addEventListener("click", (event) => {
  const agreed = agreedBy(event);
  if (!agreed) return;
  // First, or closing would take the focus back from the message.
  question.close();
  drop(agreed);
  list();
  announce(phrase(Object.keys(agreed).length ? "waiting_dropped" : "waiting_gone"));
});

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method !== "post") return;
  if (section.dataset.clearing?.split(" ").includes(new URL(form.action).pathname)) {
    const agreed = agreedBy(event);
    if (agreed && Object.keys(agreed).length) sessionStorage.setItem(TO_CLEAR, JSON.stringify(agreed));
  }
});

const [, thisTab] = storages();
const toClear = thisTab?.getItem(TO_CLEAR);
thisTab?.removeItem(TO_CLEAR);
if ("cleared" in section.dataset) forgetAll();
if (toClear && "cleared" in section.dataset) {
  drop(JSON.parse(toClear));
  announce(phrase("waiting_dropped"));
}
list();
