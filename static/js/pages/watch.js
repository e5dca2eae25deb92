// A replay or a solution. The page lists every turn, so stepping needs no rule and no request.

import { cardOf } from "../engine/forecast.js";
import { animated, flightTime } from "../table/animate.js";
import { all, board, byId, moveCards, settings } from "../table/board.js";
import { say } from "../table/status.js";

const READING_MS = 750;
const REWRITE_MS = 1000;

const steps = all("li", byId("steps"));
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const last = steps.length - 1;
let step = slider.valueAsNumber;
let timer = 0;
let rewriting = 0;

/** @param {number} turn */
const movesOf = (turn) => steps[turn].dataset.codes?.split(" ") ?? [];

/** @param {number} wanted @returns {number} How long the cards take to land. */
function show(wanted) {
  const to = Math.max(0, Math.min(last, wanted));
  const single = to === step + 1 ? movesOf(to) : to === step - 1 ? movesOf(step).reverse() : [];
  const order = single.map(cardOf);
  const flight = animated(() => {
    while (step < to) for (const code of movesOf(++step)) moveCards(code, code[3]);
    while (step > to) for (const code of movesOf(step--).reverse()) moveCards(code, code[2]);
  }, order);

  for (const fact of ["moves", "score"]) byId(fact).textContent = board.dataset[fact] = steps[step].dataset[fact] ?? "";
  board.dataset.state = all(".foundation .card", board).length === 52 ? "won" : "playing";
  slider.valueAsNumber = step;
  document.getElementById("play-on")?.setAttribute("value", String(step));
  say(`Turn ${step} of ${last}. ${steps[step].textContent}`);
  return flight;
}

/** The address says where the player is, for a reload or a copied link. */
function writeAddress() {
  const address = new URL(location.href);
  for (const name of ["go", "pause", "play"]) address.searchParams.delete(name);
  address.searchParams.set("step", String(step));
  if (timer) address.searchParams.set("play", "1");
  clearTimeout(rewriting);
  if (address.href === location.href) return;
  // Past so many changes in a few seconds, Safari throws and Chrome ignores them.
  rewriting = setTimeout(writeAddress, REWRITE_MS);
  try {
    history.replaceState(null, "", address);
  } catch {
    // It is tried again.
  }
}

/** @param {number} wait */
function play(wait) {
  byId("play").textContent = "Pause";
  timer = setTimeout(() => {
    const flight = show(step + 1);
    if (step < last) play(flight + READING_MS);
    else pause();
  }, wait);
  writeAddress();
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  byId("play").textContent = "Play";
  writeAddress();
}

/** @param {number} to */
function jump(to) {
  show(to);
  pause();
}

byId("controls").addEventListener("submit", (event) => {
  event.preventDefault();
  const pressed = event.submitter?.id;
  if (pressed !== "play") jump(step + (pressed === "back" ? -1 : 1));
  else if (timer) pause();
  else play(step === last ? show(0) + READING_MS : 0);
});
slider.addEventListener("input", () => jump(slider.valueAsNumber));
document.addEventListener("keydown", (event) => {
  const button = { " ": "play", ArrowLeft: "back", ArrowRight: "forward" }[event.key];
  const taken = event.key === " " ? "button" : "input";
  if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
  if (/** @type {Element} */ (event.target).matches(taken)) return;
  event.preventDefault();
  byId(button).click();
});
document.addEventListener("visibilitychange", () => timer && pause());

if ("playing" in byId("controls").dataset) play(READING_MS + flightTime());
settings.scripts = "started";
