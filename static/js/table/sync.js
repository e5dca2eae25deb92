// Keeps the table and the server in step: empties the outboxes, and catches up with what happened elsewhere.

import { DROPS_CHANNEL, Outbox, storedOutboxes } from "../engine/outbox.js";
import { gameName } from "../engine/sentences.js";
import { phrase } from "../engine/words.js";
import { askBeforeLosing, goTo, storages } from "../web/tab.js";
import { all, board, byId, connect, emit, on, readBoard, readReply, routes, setAttributes, settings } from "./board.js";
import { keepTable, noteOwner } from "./keeping.js";
import * as outage from "./outage.js";
import { idOf, layOut } from "./snapshot.js";
import { boardInputs, isSavedRevision, randomId, showConfirmed, showForecast, showSaved, table } from "./state.js";
import { say, sayAlso } from "./status.js";

/** @typedef {ReturnType<typeof readReply>} Reply */

const MARK_AFTER_MS = 1000;
/** So that the card's first frame is on screen first. */
const SEND_AFTER_MS = 30;
const AS_SAVED = { message: phrase("as_saved"), outcome: "answered" };
const IN_STEP = { message: phrase("in_step"), outcome: "answered" };

export const connection = connect(routes.board);

const work = {
  /** The outboxes of other pages, and of games that have left this one. */
  others: storedOutboxes(storages()),
  /** Set while the saved game may have changed unseen, with what to say afterwards. */
  stale: /** @type {{news?: typeof AS_SAVED} | null} */ (null),
  /** Settles once nothing is left to do. */
  done: /** @type {Promise<void> | null} */ (null),
  /** Whether moves wait that the browser would not store. */
  unstored: false,
};

askBeforeLosing(() => work.unstored);

/** Oldest first. */
export const otherOutboxes = () => work.others.map(({ outbox }) => outbox);
const storage = () => storages()[Number(settings.saving === "off")];

function nextJob() {
  if (work.others.length) return sendOther;
  if (table.outbox.entries.length) return sendOwn;
  return (work.stale || (table.fromDevice && !table.blockingRequest)) && catchUp;
}

/** One request at a time, oldest first, each until it gets through. */
function sendAll() {
  async function keepOn() {
    for (let job = nextJob(); job; job = nextJob()) {
      const gotThrough = await job().catch(reportError);
      const rested = connection.backOff(Boolean(gotThrough));
      noteWaiting();
      await rested;
      if (!gotThrough) gatherOlder();
    }
    outage.ended();
  }
  work.done ??= keepOn().finally(() => (work.done = null));
  return work.done;
}

/** Whether all that waits could be saved within so long. @param {number} patience */
export const saveAll = (patience) => connection.holdsUntil(sendAll(), patience);

/** Tabs that reconnect together all begin with the oldest outbox, or each might be given its own session. */
function gatherOlder() {
  if (table.outbox.entries.length)
    work.others.unshift(...unknown().filter(({ outbox }) => outbox.time < table.outbox.time));
}

/** Take on what other tabs have left unsent since this one loaded. @returns {boolean} Whether there was any. */
export function gatherLeftByOthers() {
  // Anything newer is merely on its way.
  const found = unknown().filter(({ outbox }) => Math.abs(Date.now() - outbox.time) >= MARK_AFTER_MS);
  work.others.push(...found);
  return found.length > 0;
}

function unknown() {
  const known = [table.outbox, ...otherOutboxes()].map(({ sender }) => sender);
  return storedOutboxes(storages()).filter(({ outbox }) => !known.includes(outbox.sender));
}

export function noteWaiting() {
  const { outbox, blockingRequest, fromDevice } = table;
  work.unstored = !outbox.store(storage()) && outbox.moves.length > 0;
  keepTable();
  const moves = [...otherOutboxes(), outbox].flatMap((each) => each.cardMoves);
  const late = moves.length && Math.abs(Date.now() - moves[0].time) >= MARK_AFTER_MS;
  const mark = late ? phrase("unsaved", { count: moves.length }) : "";
  if (byId("unsaved").textContent !== mark) byId("unsaved").textContent = mark;
  const unconfirmed = work.stale?.news || blockingRequest || (fromDevice && !connection.failures);
  setAttributes(board, { "data-pending": Boolean(outbox.entries.length || work.others.length || unconfirmed) });
  setAttributes(byId("preparing"), { hidden: blockingRequest?.kind !== "deal" });
}

