// Keeps a page's settings in step with those that are chosen in another tab.

import { storedOutboxes } from "../engine/outbox.js";
import { request } from "./connection.js";
import { keepSettings, onForgotten, workerSpeaks } from "./kept.js";
import { storages } from "./tab.js";

const root = document.documentElement;
/** Counts the changes made on this page, which an answer that was under way knows nothing of. */
let changes = 0;
let asking = false;

/** @param {string} name @param {string} value */
function showSetting(name, value) {
  if (!(name in root.dataset) || root.dataset[name] === value) return;
  root.dataset[name] = value;
  const edge = getComputedStyle(root).getPropertyValue("--felt-edge").trim();
  document.querySelector("[name=theme-color]")?.setAttribute("content", edge);
  keepSettings();
}

/** For a choice made on this page. @param {string} name @param {string} value */
export function chooseSetting(name, value) {
  changes += 1;
  showSetting(name, value);
}

/** A cancelled `settings-arrived` event leaves the page as it is. */
export async function refreshSettings() {
  if (asking) return;
  const [before, waiting] = [changes, storedOutboxes(storages()).flatMap(({ outbox }) => outbox.settings)];
  asking = true;
  const { status, text } = await request("/settings/current/");
  asking = false;
  if (status !== 200 || changes !== before) return;
  /** @type {Record<string, string>} */
  const detail = { ...JSON.parse(text), ...Object.fromEntries(waiting.map(({ name, value }) => [name, value])) };
  if (detail.spoken !== root.lang) return void workerSpeaks(detail.spoken).then(() => location.reload());
  if (!document.dispatchEvent(new CustomEvent("settings-arrived", { detail, cancelable: true }))) return;
  for (const [name, value] of Object.entries(detail)) showSetting(name, value);
  document.dispatchEvent(new CustomEvent("table:setting-changed"));
}

export function followSettings() {
  // An error page may have had to guess them.
  if ("owner" in document.body.dataset) {
    keepSettings();
    workerSpeaks(root.lang);
  }
  addEventListener("focus", refreshSettings);
  document.addEventListener("visibilitychange", () => document.hidden || refreshSettings());
  // Saving may have been turned off, which cannot wait.
  onForgotten(refreshSettings);
}
