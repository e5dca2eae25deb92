// The review. Its frames hold every move and sentence.

import { clearArrows, drawArrow } from "../table/arrow.js";
import { all, board, byId, cardAndPile, felt, one, setAttributes, settings } from "../table/board.js";
import { pressByKeys, travel, writeAddress } from "../table/stepping.js";
import { fillIn } from "../web/fragments.js";
import { isPlainClick } from "../web/tab.js";

const READING_MS = 1000;
/** A drag along the chart passes more turns than a browser would put in the address. */
const REWRITE_MS = 300;

/** @typedef {{move_words?: string, title?: string, kind?: string, verdict?: string, wasted?: number}} Row */
/** @typedef {Row & {heading: string, codes?: string, played?: string, better?: string, line?: number}} Frame */
/** @typedef {{step: number, ahead: number | null}} Place After so many turns, and so many more of a better line. */

const page = byId("review");
const slider = /** @type {HTMLInputElement} */ (byId("slider"));

let frames = readFrames();
/** @type {Place} */
let place = { step: slider.valueAsNumber, ahead: page.dataset.ahead ? Number(page.dataset.ahead) : null };
let made = movesTo(place);
let timer = 0;
let rewriting = 0;

/** Each field comes as a list of places in `values`. @returns {{game: Frame[], lines: Frame[][]}} */
function readFrames() {
  const { game, lines, values } = JSON.parse(byId("summary").dataset.frames ?? "");
  /** @param {Record<string, number[]>} fields */
  const unpack = (fields) =>
    fields.heading.map((_, at) => {
      const given = Object.entries(fields).map(([name, places]) => [name, values[places[at]]]);
      return Object.fromEntries(given.filter(([, value]) => value !== "" && value !== null));
    });
  return { game: unpack(game), lines: lines.map(unpack) };
}

/** A long game's page comes with only the turns near its step. The rest are made like those. */
function listEveryTurn() {
  const [list, turns] = [/** @type {HTMLElement} */ (one("#turns ol", page)), frames.game.slice(0, -1)];
  if (list.children.length === turns.length) return;
  const model = list.children[0];
  const rows = turns.map(({ move_words, title, kind, verdict, wasted }, step) => {
    const row = /** @type {Element} */ (model.cloneNode(true));
    const link = row.children[0];
    const href = link.getAttribute("href")?.replace(/\d+/, String(step));
    setAttributes(link, { id: `turn-${step + 1}`, href, "data-step": step });
    setAttributes(link, { "data-kind": kind, "data-verdict": verdict, "data-wasted": wasted });
    for (const [at, words] of [step + 1, move_words, title].entries())
      link.children[at].textContent = String(words ?? "");
    return row;
  });
  list.replaceChildren(...rows);
}

/** @param {number} step */
function lineAt(step) {
  return frames.lines[frames.game[step].line ?? -1] ?? [];
}

/** @param {Place} at */
const frameAt = ({ step, ahead }) => (ahead === null ? frames.game[step] : lineAt(step)[ahead]);

/** @param {Place} at */
function movesTo({ step, ahead }) {
  const passed = [...frames.game.slice(0, step), ...lineAt(step).slice(0, ahead ?? 0)];
  return passed.flatMap((frame) => frame.codes?.split(" ") ?? []);
}

/** A better line is left by stepping back from its start. @param {1 | -1} way @returns {Place} */
function beside(way) {
  const { step, ahead } = place;
  if (ahead === null) return { step: Math.max(0, Math.min(frames.game.length - 1, step + way)), ahead };
  return { step, ahead: ahead + way < 0 ? null : Math.min(lineAt(step).length - 1, ahead + way) };
}

/** @param {Place} to @param {string} news Spoken first. @returns {number} How long the cards take to land. */
function show(to, news = "") {
  const wanted = movesTo(to);
  const near = Math.abs(to.step + (to.ahead ?? 0) - place.step - (place.ahead ?? 0)) === 1;
  const flight = travel(made, wanted, near);
  [place, made] = [to, wanted];
  setAttributes(board, { "data-moves": made.length });
  caption({ ...frameAt(to), news });
  markMoves();
  markControls();
  return flight;
}

/** All at once: a screen reader takes separate changes in an order of its own. @param {object} words */
function caption(words) {
  const next = /** @type {HTMLElement} */ (byId("caption").cloneNode(true));
  for (const part of all("[data-part]", next)) part.textContent = Reflect.get(words, part.dataset.part ?? "") ?? "";
  if (next.textContent !== byId("caption").textContent) byId("caption").replaceWith(next);
}

function markMoves() {
  clearArrows();
  for (const kind of /** @type {const} */ (["played", "better"])) {
    for (const marked of all(`[data-${kind}]`, board)) delete marked.dataset[kind];
    const code = frameAt(place)[kind];
    if (!code) continue;
    const [card, pile] = cardAndPile(code, code[3]);
    card.dataset[kind] = pile.dataset[kind] = "";
    drawArrow(card, pile, kind);
  }
}

