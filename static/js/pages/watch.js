// A replay or a solution. The page lists every turn.

import { phrase, sentences } from "../engine/words.js";
import { flightTime } from "../table/animate.js";
import { all, board, byId, settings } from "../table/board.js";
import { say } from "../table/status.js";
import { pressByKeys, travel, writeAddress } from "../table/stepping.js";

const READING_MS = 750;

const steps = all("li", byId("steps"));
const turns = steps.slice(1).map((item) => item.dataset.codes?.split(" ") ?? []);
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const playButton = byId("play");
const last = steps.length - 1;
let step = slider.valueAsNumber;
let timer = 0;

/** @param {number} wanted @returns {number} How long the cards take to land. */
function show(wanted) {
  const to = Math.max(0, Math.min(last, wanted));
  const flight = travel(turns.slice(0, step).flat(), turns.slice(0, to).flat(), Math.abs(to - step) === 1);
  step = to;
  for (const fact of ["moves", "score"]) byId(fact).textContent = board.dataset[fact] = steps[step].dataset[fact] ?? "";
  slider.valueAsNumber = step;
  document.getElementById("play-on")?.setAttribute("value", String(step));
  say(sentences(phrase("turn_of", { turn: step, last }), steps[step].textContent ?? ""));
  return flight;
}

/** @param {number} wait */
function play(wait) {
  playButton.textContent = playButton.dataset.pause ?? "";
  timer = setTimeout(() => {
    const flight = show(step + 1);
    if (step < last) play(flight + READING_MS);
    else pause();
  }, wait);
  writeAddress({ step, play: 1, go: null, pause: null });
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  playButton.textContent = playButton.dataset.play ?? "";
  writeAddress({ step, play: null, go: null, pause: null });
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
pressByKeys({ " ": "play", ArrowLeft: "back", ArrowRight: "forward" });
document.addEventListener("visibilitychange", () => timer && pause());

if ("playing" in byId("controls").dataset) play(READING_MS + flightTime());
settings.scripts = "started";
