// The server knows only UTC's date, and the player's own may differ.

import { goTo } from "./tab.js";

/** Go on to the player's own day, unless this page shows it. @param {(today: string) => string} addressOf */
export function goToLocalDate(addressOf) {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const shown = document.querySelector("[data-today]")?.getAttribute("data-today");
  const asked = new URLSearchParams(location.search).get("today");
  if (shown !== today && asked !== today) goTo(addressOf(today), "replace");
}
