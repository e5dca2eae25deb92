// The player's own date. The server knows only UTC's, and the device's clock may be wrong.

import { kept } from "./kept.js";
import { goTo } from "./tab.js";

const { now: whenSent } = document.body.dataset;
/** How far this device's clock is behind the server's, as last known, in milliseconds. @type {number} */
export const clockError = whenSent ? Number(whenSent) * 1000 - Date.now() : (kept("stock")?.clockError ?? 0);

/** As in "2026-12-25". */
export function today() {
  const now = new Date(Date.now() + clockError);
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Go on to the player's own day, unless this page shows it. @param {(today: string) => string} addressOf */
export function goToLocalDate(addressOf) {
  const shown = document.querySelector("[data-today]")?.getAttribute("data-today");
  const asked = new URLSearchParams(location.search).get("today");
  if (shown !== today() && asked !== today()) goTo(addressOf(today()), "replace");
}
