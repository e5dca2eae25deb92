// What this device keeps so that it can open with no network. All of it is a copy of what the server
// has or can make again. Moves that are not saved yet are in the outboxes instead.

import { storages } from "./tab.js";

/** @typedef {"owner" | "settings" | "table" | "left" | "stock" | "worker"} Name */

const VERSION = 1;
const PREFIX = "freecell-";
/** @type {Name[]} */
const NAMES = ["owner", "settings", "table", "left", "stock", "worker"];

const root = document.documentElement;
const [lasting] = storages();

export const mayKeep = () => Boolean(lasting) && root.dataset.saving === "on";

/** @param {Name} name @returns {any} Undefined if it is missing, damaged or from a later release. */
export function kept(name) {
  try {
    const { version, value } = JSON.parse(lasting.getItem(PREFIX + name) ?? "");
    return version === VERSION ? value : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Name} name @param {unknown} value */
export function keep(name, value) {
  try {
    if (mayKeep()) lasting.setItem(PREFIX + name, JSON.stringify({ version: VERSION, value }));
  } catch {
    // Storage is full, and an old copy would mislead.
    forget(name);
  }
}

/** @param {Name[]} names */
export function forget(...names) {
  for (const name of names.length ? names : NAMES) lasting?.removeItem(PREFIX + name);
}

/** Whether our pages will open although the server cannot be reached. A page keeps a worker that has been removed. */
export const hasWorker = () => Boolean(kept("worker") && navigator.serviceWorker?.controller);

/** A worker caches its pages in the language that its address names. @param {string} language */
export async function workerSpeaks(language) {
  if (!hasWorker()) return;
  const address = new URL(navigator.serviceWorker.controller?.scriptURL ?? "");
  if (address.searchParams.get("language") === language) return;
  address.searchParams.set("language", language);
  await navigator.serviceWorker.register(address.href).catch(() => {});
}

/** With the service worker and its caches, which the next table brings back if Saving is on. */
export async function forgetAll() {
  forget();
  try {
    await (await navigator.serviceWorker.getRegistration())?.unregister();
    for (const name of await caches.keys()) if (name.startsWith(PREFIX)) await caches.delete(name);
  } catch {
    // Plain HTTP has neither.
  }
}

/** Whether the data that was kept has since been cleared or cut off. @param {string} owner The server's name for this browser. */
export const isNewOwner = (owner) => Boolean(kept("owner")) && kept("owner") !== owner;

/** @param {() => void} listener Called when another tab has deleted what was kept. */
export function onForgotten(listener) {
  addEventListener("storage", ({ key, newValue }) => key === `${PREFIX}table` && newValue === null && listener());
}

/** Not whether to ask for verdicts, which counts as help, and so is only ever the server's to say. */
export function keepSettings() {
  const { scripts: _a, keys: _b, focus: _c, verdicts: _d, ...settings } = root.dataset;
  if (root.dataset.saving === "off") forgetAll();
  else if (kept("table")) keep("settings", settings);
}