async function sendOwn() {
  const { outbox } = table;
  const { answer, moved, done } = await outbox.send(connection, routes.actions);
  const reply = readReply(answer);
  if (!done) return warn(reply);
  // The player has turned to another game, and this one is now among the others.
  if (outbox !== table.outbox) return true;
  const { view, outcome } = reply;
  const saved = view && readBoard(view, outbox.saved.game.turns);
  if (view) noteOwner(view);
  // Whatever waited behind a refused action counted on it.
  if (outcome === "refused") outbox.entries = [];
  if (!view || !saved) {
    abandon(reply);
  } else if (outcome !== "refused" && outbox.agreesWith(saved)) {
    outbox.rebase(saved);
    updatePage(reply, ":not(#status)");
    if (moved) confirmed(reply, view);
  } else if (!outbox.moves.length) {
    outage.noteMoves(false);
    overrule(reply, AS_SAVED);
  }
  if (reply.redirect) goTo(reply.redirect);
  return true;
}

/** The forecast was right, so only what it could not know is said. @param {Reply} reply @param {HTMLElement} view */
function confirmed({ message, outcome, ending }, view) {
  const latest = !table.outbox.moves.length && outcome === table.said.outcome;
  if (message && (outcome === "notice" || (latest && message !== table.said.message))) say(message, outcome);
  else if (ending && latest && ending !== table.said.ending) sayAlso(ending);
  if (!table.outbox.moves.length) showConfirmed(view);
}

/** Drop what waits, and go back to the saved game. @param {typeof AS_SAVED} news */
function abandon(news) {
  table.outbox.entries = [];
  table.game = table.outbox.forecast();
  outage.noteMoves(false);
  showForecast(news);
  work.stale = { news };
}

/** @param {Reply} reply */
function warn({ view, message }) {
  const movesWait = [...otherOutboxes(), table.outbox].some((outbox) => outbox.moves.length);
  const reason = view ? "" : message;
  if (movesWait) outage.noteMoves(true);
  if (movesWait || !reason) outage.failed(reason);
  return false;
}

async function sendOther() {
  const [stored] = work.others;
  const { outbox } = stored;
  const leave = () => (work.others = work.others.filter((each) => each !== stored));
  // Another tab may have sent it so long ago that the server would not know it for a repeat.
  if (outbox.entries.length && !stored.isGone()) {
    const { answer, moved, done } = await outbox.send(connection, routes.actions, { aside: "1" });
    const reply = readReply(answer);
    // One that the server trips over must not hold up this page's own. It stays stored.
    if (answer.status === 500) return Boolean(leave());
    if (!done) return warn(reply);
    noteSaved(outbox, reply, moved);
    if (reply.redirect) goTo(reply.redirect);
    if (outbox.entries.length) return true;
  } else work.stale ??= {};
  stored.remove();
  return Boolean(leave());
}

/** What to say, once the table has caught up. @param {Outbox} other @param {Reply} reply @param {boolean} moved */
function noteSaved(other, reply, moved) {
  // It is no news that the games which the player has left on this very device are off the table.
  const expected = table.fromDevice && (other.saved.seen.visit || reply.outcome !== "notice");
  if (reply.outcome === "refused" || (moved && !expected && reply.outcome === "notice")) {
    work.stale = { news: reply };
    outage.noteMoves(false);
  } else if (moved && !expected) {
    const saved = { message: phrase("waiting_saved", { game: gameName(other.saved) }), outcome: "answered" };
    work.stale = { news: work.stale?.news ?? saved };
  }
}

/** Another tab, or a request whose answer was lost, may have changed the saved game. */
export function refresh() {
  work.stale ??= {};
  connection.wake();
  sendAll();
}

