// Keeps the table and the server in step: empties the outboxes, catches up with what happened
// elsewhere, and makes the requests that no forecast can stand in for.

import { DROPS_CHANNEL, storedOutboxes } from "../engine/outbox.js";
import { count, gameName, phrase } from "../engine/sentences.js";
import { sleep, WAIT_MS } from "../web/connection.js";
import { askBeforeLosing, goTo, storages } from "../web/tab.js";
import { all, board, byId, connect, emit, on, one, readBoard, readReply, setAttributes, settings } from "./board.js";
import {
  boardInputs,
  isSavedRevision,
  refuse,
  showConfirmed,
  showForecast,
  showSaved,
  table,
  whenUnblocked,
} from "./state.js";
import { repeatAfterLoading, say, sayAlso } from "./status.js";

/**
 * @typedef {ReturnType<typeof readReply>} Reply
 * @typedef {{path: string, fields: Record<string, string>, kind: string, searches: boolean}} ServerRequest
 *   Its kind is "hint", "deal", "rewind" or none.
 */

const MARK_AFTER_MS = 1000;
const THINKING_AFTER_MS = 300;
const AS_SAVED = { message: phrase("as_saved"), outcome: "answered" };
const IN_STEP = { message: phrase("in_step"), outcome: "answered" };

/** @type {Record<string, string>} */
export const routes = JSON.parse(byId("routes").dataset.routes ?? "");
export const connection = connect(routes.board);
const { outbox } = table;

const work = {
  /** The outboxes of other pages. */
  others: storedOutboxes(storages()),
  /** Set while the saved game may have changed unseen, with what to say afterwards. */
  stale: /** @type {{news?: typeof AS_SAVED} | null} */ (null),
  /** Settles once nothing is left to do. */
  done: /** @type {Promise<void> | null} */ (null),
  questions: new Set(),
  /** Whether the player has been told that moves are waiting. */
  warned: false,
  /** Whether moves wait that the browser would not store. */
  unstored: false,
};

askBeforeLosing(() => work.unstored);

/** One request at a time, oldest first, each until it gets through. */
function sendAll() {
  const nextJob = () => (work.others.length ? sendOther : outbox.entries.length ? sendOwn : work.stale && catchUp);
  async function keepOn() {
    for (let job = nextJob(); job; job = nextJob()) {
      const gotThrough = await job().catch(reportError);
      noteWaiting();
      await connection.backOff(Boolean(gotThrough));
      if (!gotThrough) gatherOlder();
    }
  }
  work.done ??= keepOn().finally(() => (work.done = null));
  return work.done;
}

/** Tabs that reconnect together all begin with the oldest outbox, or each might be given its own session. */
function gatherOlder() {
  const known = [outbox, ...work.others.map((stored) => stored.outbox)].map(({ sender }) => sender);
  const older = storedOutboxes(storages()).filter(
    (stored) => !known.includes(stored.outbox.sender) && stored.outbox.time < outbox.time,
  );
  if (outbox.entries.length) work.others.unshift(...older);
}

function noteWaiting() {
  const [{ moves, entries }, [lasting, thisTab]] = [outbox, storages()];
  const stored = outbox.store(settings.saving === "off" ? thisTab : lasting);
  work.unstored = moves.length > 0 && !stored;
  const late = moves.length && Math.abs(Date.now() - moves[0].time) >= MARK_AFTER_MS;
  const mark = late ? phrase("unsaved", { moves: count(moves.length, "move") }) : "";
  if (byId("unsaved").textContent !== mark) byId("unsaved").textContent = mark;
  setAttributes(board, {
    "data-pending": Boolean(entries.length || work.others.length || work.stale?.news || table.blockingRequest),
  });
  setAttributes(byId("preparing"), { hidden: table.blockingRequest?.kind !== "deal" });
}

async function sendOwn() {
  const { answer, moved, done } = await outbox.send(connection, routes.actions);
  const reply = readReply(answer);
  if (!done) return warn(reply);
  const { view, outcome } = reply;
  const saved = view && readBoard(view, outbox.saved.game.turns);
  // Whatever waited behind a refused action counted on it.
  if (outcome === "refused") outbox.entries = [];
  if (!view || !saved) {
    abandon(reply);
  } else if (outcome !== "refused" && outbox.agreesWith(saved)) {
    outbox.rebase(saved);
    updatePage(reply, ":not(#status)");
    if (moved) confirmed(reply, view);
  } else if (!outbox.moves.length) {
    overrule(reply, AS_SAVED);
  }
  if (reply.redirect) goTo(reply.redirect);
  return true;
}

