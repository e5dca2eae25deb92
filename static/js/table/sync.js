// Keeps the table and the server in step: empties the outboxes, catches up with what happened
// elsewhere, and runs the errands that no forecast can stand in for.

import { Link, through, unpack, WAIT_MS } from "../web/connection.js";
import { askBeforeLosing, DROPS, goTo, leftIn, storages } from "../engine/outbox.js";
import { add, count, gameName, phrase, repeatAfterLoading, say } from "../engine/sentences.js";
import { all, board, byId, felt, on, one, read, set, settings, tell } from "./board.js";
import { inTurn, isSeen, refuse, seen, showConfirmed, showForecast, showSaved, table } from "./state.js";

/**
 * @typedef {ReturnType<typeof unpack>} Reply
 * @typedef {{path: string, fields: Record<string, string>, kind: string, searches: boolean}} Errand
 *   Its kind is "hint", "deal", "rewind" or none.
 */

const MARK_AFTER_MS = 1000;
const THINKING_AFTER_MS = 300;
const AS_SAVED = { message: phrase("as_saved"), outcome: "answered" };
const IN_STEP = { message: phrase("in_step"), outcome: "answered" };

/** @type {Record<string, string>} */
export const routes = JSON.parse(byId("routes").dataset.routes ?? "");
const token = one("[name=csrfmiddlewaretoken]", felt)?.getAttribute("value") ?? "";
export const link = new Link(through(htmx), token, routes.board);
const { outbox } = table;

const work = {
  /** The outboxes of other pages. */
  left: leftIn(storages()),
  /** Set while the saved game may have changed unseen, with what to say afterwards. */
  doubt: /** @type {{news?: typeof AS_SAVED} | null} */ (null),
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
  const nextJob = () => (work.left.length ? sendLeft : outbox.entries.length ? sendOwn : work.doubt && catchUp);
  async function keepOn() {
    for (let job = nextJob(); job; job = nextJob()) {
      const gotThrough = await job().catch(reportError);
      noteWaiting();
      await link.pace(Boolean(gotThrough));
      if (!gotThrough) gatherOlder();
    }
  }
  work.done ??= keepOn().finally(() => (work.done = null));
  return work.done;
}

/** Tabs that reconnect together all begin with the oldest outbox, or each might be given its own session. */
function gatherOlder() {
  const known = [outbox, ...work.left.map((left) => left.outbox)].map(({ sender }) => sender);
  const older = leftIn(storages()).filter(
    (left) => !known.includes(left.outbox.sender) && left.outbox.time < outbox.time,
  );
  if (outbox.entries.length) work.left.unshift(...older);
}

function noteWaiting() {
  const [{ moves, entries }, [lasting, thisTab]] = [outbox, storages()];
  const stored = outbox.store(settings.saving === "off" ? thisTab : lasting);
  work.unstored = moves.length > 0 && !stored;
  const late = moves.length && Math.abs(Date.now() - moves[0].time) >= MARK_AFTER_MS;
  const mark = late ? phrase("unsaved", { moves: count(moves.length, "move") }) : "";
  if (byId("unsaved").textContent !== mark) byId("unsaved").textContent = mark;
  set(board, { "data-pending": Boolean(entries.length || work.left.length || work.doubt?.news || table.errand) });
  set(byId("preparing"), { hidden: table.errand?.kind !== "deal" });
}

async function sendOwn() {
  const { answer, moved, done } = await outbox.send(link, routes.actions);
  const reply = unpack(answer);
  if (!done) return warn(reply);
  const { view, outcome } = reply;
  const saved = view && read(view, outbox.saved.game.turns);
  // Whatever waited behind a refused action counted on it.
  if (outcome === "refused") outbox.entries = [];
  if (!view || !saved) {
    abandon(reply);
  } else if (outcome !== "refused" && outbox.agreesWith(saved)) {
    outbox.rebase(saved);
    follow(reply, ":not(#status)");
    if (moved) confirmed(reply, view);
  } else if (!outbox.moves.length) {
    take(reply, AS_SAVED);
  }
  if (reply.redirect) goTo(reply.redirect);
  return true;
}

