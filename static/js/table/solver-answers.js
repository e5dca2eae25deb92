// Answers that take a search and that nothing waits for: the standing verdict, and the solver's
// count after a win. This module loads only when one of them is wanted.

import { isPassing, retryAfter } from "../web/connection.js";
import { add } from "../engine/sentences.js";
import { board, byId, on, one, prompt, settings } from "./board.js";
import { seen, settled } from "./state.js";
import { link } from "./sync.js";

const outlook = byId("outlook");
const onScreen = () => `${seen().game} ${seen().rev}`;
let lastVerdict = "winnable";
/** @type {HTMLElement | null} The way on from a lost position. */
let offers = null;
let par = "";

const verdict = standing("/verdict/", (fragment) => {
  offers = one("#offers", fragment);
  offers?.remove();
  outlook.replaceChildren(...fragment.childNodes);
  const now = one("[data-verdict]", outlook)?.dataset.verdict ?? "";
  // Only a change is worth interrupting a screen reader for.
  if (now !== lastVerdict) add(offers ? (one("p", offers)?.textContent ?? "") : `${outlook.textContent?.trim()}.`);
  lastVerdict = now;
});

const count = standing("/par/", (fragment) => {
  par = fragment.textContent ?? "";
});

/**
 * A question that stands for each board until it has a final answer, however long the solver
 * takes to get ready.
 * @param {string} path @param {(fragment: HTMLElement) => void} take
 */
function standing(path, take) {
  const question = { answered: "", ask };
  let [asked, retries, timer, asking] = ["", 0, 0, false];

  async function ask() {
    const fresh = asked !== onScreen();
    if (asking || question.answered === onScreen() || (timer && !fresh)) return;
    clearTimeout(timer);
    [asked, timer, asking] = [onScreen(), 0, true];
    retries = fresh ? 0 : retries + 1;
    const answer = await link.get(path, seen());
    asking = false;
    // The player has left that position, so its answer is dropped.
    if (asked !== onScreen() || !settled()) return update();
    if (answer.status === 200) take(new DOMParser().parseFromString(answer.text, "text/html").body);
    if (isPassing(answer)) timer = setTimeout(retry, retryAfter(retries));
    else question.answered = asked;
    show();
  }

  function retry() {
    timer = 0;
    update();
  }

  return question;
}

/** The board is drawn as the server sent it, without these. */
function show() {
  const place = one("#par", board);
  if (place) place.textContent = par;
  if (one("#send-result", board)) import("./win-panel.js").then(({ followWin }) => followWin()).catch(() => {});
  if (offers && verdict.answered === onScreen() && settled() && !prompt().hasChildNodes()) prompt().append(offers);
}

function update() {
  if (!one("[data-verdict]", outlook)) verdict.answered = "";
  if (!one("#par", board)) [count.answered, par] = ["", ""];
  show();
  if (!settled() || document.hidden) return;
  if (settings.verdicts === "on" && board.dataset.state !== "won") verdict.ask();
  if (one("#par", board)) count.ask();
}

on("drawn", update);
document.addEventListener("visibilitychange", update);
update();
