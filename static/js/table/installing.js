// Makes this device ready to play with no network, once the table is up, and offers to install the app.

import { phrase } from "../engine/words.js";
import { forget, hasWorker, keep, kept } from "../web/kept.js";
import { byId, on, routes } from "./board.js";
import { closeSheet } from "./overlays.js";
import { boardInputs } from "./state.js";
import { say } from "./status.js";
import { refill } from "./stock.js";

/** No first move waits behind the stock. */
const STOCK_AFTER_MS = 800;

/** Only where the game could be kept, as the cached table would otherwise have none to show. */
function register() {
  if (!routes.worker) return forget("worker");
  // To register again would bring back one that has just removed itself.
  if (hasWorker() || !kept("table")) return;
  navigator.serviceWorker?.register(routes.worker).then(
    (registration) => {
      registration?.active?.postMessage("registered");
      keep("worker", true);
    },
    () => {},
  );
}

let timer = 0;

function getReady() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    // Another tab may have cleared everything.
    register();
    refill();
  }, STOCK_AFTER_MS);
}

addEventListener("load", () => {
  register();
  getReady();
});
on("caught-up", getReady);

// Another game may call for other deals, and the one that it replaced may be a daily.
let { game } = boardInputs();
on("drawn", () => {
  if (game !== boardInputs().game) getReady();
  game = boardInputs().game;
});

const offer = byId("install");
/** @type {InstallPrompt | null} */
let prompt = null;

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own banner would cover the cards.
  event.preventDefault();
  prompt = /** @type {InstallPrompt} */ (event);
  offer.hidden = false;
});
// Only Safari on a phone or tablet has this, and it has no prompt.
if (navigator.standalone === false && isSecureContext) offer.hidden = false;

offer.addEventListener("click", () => {
  closeSheet();
  if (!prompt) return say(phrase("install_by_hand"));
  // It can be used only once. The browser sends another if the player declines.
  offer.hidden = true;
  prompt.prompt();
});

addEventListener("appinstalled", () => {
  offer.hidden = true;
  navigator.storage.persist();
});