/** The forecast was right, so only what it could not know is said. @param {Reply} reply @param {HTMLElement} view */
function confirmed({ message, outcome, ending }, view) {
  const latest = !outbox.moves.length && outcome === table.said.outcome;
  if (message && (outcome === "notice" || (latest && message !== table.said.message))) say(message, outcome);
  else if (ending && latest && ending !== table.said.ending) add(ending);
  if (outbox.moves.length) return;
  if (work.warned) (isTroubled() ? say : add)(phrase("all_saved"));
  work.warned = false;
  showConfirmed(view);
}

/** Drop what waits, and go back to the saved game. @param {typeof AS_SAVED} news */
function abandon(news) {
  outbox.entries = [];
  table.game = outbox.forecast();
  showForecast(news);
  work.doubt = { news };
}

/** Once for each outage. The eye has the mark, unless the server gave a reason. @param {Reply} reply */
function warn({ view, message }) {
  if (work.warned || !outbox.moves.length) return false;
  work.warned = true;
  if (message && !view) say(message, "trouble");
  else add(phrase("line_down"));
  return false;
}

const isTroubled = () => one(".trouble", byId("status"));

async function sendLeft() {
  const [{ outbox: other, remove }] = work.left;
  const { answer, moved, done } = await other.send(link, routes.actions, { aside: "1" });
  const reply = unpack(answer);
  // One that the server trips over must not hold up this page's own. It stays stored.
  if (answer.status === 500) work.left.shift();
  if (!done) return answer.status === 500 || warn(reply);
  const saved = { message: phrase("waiting_saved", { game: gameName(other.saved.deal) }), outcome: "answered" };
  if (reply.outcome === "refused" || (moved && reply.outcome === "notice")) work.doubt = { news: reply };
  else if (moved) work.doubt = { news: work.doubt?.news ?? saved };
  if (other.entries.length) return true;
  remove();
  work.left.shift();
  if (reply.redirect) goTo(reply.redirect);
  return true;
}

/** Another tab, or a request whose answer was lost, may have changed the saved game. */
export function refresh() {
  work.doubt ??= {};
  link.wake();
  sendAll();
}

async function catchUp() {
  const [{ era }, { doubt }] = [table, work];
  const reply = unpack(await link.get(routes.board, seen(), link.timeout));
  if (!reply.heard) return false;
  const news = doubt?.news;
  if (work.doubt === doubt) work.doubt = null;
  if (link.failures && isTroubled()) say(phrase("connected"));
  if (reply.view && era === table.era && !table.errand) {
    const saved = read(reply.view);
    const shared = "shared" in reply.view.dataset;
    if (news || !isSeen(saved)) take(reply, shared ? IN_STEP : AS_SAVED);
    outbox.rebase(saved);
    set(board, { "data-autoplay": reply.view.dataset.autoplay, "data-shared": shared });
    tell("caught-up");
  }
  if (news) say(news.message, news.outcome);
  return true;
}

/** The server's board and words overrule the page's. @param {Reply} reply @param {typeof AS_SAVED} [unless] If it has none. */
function take(reply, unless) {
  work.warned = false;
  if (!reply.view || !("turns" in reply.view.dataset)) {
    // Undo needs the turns, which an ordinary answer leaves out.
    work.doubt = { news: reply.message ? reply : AS_SAVED };
    return refresh();
  }
  if (unless && !reply.message) say(unless.message, unless.outcome);
  showSaved(reply.view, () => follow(reply));
  if (reply.outcome === "refused") tell("cue", "refusal");
}

