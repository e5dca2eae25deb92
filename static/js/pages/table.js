// Wires the page's forms and buttons to the table. Without this script they post as usual.

import { writtenMove } from "../engine/forecast.js";
import { gameName } from "../engine/sentences.js";
import { phrase } from "../engine/words.js";
import { all, board, byId, emit, on, one, routes, setAttributes, settings } from "../table/board.js";
import { focusBoard } from "../table/cursor.js";
import { openGame } from "../table/opening.js";
import { closeSheet, isPaused, offerPauseAndFocus } from "../table/overlays.js";
import { askServer, requestChange } from "../table/requests.js";
import * as selection from "../table/selection.js";
import { changeSetting, play, table, whenUnblocked } from "../table/state.js";
import { say, sayAlso } from "../table/status.js";
import { followSettings, refreshSettings } from "../web/current-settings.js";
import { goToLocalDate, today } from "../web/local-date.js";
// A module that fails to load stays failed, so none that an outage needs is left until later.
import "../table/installing.js";
import "../table/keyboard.js";
import "../table/leaving.js";
import "../table/win-panel.js";
import "../web/game-fields.js";

/** Each is a route's name, a typed command and an action. */
const LOCAL_ACTIONS = /** @type {const} */ (["undo", "redo", "restart", "finish"]);
const DEALING = ["new", "resume", "afresh"];
const SEARCHING = byId("routes").dataset.searches?.split(" ") ?? [];
const BOARD_INPUTS = ["csrfmiddlewaretoken", "game", "rev", "visit", "held", "landed", "hinted", "unproved"];

const dealField = /** @type {HTMLInputElement} */ (one("[name=deal]", byId("numbered")));

document.addEventListener("submit", (event) => {
  const [form, button] = [/** @type {HTMLFormElement} */ (event.target), event.submitter];
  if (!("queued" in form.dataset)) return;
  event.preventDefault();
  if (isPaused()) return say(phrase("is_paused"), "refused");

  const path = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const data = new FormData(form);
  if (button instanceof HTMLButtonElement && button.name) data.set(button.name, button.value);
  for (const name of BOARD_INPUTS) data.delete(name);
  const fields = Object.fromEntries([...data].map(([name, value]) => [name, String(value)]));
  selection.release();
  // A second press while the first is being dealt asks for nothing more.
  const first = table.blockingRequest;
  const again =
    first?.kind === "deal" && first.path === path && JSON.stringify(first.fields) === JSON.stringify(fields);
  if (form.id === "numbered") return again || whenUnblocked(() => dealTyped(path, fields));
  closeSheet();
  if (form.id === "commands") /** @type {HTMLInputElement} */ (byId("command")).value = "";
  if (form.closest("#games")) focusBoard();
  if (path === routes.welcome) byId("welcome").remove();
  if (!again) whenUnblocked(() => dispatch(path, fields));
});

/** The sheet stays open until the ID is known to be good. @param {string} path @param {Record<string, string>} fields */
async function dealTyped(path, fields) {
  dispatch(path, fields);
  await table.blockingRequest?.done;
  const problem = one(".refused", byId("status"))?.textContent ?? "";
  byId("deal-problem").textContent = problem;
  setAttributes(dealField, { "aria-invalid": Boolean(problem) && "true" });
  if (problem) return dealField.focus();
  closeSheet();
  focusBoard();
}

/** A button or a typed command. @param {string} path @param {Record<string, string>} fields */
function dispatch(path, fields) {
  const typed = "command" in fields;
  const name = typed ? inEnglish(fields.command) : routeName(path);
  const action = LOCAL_ACTIONS.find((each) => each === name);
  const move = typed && writtenMove(table.game, name);
  const kind = !typed && DEALING.includes(name) ? "deal" : name === "hint" || name === "rewind" ? name : "";
  const request = { path, fields, kind, searches: SEARCHING.includes(name) };
  // Any way of writing a move begins with its piles, and no question does.
  const asks = request.searches ? name !== "rewind" : typed && !/^(\d|[a-gkасек][^\p{L}\d]*[\da-hkасек])/u.test(name);
  if (action) play({ do: action });
  else if (move) play(selection.moveAction(move.card, move.to));
  else if (kind === "hint" && board.dataset.hint) playHint(request, board.dataset.hint);
  else if (asks) askServer(request);
  else requestChange(request);
}

/** @param {string} path */
const routeName = (path) => Object.keys(routes).find((name) => routes[name] === path.split("?")[0]) ?? "";

/** A command as the server will read it. @param {string} text */
const tidy = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f¿?]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[.。]+$/, "");

/** @param {string} text */
function inEnglish(text) {
  const own = all("data", byId("typed-words")).find((word) => tidy(word.textContent ?? "") === tidy(text));
  return own?.getAttribute("value") ?? tidy(text);
}

