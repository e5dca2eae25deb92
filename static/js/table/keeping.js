// Keeps the player's game on the device, for the next time that the table opens with no server.

import { forget, isNewOwner, keep, keepSettings, kept } from "../web/kept.js";
import { board } from "./board.js";
import { ownerOf, snapshotOf } from "./snapshot.js";
import { table } from "./state.js";

/** By this page. A tab that only retries must not overwrite what another has kept since. */
let lastKept = "";

export const currentSnapshot = () => snapshotOf(board, { ...table.outbox.saved, game: table.game });

/** A link that is only looked at does not take the place of the player's own game. */
export function keepTable() {
  if ("visiting" in board.dataset && !table.outbox.moves.length && kept("table")) return;
  // Another tab has cleared it, so only the server's next board may be kept.
  if (lastKept && !kept("table")) return;
  const snapshot = currentSnapshot();
  const [text, isFirst] = [JSON.stringify(snapshot), !lastKept];
  if (text === lastKept) return;
  lastKept = text;
  keep("table", snapshot);
  if (isFirst) keepSettings();
}

/** What was kept for data that has since been cleared or cut off goes. @param {HTMLElement} view The server's. */
export function noteOwner(view) {
  if (isNewOwner(ownerOf(view))) forget();
  if (!kept("table")) lastKept = "";
  if (ownerOf(view) && !kept("owner")) keep("owner", ownerOf(view));
}