/** The forecast was right, so only what it could not know is said. @param {Reply} reply @param {HTMLElement} view */
function confirmed({ message, outcome, ending }, view) {
  const latest = !outbox.moves.length && outcome === table.said.outcome;
  if (message && (outcome === "notice" || (latest && message !== table.said.message))) say(message, outcome);
  else if (ending && latest && ending !== table.said.ending) sayAlso(ending);
  if (outbox.moves.length) return;
  if (work.warned) (isTroubled() ? say : sayAlso)(phrase("all_saved"));
  work.warned = false;
  showConfirmed(view);
}

/** Drop what waits, and go back to the saved game. @param {typeof AS_SAVED} news */
function abandon(news) {
  outbox.entries = [];
  table.game = outbox.forecast();
  showForecast(news);
  work.stale = { news };
}

/** Once for each outage. The eye has the mark, unless the server gave a reason. @param {Reply} reply */
function warn({ view, message }) {
  if (work.warned || !outbox.moves.length) return false;
  work.warned = true;
  if (message && !view) say(message, "trouble");
  else sayAlso(phrase("line_down"));
  return false;
}

const isTroubled = () => one(".trouble", byId("status"));

async function sendOther() {
  const [{ outbox: other, remove }] = work.others;
  const { answer, moved, done } = await other.send(connection, routes.actions, { aside: "1" });
  const reply = readReply(answer);
  // One that the server trips over must not hold up this page's own. It stays stored.
  if (answer.status === 500) work.others.shift();
  if (!done) return answer.status === 500 || warn(reply);
  const saved = { message: phrase("waiting_saved", { game: gameName(other.saved) }), outcome: "answered" };
  if (reply.outcome === "refused" || (moved && reply.outcome === "notice")) work.stale = { news: reply };
  else if (moved) work.stale = { news: work.stale?.news ?? saved };
  if (other.entries.length) return true;
  remove();
  work.others.shift();
  if (reply.redirect) goTo(reply.redirect);
  return true;
}

/** Another tab, or a request whose answer was lost, may have changed the saved game. */
export function refresh() {
  work.stale ??= {};
  connection.wake();
  sendAll();
}

async function catchUp() {
  const [{ changeCount }, { stale }] = [table, work];
  const reply = readReply(await connection.get(routes.board, boardInputs(), connection.timeout));
  if (!reply.heard) return false;
  const news = stale?.news;
  if (work.stale === stale) work.stale = null;
  if (connection.failures && isTroubled()) say(phrase("connected"));
  if (reply.view && changeCount === table.changeCount && !table.blockingRequest) {
    const saved = readBoard(reply.view);
    const shared = "shared" in reply.view.dataset;
    if (news || !isSavedRevision(saved)) overrule(reply, shared ? IN_STEP : AS_SAVED);
    outbox.rebase(saved);
    setAttributes(board, { "data-autoplay": reply.view.dataset.autoplay, "data-shared": shared });
    emit("caught-up");
  }
  if (news) say(news.message, news.outcome);
  return true;
}

/** The server's board and words overrule the page's. @param {Reply} reply @param {typeof AS_SAVED} [unless] If it has none. */
function overrule(reply, unless) {
  work.warned = false;
  if (!reply.view || !("turns" in reply.view.dataset)) {
    // Undo needs the turns, which an ordinary answer leaves out.
    work.stale = { news: reply.message ? reply : AS_SAVED };
    return refresh();
  }
  if (unless && !reply.message) say(unless.message, unless.outcome);
  showSaved(reply.view, () => updatePage(reply));
  if (reply.outcome === "refused") emit("sound", "refusal");
}

