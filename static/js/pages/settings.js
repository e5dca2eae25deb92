// The settings page: each choice is shown and saved as it is made.

import { storedOutboxes } from "../engine/outbox.js";
import { sentences } from "../engine/words.js";
import { chooseSetting } from "../web/current-settings.js";
import { SettingsOutbox } from "../web/settings-outbox.js";
import { isPlainClick, storages } from "../web/tab.js";
import { clearToast, toast } from "../web/toast.js";
import "../web/game-fields.js";

const root = document.documentElement;
const form = /** @type {HTMLFormElement} */ (document.getElementById("choices"));
const words = form.dataset;
const field = (/** @type {string} */ name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

/** @param {string} name @param {string} value */
function show(name, value) {
  field(name).value = value;
  chooseSetting(name, value);
}

/** A choice that the table has yet to send would otherwise undo this later one. @param {string} name */
function overruleWaiting(name) {
  for (const { outbox, storage } of storedOutboxes(storages())) {
    for (const setting of outbox.settings) if (setting.name === name) setting.value = field(name).value;
    outbox.store(storage);
  }
}

for (const { outbox } of storedOutboxes(storages())) for (const { name, value } of outbox.settings) show(name, value);

/** What a refused change goes back to. */
const kept = new FormData(form);
const route = {
  path: form.action,
  sender: words.sender ?? "",
  token: field("csrfmiddlewaretoken").value,
  tokenPath: words.tokenPath ?? "",
};
const unsaved = new SettingsOutbox(route, {
  saved(fields) {
    for (const [name, value] of Object.entries(fields)) kept.set(name, value);
    toast(words.saved);
  },
  failed: () => toast(words.unsaved, true),
  refused(fields, reason) {
    for (const name of Object.keys(fields)) {
      show(name, String(kept.get(name)));
      overruleWaiting(name);
    }
    toast(sentences(words.undone ?? "", reason), true);
  },
});

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  // Large faces resize the whole page, and the control should stay under the finger.
  const { top } = target.getBoundingClientRect();
  show(target.name, target.value);
  scrollBy(0, target.getBoundingClientRect().top - top);
  overruleWaiting(target.name);
  // "Saved." is no longer true, but a warning about changes that still wait is.
  if (!unsaved.waiting) clearToast();
  unsaved.add(target.name, target.value);
});

document.addEventListener("settings-arrived", (event) => {
  const { language, ...chosen } = /** @type {CustomEvent<Record<string, string>>} */ (event).detail;
  if (unsaved.waiting) return event.preventDefault();
  if (language !== root.dataset.language) return location.reload();
  for (const [name, value] of Object.entries(chosen).filter(([name]) => kept.has(name))) {
    field(name).value = value;
    kept.set(name, value);
  }
});

// A language's button posts the whole form, and the server takes only what differs from this.
form.addEventListener("submit", () => {
  const shown = field("shown");
  shown.value = shown.value.replace(/(\w+)=(\w+)/g, (_, name, value) => `${name}=${kept.get(name) ?? value}`);
});

// Enter on a choice would press the hidden button that goes back to the game.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
});

// The next page must find the change saved. A second press does not wait.
let held = false;
document.addEventListener("click", async (event) => {
  const way = event.target instanceof Element && event.target.closest("a[href], button:not([type])");
  if (!(way instanceof HTMLElement && isPlainClick(event) && unsaved.waiting) || held) return;
  event.preventDefault();
  held = true;
  await unsaved.connection.holdsUntil(unsaved.work);
  way.click();
  held = false;
});

addEventListener("beforeunload", (event) => {
  if (!(unsaved.waiting && unsaved.connection.failures)) return;
  event.preventDefault();
  event.returnValue = true;
});
addEventListener("pagehide", () => unsaved.sendLast());
addEventListener("online", () => unsaved.connection.wake());

root.dataset.scripts &&= "started";
