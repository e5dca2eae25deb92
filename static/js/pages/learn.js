// A lesson, a puzzle or a try. Moves show at once, as at the table, but nothing is stored: each request
// carries them all, and the server's board takes back any that it did not accept.

import { writtenMove } from "../engine/forecast.js";
import { phrase } from "../engine/words.js";
import { all, board, byId, connect, emit, on, one, readReply, setAttributes, settings } from "../table/board.js";
import * as selection from "../table/selection.js";
import { play, refuse, showSaved, table } from "../table/state.js";
import { repeat, say, sayAlso } from "../table/status.js";
import { sleep } from "../web/connection.js";
import { goTo } from "../web/tab.js";
import "../table/hint-arrow.js";
import "../table/keyboard.js";

/** Long enough to see where a card went, before it is taken back. */
const LINGER_MS = 450;
/** Between the moves of an attempt that is being watched. */
const WATCH_MS = 1600;

const connection = connect(byId("app").dataset.tokenPath ?? "");
let watching = 0;

/** This page's address, with the moves on show. */
function address() {
  const [url, played] = [new URL(location.href), table.game.turns.slice(0, table.game.cursor).replaceAll(" ", "")];
  if (played) url.searchParams.set("played", played);
  else url.searchParams.delete("played");
  return url.pathname + url.search;
}

/** The board's hidden inputs, as its form would send them. A hint lapses with the next move. */
function hiddenInputs() {
  const inputs = /** @type {HTMLInputElement[]} */ (all("#seen input", board));
  const current = inputs.filter(({ name }) => name !== "hinted" || "hint" in board.dataset);
  return Object.fromEntries(current.map(({ name, value }) => [name, value]));
}

/**
 * A move that is on show must be judged, so it is sent until it is answered or overtaken.
 * @param {Record<string, string>} fields @param {() => boolean} isOnShow
 */
async function answerTo(fields, isOnShow) {
  const path = address();
  for (let isFirst = true; ; isFirst = false) {
    const answer = await connection.post(path, fields, isOnShow() ? connection.timeout : undefined);
    const isLost = isOnShow() && !answer.status;
    // For each move, as its own words have just taken the place of this warning.
    if (isLost && isFirst) say(phrase("needs_server"), "trouble");
    await connection.backOff(!isLost);
    if (!isLost || !isOnShow()) return readReply(answer);
  }
}

/** @param {Record<string, string>} fields What was pressed or typed. A move needs none. */
async function askServer(fields = {}) {
  const [{ changeCount }, forecast] = [table, table.outbox.moves.length > 0];
  const lingered = sleep(LINGER_MS);
  clearTimeout(watching);
  setAttributes(board, { "data-pending": true });
  const reply = await answerTo({ ...hiddenInputs(), ...fields }, () => forecast && changeCount === table.changeCount);
  if (forecast && reply.view && reply.outcome === "refused") await lingered;
  if (changeCount !== table.changeCount) return;
  setAttributes(board, { "data-pending": false });
  if (reply.redirect) goTo(reply.redirect);
  else if (reply.view) show(reply, reply.view, forecast);
  else if (reply.heard) refuse(reply.message);
  else say(phrase("needs_server"), "trouble");
  if (reply.view && fields.do === "watch" && document.getElementById("watch"))
    watching = setTimeout(askServer, WATCH_MS, fields);
}

/** Of two changes that come close together, a screen reader may drop the first. @param {string} words */
async function sayAfterTheMove(words) {
  const move = byId("status").firstElementChild;
  await sleep(LINGER_MS);
  if (move?.isConnected) sayAlso(words);
}

/** On a short screen the words have to scroll. @param {string} part */
const bringIntoView = (part) => one(part, byId("dock"))?.scrollIntoView({ block: "nearest" });

/** @param {ReturnType<typeof readReply>} reply @param {HTMLElement} view @param {boolean} forecast */
function show({ fragments, message, outcome }, view, forecast) {
  const wasDone = Boolean(document.getElementById("onward"));
  const pressed = document.activeElement?.closest("#prompt button")?.id;
  table.outbox.entries = [];
  // The move has been said, and sounded, already, unless a warning has taken its place.
  const confirms = forecast && outcome === "moved" && !one(".trouble", byId("status"));
  if (confirms) delete view.dataset.outcome;
  showSaved(view, () => {
    if (!confirms) byId("status").replaceChildren(...(one("#status", fragments)?.children ?? []));
    // At the end the way on takes the focus, and says as much.
    else if (!one("#onward", fragments)) sayAfterTheMove(message);
  });
  if (outcome === "refused") emit("sound", "refusal");
  history.replaceState(null, "", address());
  if (outcome === "hint") bringIntoView("#status");
  else if (outcome !== "refused") bringIntoView("#prompt > :last-child");
  if (pressed) (document.getElementById(pressed) ?? document.getElementById("retry") ?? byId("hint")).focus();
  if (!wasDone) document.getElementById("onward")?.focus();
}

document.addEventListener("submit", (event) => {
  const [form, button] = [/** @type {HTMLFormElement} */ (event.target), event.submitter];
  if (!("queued" in form.dataset)) return;
  event.preventDefault();
  selection.release();
  const field = /** @type {HTMLInputElement} */ (byId("command"));
  // Forecast like any other, or one typed before the last had been answered would be lost.
  const move = form.id === "commands" && writtenMove(table.game, field.value.trim().toLowerCase());
  if (move) play(selection.moveAction(move.card, move.to));
  else askServer(form.id === "commands" ? { command: field.value } : { do: button?.getAttribute("value") ?? "" });
  field.value = "";
});

// The question mark presses it. A try has no task to repeat.
document.getElementById("show-keys")?.addEventListener("click", () => {
  say(byId("task").textContent?.trim() ?? "");
  repeat();
});

on("sound", (name) => name === "refusal" && bringIntoView("#status"));
on("acted", () => askServer());
on("drawn", () => setAttributes(byId("undo"), { "aria-disabled": String(!("canUndo" in board.dataset)) }));
addEventListener("online", () => connection.wake());

for (const gesture of ["pointerdown", "keydown"]) {
  addEventListener(gesture, () => import("../table/sound.js").catch(() => {}), { once: true });
}

settings.scripts = "started";
emit("start");