function markControls() {
  const { step, ahead } = place;
  const focused = document.activeElement;
  slider.valueAsNumber = step;
  setAttributes(slider, { "aria-valuetext": frames.game[step].heading });
  const x = `${(100 * step) / Math.max(1, frames.game.length - 1)}%`;
  setAttributes(byId("cursor"), { x1: x, x2: x });
  setAttributes(byId("try"), { value: step, hidden: frameAt(place).kind === "won" });
  setAttributes(byId("try-ahead"), { value: ahead ?? "" });
  byId("watch").hidden = ahead !== null || !lineAt(step).length;
  byId("leave").hidden = ahead === null;
  if (focused instanceof HTMLElement && focused.hidden) (one(".primary:not([hidden])", page) ?? byId("next")).focus();

  for (const link of all("[aria-current]", page)) link.removeAttribute("aria-current");
  for (const link of all(`[data-step="${step}"]`, page)) setAttributes(link, { "aria-current": "step" });
  // Only the list may scroll: on a phone, scrollIntoView would carry the board away.
  const [list, row] = [byId("turns"), one("#turns [aria-current]", page)];
  const inSight =
    row && row.offsetTop >= list.scrollTop && row.offsetTop + row.offsetHeight <= list.scrollTop + list.clientHeight;
  if (row && !inSight) list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
}

/** @param {Place} to */
function choose(to) {
  page.dataset.chosen = "";
  byId("status").removeAttribute("aria-live");
  const flight = show(to);
  clearTimeout(rewriting);
  rewriting = setTimeout(() => writeAddress({ ...place, go: null, work: null }), REWRITE_MS);
  return flight;
}

/** A game stops at each turn that has a better line. @param {number} wait */
function play(wait) {
  setAttributes(byId("play"), { "aria-pressed": "true" });
  timer = setTimeout(() => {
    const flight = choose(beside(1));
    const frame = frameAt(place);
    if (frame.codes && frame.line === undefined) play(flight + READING_MS);
    else pause();
  }, wait);
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  setAttributes(byId("play"), { "aria-pressed": "false" });
}

/** @param {Place} to */
function jump(to) {
  pause();
  return choose(to);
}

/** @param {MouseEvent} event */
function scrub(event) {
  const [box, last] = [byId("chart").getBoundingClientRect(), frames.game.length - 1];
  const step = Math.max(0, Math.min(last, Math.round((last * (event.clientX - box.x)) / box.width)));
  if (event.target !== slider && step !== place.step) jump({ step, ahead: null });
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  previous: () => jump(beside(-1)),
  next: () => jump(beside(1)),
  leave: () => jump({ step: place.step, ahead: null }),
  watch: () => play(jump({ step: place.step, ahead: 0 }) + READING_MS),
  play() {
    if (timer) return pause();
    const start = place.ahead === null ? { step: 0, ahead: null } : { step: place.step, ahead: 0 };
    play(frameAt(place).codes ? 0 : jump(start) + READING_MS);
  },
};

/** @param {Element[]} news */
function takeIn(news) {
  const [focused, scrolled] = [document.activeElement?.id, byId("turns").scrollTop];
  for (const part of news) byId(part.id).replaceWith(part);
  frames = readFrames();
  listEveryTurn();
  byId("turns").scrollTop = scrolled;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  const { done, opening } = byId("summary").dataset;
  const summary = ["headline", "overview"].map((id) => byId(id).textContent).join(" ");
  const step = "chosen" in page.dataset ? place.step : Number(opening);
  // Until it is done, a caption that nobody chose is a guess, and is not spoken.
  setAttributes(byId("status"), { "aria-live": done === undefined && !("chosen" in page.dataset) && "off" });
  show({ step, ahead: lineAt(step).length ? place.ahead : null }, done === undefined ? "" : summary);
}

byId("controls").addEventListener("submit", (event) => {
  event.preventDefault();
  BUTTONS[event.submitter?.id ?? ""]?.();
});
slider.addEventListener("input", () => jump({ step: slider.valueAsNumber, ahead: null }));
byId("plot").addEventListener("click", scrub);
byId("plot").addEventListener("pointermove", (event) => event.buttons && scrub(event));
page.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("[data-step]");
  if (!link || !isPlainClick(event)) return;
  event.preventDefault();
  byId("stage").scrollIntoView({ block: "nearest" });
  jump({ step: Number(link.getAttribute("data-step")), ahead: null });
});
pressByKeys({ ArrowLeft: "previous", ArrowRight: "next" });
document.addEventListener("visibilitychange", pause);

new ResizeObserver(markMoves).observe(felt);
listEveryTurn();
markControls();
fillIn(() => byId("summary").dataset.working, takeIn);
settings.scripts = "started";
