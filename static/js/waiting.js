// On the settings pages: what waits in this browser to be saved. Clearing the data drops it too.

import { leftIn, storages } from "./outbox.js";
import { count, gameName, phrase } from "./speech.js";

const section = /** @type {HTMLElement} */ (document.getElementById("waiting"));
const left = leftIn(storages());

/** @param {import("./outbox.js").Outbox} outbox */
function describe({ moves, entries, saved }) {
  const settings = entries.flatMap(({ action }) =>
    action.do === "set" ? phrase(action.name === "sound" ? `waiting_sound_${action.value}` : "waiting_setting") : [],
  );
  const played = phrase("waiting_moves", { moves: count(moves.length, "move"), game: gameName(saved.deal) });
  return moves.length ? [played, ...settings] : settings;
}

function drop() {
  for (const { remove } of left) remove();
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  const message = status.querySelector("span") ?? status.appendChild(document.createElement("span"));
  message.append(` ${phrase("waiting_dropped")}`);
  message.tabIndex = -1;
  message.focus();
  section.hidden = true;
}

if (left.length && "cleared" in section.dataset) {
  drop();
} else if (left.length) {
  const items = left.flatMap(({ outbox }) => describe(outbox));
  section
    .querySelector("ul")
    ?.append(...items.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
  section.querySelector("button")?.addEventListener("click", drop);
  section.hidden = false;
}
