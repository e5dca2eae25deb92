// Another device can move while this window keeps the focus, so no event says when to look.

import { WAIT_MS } from "../web/connection.js";
import { board, on, readReply, routes } from "./board.js";
import { boardInputs, isSettled } from "./state.js";
import { say } from "./status.js";
import { connection, refresh, saveAll } from "./sync.js";

const OFTEN_MS = 2000;
const SELDOM_MS = 20_000;
/** After the last sign of play on any device. */
const LIVELY_MS = 10 * 60_000;

const last = { sign: Date.now(), look: 0, shared: true };

async function look() {
  const due = Date.now() - last.sign < LIVELY_MS || Date.now() - last.look >= SELDOM_MS;
  const shared = "shared" in board.dataset;
  // Once more after the link has ended, to hear why.
  if (due && (shared || last.shared) && !document.hidden && isSettled() && !connection.failures) {
    last.look = Date.now();
    // Beside the queue of moves, so that none waits for it.
    const { view, message, outcome } = readReply(
      await connection.get(routes.board, { ...boardInputs(), if: "changed" }),
    );
    if (view) {
      last.shared = "shared" in view.dataset;
      refresh();
      // The news comes last, or catching up would talk over it.
      await saveAll(WAIT_MS);
      if (message) say(message, outcome);
    }
  }
  setTimeout(look, OFTEN_MS);
}

const noteSign = () => (last.sign = Date.now());
on("drawn", noteSign);
addEventListener("pointermove", noteSign, { passive: true });
setTimeout(look, OFTEN_MS);
