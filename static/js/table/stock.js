// The deals that this device holds for when the server cannot deal: some of the kind that New game
// gives, and the daily deals of the week to come.

import { request, retryAfter, sleep } from "../web/connection.js";
import { keep, kept, mayKeep } from "../web/kept.js";
import { today } from "../web/local-date.js";
import { readFragments, routes } from "./board.js";
import { forThisPlayer, snapshotOf } from "./snapshot.js";
import { randomId } from "./state.js";

/** @typedef {import("./snapshot.js").Snapshot} Snapshot */
/** @typedef {{kind: string, week: string, deals: Snapshot[], dailies: Snapshot[]}} Stock The server names the first two. */

/** The solver may find few deals in a turn, or for some sizes none at all. */
const MOST_EMPTY_TURNS = 20;

/** @returns {Stock} */
const stock = () => kept("stock") ?? { kind: "", week: "", deals: [], dailies: [] };

let refilling = Promise.resolve();
let isDue = false;

/** After any refill that is under way, as the player may since have chosen another game or grade. */
export function refill() {
  if (isDue) return;
  isDue = true;
  refilling = refilling.then(async () => {
    isDue = false;
    for (let empty = 0; empty < MOST_EMPTY_TURNS && !isDue; ) {
      const { more, added } = await askOnce();
      if (!more) return;
      if (!added) await sleep(retryAfter(empty++));
    }
  });
}

async function askOnce() {
  const [{ kind, week, deals }, own] = [stock(), kept("table")?.data];
  if (!own || !mayKeep()) return {};
  const game = { variant: own["data-variant"], columns: own["data-columns"], cells: own["data-cells"] };
  const query = new URLSearchParams({ ...game, kind, week, held: String(deals.length) });
  const { status, text } = await request(`${routes.stock}?${query}`);
  // The player's data may have been cleared meanwhile.
  if (status !== 200 || !kept("table")) return {};
  const [sent, now] = [JSON.parse(text), stock()];
  const fresh = sent.deals.map(read);
  // Deals of the wrong kind are better than none.
  const replaces = sent.kind !== now.kind && fresh.length;
  keep("stock", {
    kind: replaces ? sent.kind : now.kind,
    deals: replaces ? fresh : [...now.deals, ...fresh],
    week: sent.week,
    dailies: sent.dailies?.map(read) ?? now.dailies,
    clockError: sent.now - Date.now(),
  });
  return { more: !sent.full, added: fresh.length };
}

/** @param {{markup: string, piles: import("../engine/forecast.js").Piles}} sent */
function read({ markup, piles }) {
  const snapshot = snapshotOf(/** @type {HTMLElement} */ (readFragments(markup).firstElementChild));
  snapshot.saved.game.piles = piles;
  return snapshot;
}

export const hasDeals = () => stock().deals.length > 0;

export function takeDeal() {
  const [first, ...deals] = stock().deals;
  keep("stock", { ...stock(), deals });
  return named(first, {});
}

/** @param {string} day */
export function dailyFor(day) {
  const found = day <= today() && stock().dailies.find(({ data }) => data["data-day"] === day);
  return found ? named(found, { "data-visiting": "" }) : undefined;
}

/** As a game of its own, unless it is a try that was begun. @param {Snapshot} snapshot @param {Snapshot["data"]} more */
function named({ saved, facts, data }, more) {
  const seen = saved.seen.visit ? { ...saved.seen, visit: randomId() } : saved.seen;
  return forThisPlayer({ saved: { ...saved, seen }, facts, data: { ...data, ...more, "data-stocked": "" } });
}
