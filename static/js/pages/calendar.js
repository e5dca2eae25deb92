// The server knows only UTC's date. Where the player's own differs, go on to that one.

import { goTo } from "../engine/outbox.js";

const shown = document.querySelector("[data-today]");

function turnOver() {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const query = new URLSearchParams(location.search);
  if (shown?.getAttribute("data-today") === today || query.get("today") === today) return;
  query.set("today", today);
  goTo(shown?.matches(".calendar") ? `?${query}` : `/daily/${today}/`, "replace");
}

turnOver();

if (shown?.matches(".calendar")) {
  // A phone keeps the page open overnight.
  document.addEventListener("visibilitychange", () => document.hidden || turnOver());
  // On the table, that is for main.js to say.
  document.documentElement.dataset.scripts &&= "started";
}