/** Bring the rest of the page into step with an answer's board. @param {Reply} reply */
function updatePage({ fragments, address }, only = "") {
  const parts = all(`[hx-swap-oob]:not(#prompt)${only}`, fragments).map((part) => part.outerHTML);
  if (parts.length) htmx.swap(board, parts.join(""), { swapStyle: "none", settleDelay: 0 }, { contextElement: board });
  if (!address) return;
  // A reload, and "Back to the game" on any page, must find this table.
  history.replaceState(null, "", address);
  const links = /** @type {HTMLAnchorElement[]} */ (all("a[data-way-back]", document));
  for (const each of links) each.search = address === "/" ? "" : String(new URLSearchParams({ back: address }));
}

/** Have the server change the game. Later actions wait for it, but not for a connection that has hung. @param {ServerRequest} request */
export function requestChange(request) {
  whenUnblocked(() => {
    table.changeCount += 1;
    const done = Promise.race([askServer(request), sleep(WAIT_MS)]).finally(() => {
      table.blockingRequest = null;
      noteWaiting();
      emit("drawn");
    });
    table.blockingRequest = { ...request, done };
    noteWaiting();
  });
}

/** No move waits for the answer, which is dropped if the player has moved on. @param {ServerRequest} request */
export async function askServer(request) {
  const { changeCount } = table;
  const [question, wanted] = [JSON.stringify([changeCount, request]), () => changeCount === table.changeCount];
  if (work.questions.has(question)) return;
  work.questions.add(question);
  const patience = request.searches ? THINKING_AFTER_MS : WAIT_MS;
  const thinking = setTimeout(() => wanted() && say(phrase("thinking")), patience);
  await run(request, wanted);
  clearTimeout(thinking);
  work.questions.delete(question);
}

/** Whether all that waits could be saved within so long. @param {number} patience */
export const saveAll = (patience) => connection.holdsUntil(sendAll(), patience);

/** The moves before it go first. @param {ServerRequest} request @param {() => boolean} wanted */
async function run({ path, fields, kind }, wanted) {
  const inStep = await saveAll(WAIT_MS);
  if (!wanted()) return;
  const reply = inStep ? readReply(await connection.post(path, { ...boardInputs(), recall: "1", ...fields })) : null;
  if (!wanted()) refresh();
  else if (reply?.redirect) goTo(reply.redirect);
  else if (reply?.view) overrule(reply);
  else if (reply?.heard) refuse(reply.message);
  else {
    const reason = kind === "hint" || kind === "deal" ? `${kind}_needs_server` : "needs_server";
    say(reply?.message || phrase(reason), "trouble");
    refresh();
  }
}

// Whatever earlier pages left unsent in this game goes back on the table.
on("start", () => {
  for (const { name, value } of work.others.flatMap((stored) => stored.outbox.settings)) settings[name] = value;
  emit("setting-changed");
  const played = work.others.filter((stored) => stored.outbox.moves.length).reverse();
  const here = played.find((stored) => stored.outbox.isFor(boardInputs().game));
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const dealtUnasked = boardInputs().visit && arrival?.redirectCount && !Number(board.dataset.deal);
  if (here) {
    work.others.splice(work.others.indexOf(here), 1);
    outbox.takeOver(here.outbox);
    here.remove();
    table.game = outbox.forecast();
    work.warned = true;
    showForecast({ outcome: "answered", message: phrase("waiting_shown") });
    repeatAfterLoading();
  } else if (dealtUnasked && played[0]?.outbox.saved.seen.visit) {
    // The server knew of no game, so it dealt one. The player has one, though, at this link.
    return goTo(played[0].outbox.saved.seen.game, "replace");
  }
  // The page before went on saving until this one arrived, which may have been made earlier.
  if (arrival?.type === "reload") work.stale ??= {};
  emit("acted");
});

on("acted", () => {
  noteWaiting();
  setTimeout(noteWaiting, MARK_AFTER_MS + 20);
  // Not at once, so that the card's first frame comes first.
  setTimeout(sendAll);
});

new BroadcastChannel(DROPS_CHANNEL).addEventListener("message", ({ data: dropped }) => {
  work.others = work.others.filter((stored) => !stored.outbox.isWithin(dropped));
  if (!outbox.entries.length || !outbox.isWithin(dropped)) return;
  abandon({ message: phrase("waiting_dropped"), outcome: "notice" });
  emit("acted");
});

document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("focus", refresh);
addEventListener("online", refresh);
addEventListener("offline", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