/** Bring the rest of the page into step with an answer's board. @param {Reply} reply */
function follow({ asides, address }, only = "") {
  const parts = all(`[hx-swap-oob]:not(#prompt)${only}`, asides).map((part) => part.outerHTML);
  if (parts.length) htmx.swap(board, parts.join(""), { swapStyle: "none", settleDelay: 0 }, { contextElement: felt });
  if (!address) return;
  // A reload, and "Back to the game" on any page, must find this table.
  history.replaceState(null, "", address);
  const links = /** @type {HTMLAnchorElement[]} */ (all("a[data-way-back]", document));
  for (const each of links) each.search = address === "/" ? "" : String(new URLSearchParams({ back: address }));
}

/** Have the server change the game. Later actions wait for it, but not for a line that has hung. @param {Errand} errand */
export function send(errand) {
  inTurn(() => {
    table.era += 1;
    const done = Promise.race([ask(errand), new Promise((resolve) => setTimeout(resolve, WAIT_MS))]).finally(() => {
      table.errand = null;
      noteWaiting();
      tell("drawn");
    });
    table.errand = { kind: errand.kind, done };
    noteWaiting();
  });
}

/** No move waits for the answer, which is dropped if the player has moved on. @param {Errand} errand */
export async function ask(errand) {
  const { era } = table;
  const [question, wanted] = [JSON.stringify([era, errand]), () => era === table.era];
  if (work.questions.has(question)) return;
  work.questions.add(question);
  const thinking = setTimeout(() => wanted() && say(phrase("thinking")), errand.searches ? THINKING_AFTER_MS : WAIT_MS);
  await run(errand, wanted);
  clearTimeout(thinking);
  work.questions.delete(question);
}

/** Whether all that waits could be saved within so long. @param {number} patience */
export const saveAll = (patience) => link.outlasts(sendAll(), patience);

/** The moves before it go first. @param {Errand} errand @param {() => boolean} wanted */
async function run({ path, fields, kind }, wanted) {
  const inStep = await saveAll(WAIT_MS);
  if (!wanted()) return;
  const reply = inStep ? unpack(await link.post(path, { ...seen(), recall: "1", ...fields })) : null;
  if (!wanted()) refresh();
  else if (reply?.redirect) goTo(reply.redirect);
  else if (reply?.view) take(reply);
  else if (reply?.heard) refuse(reply.message);
  else {
    say(
      reply?.message || phrase(kind === "hint" || kind === "deal" ? `${kind}_needs_server` : "needs_server"),
      "trouble",
    );
    refresh();
  }
}

// Whatever earlier pages left unsent in this game goes back on the table.
on("start", () => {
  for (const { name, value } of work.left.flatMap((left) => left.outbox.settings)) settings[name] = value;
  tell("chosen");
  const played = work.left.filter((left) => left.outbox.moves.length).reverse();
  const here = played.find((left) => left.outbox.isFor(seen().game));
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (here) {
    work.left.splice(work.left.indexOf(here), 1);
    outbox.takeOver(here.outbox);
    here.remove();
    table.game = outbox.forecast();
    work.warned = true;
    showForecast({ outcome: "answered", message: phrase("waiting_shown") });
    repeatAfterLoading();
  } else if (
    played[0]?.outbox.saved.seen.visit &&
    seen().visit &&
    arrival?.redirectCount &&
    !Number(board.dataset.deal)
  ) {
    // The server knew of no game, so it dealt one. The player has one, though, at this link.
    return goTo(played[0].outbox.saved.seen.game, "replace");
  }
  // The page before went on saving until this one arrived, which may have been made earlier.
  if (arrival?.type === "reload") work.doubt ??= {};
  tell("acted");
});

on("acted", () => {
  noteWaiting();
  setTimeout(noteWaiting, MARK_AFTER_MS + 20);
  // Not at once, so that the card's first frame comes first.
  setTimeout(sendAll);
});

new BroadcastChannel(DROPS).addEventListener("message", ({ data: dropped }) => {
  work.left = work.left.filter((left) => !left.outbox.isWithin(dropped));
  if (!outbox.entries.length || !outbox.isWithin(dropped)) return;
  abandon({ message: phrase("waiting_dropped"), outcome: "notice" });
  tell("acted");
});

document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("focus", refresh);
addEventListener("online", refresh);
addEventListener("offline", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
