// On pages other than the table: what waits in this browser to be saved. It goes with whatever
// the player clears or gives up, and yields to a later choice of setting.

import { DROPS, leftIn, storages } from "./outbox.js";
import { count, gameName, phrase } from "./speech.js";

const section = /** @type {HTMLElement} */ (document.getElementById("waiting"));
const left = leftIn(storages());

/** @param {import("./outbox.js").Outbox} outbox */
function describe({ moves, settings, saved }) {
  const chosen = settings.map(({ name, value }) =>
    phrase(name === "sound" ? `waiting_sound_${value}` : "waiting_setting"),
  );
  const played = phrase("waiting_moves", { moves: count(moves.length, "move"), game: gameName(saved.deal) });
  return moves.length ? [played, ...chosen] : chosen;
}

/** @param {string} game An ID, or none for all. */
function drop(game = "") {
  for (const { outbox, remove } of leftIn(storages())) if (!game || outbox.isFor(game)) remove();
  new BroadcastChannel(DROPS).postMessage(game);
}

function dropAll() {
  drop();
  if (!left.length) return;
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  const message = status.querySelector("span") ?? status.appendChild(document.createElement("span"));
  message.append(` ${phrase("waiting_dropped")}`);
  message.tabIndex = -1;
  message.focus();
  section.hidden = true;
}

/** The form shows what waits, and what waits then follows the form. @param {HTMLFormElement} form */
function keepInStep(form) {
  const field = (/** @type {string} */ name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));
  for (const { outbox } of left) for (const { name, value } of outbox.settings) field(name).value = value;
  form.addEventListener("submit", () => {
    for (const { outbox, storage } of leftIn(storages())) {
      for (const setting of outbox.settings) setting.value = field(setting.name).value;
      outbox.store(storage);
    }
  });
}

if ("cleared" in section.dataset) {
  dropAll();
} else {
  for (const textContent of left.flatMap(({ outbox }) => describe(outbox))) {
    section.querySelector("ul")?.append(Object.assign(document.createElement("li"), { textContent }));
  }
  section.querySelector("button")?.addEventListener("click", dropAll);
  section.hidden = !left.length;
}

const choices = document.getElementById("choices");
if (choices instanceof HTMLFormElement) keepInStep(choices);

document.addEventListener("submit", ({ target, submitter }) => {
  const givesUp = target instanceof HTMLFormElement && target.method === "post" && submitter?.matches("[name=discard]");
  if (givesUp) drop(submitter?.getAttribute("value") ?? "");
});
