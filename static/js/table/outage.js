// Tells the player, once, that the server cannot be reached, and later that it can.

import { phrase, sentences } from "../engine/words.js";
import { hasWorker } from "../web/kept.js";
import { byId, one } from "./board.js";
import { say, sayAlso } from "./status.js";

/** A request that fails and then gets through is not worth a glance. */
const SHOWN_AFTER_MS = 800;
const SHOWN_FOR_MS = 8000;

const outage = { told: false, seen: false, movesWaited: false };
let timer = 0;

/** @param {string} words */
function show(words) {
  clearTimeout(timer);
  byId("connection").textContent = words;
  if (words) timer = setTimeout(show, SHOWN_FOR_MS, "");
}

/** @param {boolean} waited False if they were not saved as they stood, which has words of its own. */
export const noteMoves = (waited) => (outage.movesWaited = waited);

/** @param {string} reason The server's own, if it answers but cannot save. */
export function failed(reason) {
  if (outage.told) return;
  outage.told = true;
  if (reason) return say(reason, "trouble");
  const words = sentences(phrase("line_down"), hasWorker() ? "" : phrase("keep_page_open"));
  sayAlso(words);
  clearTimeout(timer);
  timer = setTimeout(() => {
    outage.seen = true;
    show(words);
  }, SHOWN_AFTER_MS);
}

/** Once nothing waits any more. */
export function ended() {
  const { told, seen, movesWaited } = outage;
  if (!told && !movesWaited) return;
  Object.assign(outage, { told: false, seen: false, movesWaited: false });
  const words = phrase(movesWaited ? "all_saved" : "connected");
  const outdated = one(".trouble, .unsaved", byId("status"));
  show(seen && !outdated ? words : "");
  if (outdated) say(words);
  else sayAlso(words);
}
