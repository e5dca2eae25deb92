// Which game a page opens on. The server's page shows what it has saved, and the cached page shows
// nothing, while this device may know better than either.

import { phrase } from "../engine/words.js";
import { forget, kept } from "../web/kept.js";
import { today } from "../web/local-date.js";
import { goTo } from "../web/tab.js";
import { board, byId, emit, routes, settings } from "./board.js";
import { noteOwner } from "./keeping.js";
import { idOf } from "./snapshot.js";
import { boardInputs, showForecast, table } from "./state.js";
import { repeatAfterLoading } from "./status.js";
import { gatherLeftByOthers, otherOutboxes, refresh, showAddress, takeUpWaiting, turnTo } from "./sync.js";
import { offerLeftGames, openDaily } from "./without-server.js";

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const withMoves = () => otherOutboxes().filter((outbox) => outbox.moves.length);

export function openGame() {
  for (const { name, value } of otherOutboxes().flatMap((outbox) => outbox.settings)) settings[name] = value;
  emit("setting-changed");
  const opened = "cached" in document.body.dataset ? openCachedPage() : openServersPage();
  if (!opened) return;
  // The page before went on saving until this one arrived, which may have been made earlier.
  if (arrival?.type === "reload") refresh();
  emit("acted");
}

function openCachedPage() {
  /** @type {import("./snapshot.js").Snapshot | undefined} */
  const own = kept("table");
  const address = location.pathname + location.search;
  const daily = /^\/daily\/([\d-]*)/.exec(address);
  if (own) showKept(own);
  const isOwn = location.pathname === "/" || (!daily && [own?.saved.address, own?.saved.seen.game].includes(address));
  if (own && (isOwn || (daily && openDaily(daily[1] || today())))) {
    delete document.body.dataset.cached;
    return true;
  }
  goTo(`${routes.needsServer}?${new URLSearchParams({ page: address })}`, "replace");
}

function openServersPage() {
  noteOwner(board);
  const [own, latest] = [kept("table"), withMoves().at(-1)];
  // The server knew of no game, so it dealt one.
  const dealtUnasked = boardInputs().visit && arrival?.redirectCount && !Number(board.dataset.deal);
  const askedForOwn = dealtUnasked || (location.pathname === "/" && !arrival?.redirectCount);
  if (askedForOwn && own && "data-stocked" in own.data && latest?.isFor(idOf(own))) {
    // The player has since turned to another game, which the server has yet to hear of.
    showKept(own);
    showAddress("/");
  } else if (takeUpWaiting(boardInputs().game)) showWaiting();
  else if (dealtUnasked && latest?.saved.seen.visit) return goTo(latest.saved.seen.game, "replace");
  if (!latest) forget("left");
  return true;
}

/** Another tab may have played on with no server, and have been closed since. */
function comeBack() {
  if (document.hidden || table.outbox.entries.length || table.blockingRequest || !gatherLeftByOthers()) return;
  const own = kept("table");
  if (location.pathname === "/" && own && withMoves().at(-1)?.isFor(idOf(own))) showKept(own);
  else if (takeUpWaiting(boardInputs().game)) showWaiting();
  emit("acted");
}

addEventListener("focus", comeBack);
document.addEventListener("visibilitychange", comeBack);

/** @param {import("./snapshot.js").Snapshot} snapshot */
function showKept(snapshot) {
  if (turnTo(snapshot)) showWaiting();
  else {
    showForecast({ outcome: "", message: "" });
    byId("status").firstElementChild?.remove();
  }
  offerLeftGames();
}

function showWaiting() {
  showForecast({ outcome: "unsaved", message: phrase("waiting_shown") });
  repeatAfterLoading();
}
