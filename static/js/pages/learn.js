// A lesson, a puzzle or a try. Moves show at once, as at the table, but nothing is stored: each request
// carries them all, and the server's board takes back any that it did not accept.

import { writtenMove } from "../engine/forecast.js";
import { all, board, byId, felt, on, one, set, settings, tell } from "../table/board.js";
import * as hand from "../table/selection.js";
import "../table/hint-arrow.js";
import "../table/keyboard.js";
import { forgetHistory, Link, through, unpack } from "../web/connection.js";
import { goTo } from "../engine/outbox.js";
import { add, phrase, repeat, say } from "../engine/sentences.js";
import { play, refuse, showSaved, table } from "../table/state.js";

/** Long enough to see where a card went, before it is taken back. */
const LINGER_MS = 450;

const token = one("[name=csrfmiddlewaretoken]", felt)?.getAttribute("value") ?? "";
const link = new Link(through(htmx), token, byId("app").dataset.tokenPath ?? "");

/** This page's address, with the moves on show. */
function address() {
  const [url, played] = [new URL(location.href), table.game.turns.slice(0, table.game.cursor).replaceAll(" ", "")];
  if (played) url.searchParams.set("played", played);
  else url.searchParams.delete("played");
  return url.pathname + url.search;
}

/** The board's hidden inputs, as its form would send them. A hint lapses with the next move. */
function carried() {
  const inputs = /** @type {HTMLInputElement[]} */ (all("#seen input", board));
  const current = inputs.filter(({ name }) => name !== "hinted" || "hint" in board.dataset);
  return Object.fromEntries(current.map(({ name, value }) => [name, value]));
}

/** @param {Record<string, string>} fields What was pressed or typed. A move needs none. */
async function consult(fields = {}) {
  const [{ era }, forecast] = [table, table.outbox.moves.length > 0];
  const lingered = new Promise((resolve) => setTimeout(resolve, LINGER_MS));
  set(board, { "data-pending": true });
  const reply = unpack(await link.post(address(), { ...carried(), ...fields }));
  if (forecast && reply.view && reply.outcome === "refused") await lingered;
  if (era !== table.era) return;
  set(board, { "data-pending": false });
  if (reply.redirect) goTo(reply.redirect);
  else if (reply.view) show(reply, reply.view, forecast);
  else if (reply.heard) refuse(reply.message);
  else say(phrase("needs_server"), "trouble");
}

/** @param {ReturnType<typeof unpack>} reply @param {HTMLElement} view @param {boolean} forecast */
function show({ asides, message, outcome }, view, forecast) {
  const wasDone = Boolean(document.getElementById("onward"));
  table.outbox.entries = [];
  // The move has been said, and sounded, already.
  const confirms = forecast && outcome === "moved";
  if (confirms) delete view.dataset.outcome;
  showSaved(view, () => {
    if (!confirms) byId("status").replaceChildren(...(one("#status", asides)?.children ?? []));
    // At the end the way on takes the focus, and says as much.
    else if (!one("#onward", asides)) add(message);
  });
  if (outcome === "refused") tell("cue", "refusal");
  history.replaceState(null, "", address());
  if (outcome === "refused" || outcome === "hint") byId("status").scrollIntoView({ block: "nearest" });
  if (!wasDone) document.getElementById("onward")?.focus();
}

document.addEventListener("submit", (event) => {
  const [form, button] = [/** @type {HTMLFormElement} */ (event.target), event.submitter];
  if (!("queued" in form.dataset)) return;
  event.preventDefault();
  hand.release();
  const field = /** @type {HTMLInputElement} */ (byId("command"));
  // Forecast like any other, or one typed before the last had been answered would be lost.
  const move = form.id === "commands" && writtenMove(table.game.piles, field.value.trim().toLowerCase());
  if (move) play(hand.carry(move.card, move.to));
  else consult(form.id === "commands" ? { command: field.value } : { do: button?.getAttribute("value") ?? "" });
  field.value = "";
});

// The question mark presses it. A try has no task to repeat.
document.getElementById("show-keys")?.addEventListener("click", () => {
  say(byId("task").textContent?.trim() ?? "");
  repeat();
});

on("acted", () => consult());
on("drawn", () => set(byId("undo"), { "aria-disabled": String(!("canUndo" in board.dataset)) }));
addEventListener("online", () => table.outbox.moves.length && consult());

for (const gesture of ["pointerdown", "keydown"]) {
  addEventListener(gesture, () => import("../table/sound.js").catch(() => {}), { once: true });
}

forgetHistory();
settings.scripts = "started";
tell("start");
