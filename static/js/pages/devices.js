// The page of the player's key and devices.

import { request, sleep } from "../web/connection.js";
import "../web/copy-buttons.js";

const ASK_EVERY_MS = 2000;

const find = (/** @type {string} */ id) => document.getElementById(id);

/** A short code gives way once the other device has joined, or it has run out. @param {string} path */
async function watchCode(path) {
  let outcome = null;
  while (!outcome) {
    await sleep(ASK_EVERY_MS);
    const { text } = await request(path);
    outcome = ["used", "ended"].includes(text) && find(text);
  }
  for (const id of ["invitation", "cancel"]) find(id)?.toggleAttribute("hidden", true);
  outcome.hidden = false;
  outcome.focus();
}

const statePath = find("invitation")?.dataset.statePath;
if (statePath) watchCode(statePath);

find("print")?.addEventListener("click", () => print());

// Chromium can be asked outright. Other browsers watch the form being sent.
find("manager")?.addEventListener("submit", ({ target }) => {
  if (window.PasswordCredential) navigator.credentials.store(new window.PasswordCredential(target)).catch(() => {});
});

// Nobody could type so many letters unseen. A password manager fills the field without this event.
find("typed")?.addEventListener("beforeinput", () => find("typed")?.setAttribute("type", "text"));

document.documentElement.dataset.scripts &&= "started";
