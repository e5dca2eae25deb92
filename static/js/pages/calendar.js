// The calendar of daily deals, which turns over at the player's own midnight.

import { goToLocalDate } from "../web/local-date.js";

/** @param {string} today */
function addressOf(today) {
  const query = new URLSearchParams(location.search);
  query.set("today", today);
  return `?${query}`;
}

goToLocalDate(addressOf);
// A phone keeps the page open overnight.
document.addEventListener("visibilitychange", () => document.hidden || goToLocalDate(addressOf));

document.documentElement.dataset.scripts &&= "started";
