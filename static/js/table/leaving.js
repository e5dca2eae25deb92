// Leaving the table by a link. Other pages show the game as it is saved, so what waits gets a moment
// to go first. And with no service worker, a server that is down would mean the browser's error page.

import { phrase } from "../engine/words.js";
import { isReachable, within } from "../web/connection.js";
import { hasWorker } from "../web/kept.js";
import { today } from "../web/local-date.js";
import { isPlainClick } from "../web/tab.js";
import { one, routes } from "./board.js";
import { closeSheet } from "./overlays.js";
import { isSettled, table } from "./state.js";
import { say } from "./status.js";
import { connection, refresh, saveAll } from "./sync.js";
import { openDaily } from "./without-server.js";

const PATIENCE_MS = 1500;
const WAYS_OUT = "a[href]:not([href^='#']), #give-up button, [form=give-up]";

document.addEventListener("click", async (event) => {
  const way = /** @type {Element} */ (event.target).closest(WAYS_OUT);
  if (!(way instanceof HTMLElement) || !event.isTrusted || !isPlainClick(event)) return;
  if (hasWorker() && isSettled() && !connection.failures) return;
  event.preventDefault();
  const isDaily = way.getAttribute("href") === routes.daily;
  if (isDaily && connection.failures && openDaily(today())) return closeSheet();
  // An answer may replace these two, which name the game as it is saved.
  const holder = way instanceof HTMLButtonElement ? way.form : way.closest("#share");
  const [{ changeCount }, reachable] = [table, hasWorker() ? Promise.resolve(true) : isReachable()];
  const saving = saveAll(PATIENCE_MS);
  const [saved, canLoad] = await Promise.all([
    connection.failures && !holder ? false : saving,
    within(PATIENCE_MS, reachable),
  ]);
  closeSheet();
  const go = () => (holder ? one("a, button", holder) : way)?.click();
  const needsSaving = holder && !saved && (holder.id === "give-up" || table.fromDevice);
  if (canLoad && !needsSaving) return go();

  if (!(isDaily && openDaily(today()))) say(phrase("needs_server"), "trouble");
  refresh();
  // The line may only be slow.
  if (!canLoad && !needsSaving && (await reachable) && changeCount === table.changeCount) go();
});
