// Wires the page's forms and buttons to the queue. Without this script they post as usual.

import { all, board, byId, on, one, settings, tell } from "./board.js";
import { focusBoard } from "./focus.js";
import * as hand from "./hand.js";
import "./keyboard.js";
import { ask, seen, send, settled } from "./queue.js";
import { closeMenu, isPaused } from "./screen.js";
import { add, say } from "./speech.js";

const ANY_BOARD = /^\/(new|resume)\//;
const SENT_BY_QUEUE = ["csrfmiddlewaretoken", "game", "rev", "visit", "held", "hinted", "unproved"];

const cellsField = /** @type {HTMLSelectElement} */ (one("[name=cells]", byId("menu")));
const dealField = /** @type {HTMLInputElement} */ (one("[name=deal]", byId("menu")));
let cells = board.dataset.cells;

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!("queued" in form.dataset)) return;
  event.preventDefault();
  if (isPaused()) return say("The game is paused. Resume it to play.", "refused");

  const path = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const data = new FormData(form);
  if (event.submitter instanceof HTMLButtonElement && event.submitter.name)
    data.set(event.submitter.name, event.submitter.value);
  const fields = [...data].filter(([name]) => !SENT_BY_QUEUE.includes(name));
  const action = { path, values: Object.fromEntries(fields.map(([name, value]) => [name, String(value)])) };
  hand.release();
  closeMenu();
  if (form.id === "commands") /** @type {HTMLInputElement} */ (byId("command")).value = "";
  if (path === "/new/") action.values.cells = cellsField.value;
  if (form.contains(dealField)) focusBoard();
  if (path === "/welcome/") byId("welcome").remove();

  const typed = "command" in action.values ? tidy(action.values.command) : null;
  const { commands = "", paths = "" } = byId("searches").dataset;
  const isHint = typed === "hint" || event.submitter === byId("hint");
  if (isHint && settled() && board.dataset.hint) playHint(action, board.dataset.hint);
  else if ((typed === null ? paths : commands).split(" ").includes(typed ?? path)) ask(action);
  else send({ ...action, anyBoard: ANY_BOARD.test(path) });
});

/** A command as the server will read it: see `questions.tidy`. @param {string} text */
const tidy = (text) => text.normalize("NFKC").toLowerCase().trim().replace(/\.+$/, "");

/** A second press. @param {import("./queue.js").Action} action @param {string} hint */
function playHint(action, hint) {
  const { hinted, unproved } = seen();
  const [card, to] = hint.split(" ");
  // The solver may know better by now, so the server decides whether an unproved move is made.
  if (unproved) send({ ...action, values: { ...action.values, hinted } });
  else hand.place(byId(`c${card}`), to);
}

function loadCoach() {
  if (settings.verdicts === "on" || board.dataset.state === "won") import("./coach.js").catch(() => {});
}

loadCoach();

on("drawn", () => {
  byId("undo").setAttribute("aria-disabled", String(settled() && !("canUndo" in board.dataset)));
  byId("redo").setAttribute("aria-disabled", String(settled() && !("canRedo" in board.dataset)));
  document.title = board.dataset.deal ? `FreeCell deal ${board.dataset.deal}` : "FreeCell custom board";
  if (cells !== board.dataset.cells) cellsField.value = cells = board.dataset.cells ?? "";
  if (!board.dataset.day) document.getElementById("day-note")?.remove();
  loadCoach();
});

byId("needed").addEventListener("change", ({ target }) => {
  const shown = byId("app").toggleAttribute("data-next-home", /** @type {HTMLInputElement} */ (target).checked);
  if (!shown || isPaused()) return byId("status").replaceChildren();
  say("The cards needed home next are marked.");
  for (const card of all("[data-needed]", board)) add(`${card.getAttribute("aria-label")}.`);
});

on("answered", (outcome) => {
  if (outcome === "dealt") dealField.value = "";
  // Where the felt scrolls, a hint may lie out of sight. The card comes last, so it wins.
  for (const marked of [".pile[data-hinted] > :last-child", ".card[data-hinted]"]) {
    one(marked, board)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
});

byId("copy-link").addEventListener("click", async () => {
  const link = new URL(board.dataset.address ?? "/", location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    closeMenu();
    say("Link copied. It shows the same cards to everyone.");
  } catch {
    // Browsers lend the clipboard only to secure pages, which one on a home network is not.
    const field = /** @type {HTMLInputElement} */ (one("input", byId("link")));
    byId("link").classList.remove("unscripted");
    field.value = link;
    field.select();
    say("The link is selected, ready to copy.");
  }
});

byId("type-move").addEventListener("click", () => {
  closeMenu();
  byId("command").focus();
});

byId("show-keys").addEventListener("click", () => /** @type {HTMLDialogElement} */ (byId("keys")).showModal());

byId("mute").addEventListener("click", () => {
  const sound = settings.sound === "on" ? "off" : "on";
  settings.sound = sound;
  byId("mute").setAttribute("aria-pressed", String(sound === "off"));
  tell("hush");
  send({ path: "/settings/", values: { sound }, anyBoard: true });
});

// Nothing may sound before the first gesture, so the synthesiser need not load before it.
for (const gesture of ["pointerdown", "keydown"]) {
  addEventListener(gesture, () => import("./sound.js").catch(() => {}), { once: true });
}

// htmx notes the address for a history cache that is switched off, and nothing else is kept here.
try {
  sessionStorage.removeItem("htmx-current-path-for-history");
} catch {
  // Storage is blocked, so nothing was written.
}

// Last, so that a fault anywhere above leaves the page as the server made it.
settings.scripts = "started";
tell("start");
