// The server knows only UTC's date. Where the player's own differs, go on to that one.

const now = new Date();
const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
const shown = document.querySelector("[data-today]");
const query = new URLSearchParams(location.search);

if (shown?.getAttribute("data-today") !== today && query.get("today") !== today) {
  query.set("today", today);
  location.replace(shown?.matches(".calendar") ? `?${query}` : `/daily/${today}/`);
}

// On the table, that is for main.js to say.
if (shown?.matches(".calendar")) document.documentElement.dataset.scripts &&= "started";

export {};