async function catchUp() {
  const [{ changeCount, fromDevice }, { stale }] = [table, work];
  const fields = fromDevice ? { ...boardInputs(), opening: location.pathname } : boardInputs();
  const reply = readReply(await connection.get(routes.board, fields, connection.timeout));
  if (!reply.heard) return warn(reply);
  const { view, message, outcome } = reply;
  const news = stale?.news;
  if (work.stale === stale) work.stale = null;
  if (view && changeCount === table.changeCount && !table.blockingRequest) {
    const [saved, shared] = [readBoard(view), "shared" in view.dataset];
    noteOwner(view);
    if (news || !isSavedRevision(saved)) overrule(reply, shared ? IN_STEP : AS_SAVED);
    else if (fromDevice) overrule(reply);
    table.outbox.rebase(saved);
    setAttributes(board, { "data-autoplay": view.dataset.autoplay, "data-shared": shared });
    emit("caught-up", fromDevice || connection.failures ? "reconnected" : "");
  } else if (fromDevice && !view) table.fromDevice = false;
  // The server gives news of other devices only once.
  else if (fromDevice && message && outcome === "notice") say(message, outcome);
  if (news) say(news.message, news.outcome);
  return true;
}

/** The server's board and words overrule the page's. @param {Reply} reply @param {typeof AS_SAVED} [unless] If it has none. */
export function overrule(reply, unless) {
  if (!reply.view || !("turns" in reply.view.dataset)) {
    // Undo needs the turns, which an ordinary answer leaves out.
    work.stale = { news: reply.message ? reply : AS_SAVED };
    return refresh();
  }
  // An answer that brings an address brings all the page's parts that are about the game.
  if (reply.address) table.fromDevice = false;
  if (unless && !reply.message) say(unless.message, unless.outcome);
  showSaved(reply.view, () => updatePage(reply));
  if (reply.outcome === "refused") emit("sound", "refusal");
}

/** Bring the rest of the page into step with an answer's board. @param {Reply} reply */
function updatePage({ fragments, address }, only = "") {
  const parts = all(`[hx-swap-oob]:not(#prompt)${only}`, fragments).map((part) => part.outerHTML);
  if (parts.length) htmx.swap(board, parts.join(""), { swapStyle: "none", settleDelay: 0 }, { contextElement: board });
  if (address) showAddress(address);
}

/** A reload, and "Back to the game" on any page, must find this table. @param {string} address */
export function showAddress(address) {
  history.replaceState(null, "", address);
  const links = /** @type {HTMLAnchorElement[]} */ (all("a[data-way-back]", document));
  for (const each of links) each.search = address === "/" ? "" : String(new URLSearchParams({ back: address }));
}

/** Go on from the moves that earlier pages left unsent in this game. @param {string} game Its ID, or its link. */
export function takeUpWaiting(game) {
  const here = [...work.others].reverse().find(({ outbox }) => outbox.moves.length && outbox.isFor(game));
  if (!here) return false;
  work.others = work.others.filter((each) => each !== here);
  table.outbox.takeOver(here.outbox);
  here.remove();
  table.game = table.outbox.forecast();
  outage.noteMoves(true);
  return true;
}

/**
 * Put a game that the device has kept on the table. The moves of the last one go on waiting.
 * @param {import("./snapshot.js").Snapshot} snapshot @returns {boolean} Whether moves were waiting in it.
 */
export function turnTo(snapshot) {
  const [left, place] = [table.outbox, storage()];
  // A deal that had no move leaves no trace.
  if (!left.cardMoves.length) left.entries = left.entries.filter((entry) => !left.moves.includes(entry));
  const isStored = left.store(place);
  left.mayBeStale = true;
  const [remove, isGone] = [() => left.erase(place), () => isStored && !left.isIn(place)];
  if (left.entries.length) work.others.push({ outbox: left, remove, isGone, storage: place });
  Object.assign(table, { outbox: new Outbox(randomId(), snapshot.saved), game: snapshot.saved.game, fromDevice: true });
  table.outbox.mayBeStale = true;
  layOut(snapshot);
  return takeUpWaiting(idOf(snapshot));
}

on("acted", () => {
  noteWaiting();
  setTimeout(noteWaiting, MARK_AFTER_MS + 20);
  setTimeout(sendAll, SEND_AFTER_MS);
});

new BroadcastChannel(DROPS_CHANNEL).addEventListener("message", ({ data: dropped }) => {
  if (otherOutboxes().some((outbox) => outbox.isWithin(dropped))) {
    work.others = work.others.filter((stored) => !stored.outbox.isWithin(dropped));
    outage.noteMoves(false);
    refresh();
  }
  if (!table.outbox.entries.length || !table.outbox.isWithin(dropped)) return;
  abandon({ message: phrase("waiting_dropped"), outcome: "notice" });
  emit("acted");
});

document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("focus", refresh);
addEventListener("online", refresh);
addEventListener("offline", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