/** A second press. @param {import("../table/state.js").ServerRequest} request @param {string} hint */
function playHint(request, hint) {
  const [hinted, unproved] = ["hinted", "unproved"].map((name) => one(`[name=${name}]`, board)?.getAttribute("value"));
  const [card, to] = hint.split(" ");
  // The solver may know better by now, so the server decides whether an unproved move is made.
  if (hinted && unproved) requestChange({ ...request, fields: { ...request.fields, hinted, unproved } });
  else play(selection.moveAction(card, to));
}

/** No first move needs these, so none waits for them. */
function loadWhatIsNeeded() {
  Promise.allSettled([
    routes.grade && import("../table/grade.js"),
    settings.verdicts === "on" && import("../table/verdict.js"),
    board.dataset.hint && import("../table/hint-arrow.js"),
    "shared" in board.dataset && import("../table/other-devices.js"),
  ]);
}

loadWhatIsNeeded();
on("setting-changed", loadWhatIsNeeded);
on("caught-up", (how) => {
  loadWhatIsNeeded();
  if (how === "reconnected") refreshSettings();
});
followSettings();
offerPauseAndFocus();

on("drawn", () => {
  setAttributes(byId("undo"), { "aria-disabled": String(!("canUndo" in board.dataset)) });
  for (const id of ["redo", "redo-nearby"]) {
    setAttributes(byId(id), { "aria-disabled": String(!("canRedo" in board.dataset)) });
  }
  const title = gameName(table.outbox.saved, true).name;
  if (document.title !== title) document.title = title;
  showDealNumber();
  if (Number(board.dataset.wins)) document.getElementById("welcome")?.remove();
  if ("canUndo" in board.dataset) document.getElementById("left-behind")?.remove();
  pointToTodaysDeal();
  loadWhatIsNeeded();
});

function showDealNumber() {
  const [{ deal = "" }, place] = [board.dataset, byId("deal-number")];
  const [number] = all("b", place);
  setAttributes(place, { hidden: !deal });
  if (number.textContent !== deal) number.textContent = deal;
}

function pointToTodaysDeal() {
  const { day, state } = board.dataset;
  setAttributes(byId("todays-deal"), { hidden: !day || day >= today() || state === "won" });
}

pointToTodaysDeal();
// A phone keeps the page open overnight.
document.addEventListener("visibilitychange", pointToTodaysDeal);

byId("needed").addEventListener("change", ({ target }) => {
  const shown = byId("app").toggleAttribute("data-next-home", /** @type {HTMLInputElement} */ (target).checked);
  closeSheet();
  if (!shown || isPaused()) return byId("status").replaceChildren();
  say(phrase("needed_marked"));
  for (const card of all("[data-needed]", board)) sayAlso(`${card.getAttribute("aria-label")}.`);
});

on("answered", (outcome) => {
  if (outcome === "dealt") dealField.value = "";
  // Where the felt scrolls, a hint may lie out of sight. The card comes last, so it wins.
  for (const marked of [".ghost", ".card[data-hinted]"]) {
    one(marked, board)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
});

byId("copy-link").addEventListener("click", async () => {
  const address = new URL(board.dataset.address ?? "/", location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    closeSheet();
    say(phrase("link_copied"));
  } catch {
    // Browsers lend the clipboard only to secure pages, which one on a home network is not.
    const field = /** @type {HTMLInputElement} */ (one("input", byId("link")));
    byId("link").classList.remove("unscripted");
    field.value = address;
    field.select();
    say(phrase("link_selected"));
  }
});

byId("show-keys").addEventListener("click", () => /** @type {HTMLDialogElement} */ (byId("keys")).showModal());

for (const button of all("[data-switch]", document)) {
  const [name, pressed, released] = button.dataset.switch?.split(" ") ?? [];
  button.addEventListener("click", () => changeSetting(name, settings[name] === pressed ? released : pressed));
  on("setting-changed", () => setAttributes(button, { "aria-pressed": String(settings[name] === pressed) }));
}

byId("one-tap").addEventListener("click", () => {
  selection.release();
  say(phrase(`taps_${settings.taps}`));
});

byId("type-move").addEventListener("click", () => {
  closeSheet();
  if (settings.labels === "shown") byId("command").focus();
  else delete settings.keys;
});

byId("cells-below").addEventListener("click", closeSheet);

byId("large-cards").addEventListener("submit", (event) => {
  event.preventDefault();
  changeSetting("faces", "large");
  focusBoard();
});

/** None is needed before the first gesture, and by the time of a win the network may be gone. */
function loadAhead() {
  Promise.allSettled([import("../table/sound.js"), import("../table/celebrate.js"), import("../table/hint-arrow.js")]);
}

for (const gesture of ["pointerdown", "keydown", "online"]) addEventListener(gesture, loadAhead, { once: true });

if (document.getElementById("day-note")) goToLocalDate((day) => `/daily/${day}/`);

on("start", openGame);

// Last, so that a fault anywhere above leaves the page as the server made it.
settings.scripts = "started";
emit("start");
