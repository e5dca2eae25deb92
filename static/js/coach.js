// Answers that take a search and that nothing waits for: the standing verdict, and the solver's
// count after a win. This module loads only when one of them is wanted.

import { board, byId, on, one, settings } from "./board.js";
import { request, seen, settled } from "./queue.js";
import { add } from "./speech.js";

const RETRY_MS = 1500;
const RETRIES = 20;

const outlook = byId("outlook");
const onScreen = () => `${seen().game} ${seen().rev}`;
let judged = "";
let checking = false;
let lastVerdict = "winnable";
let par = { board: "", words: "" };

async function check(retries = RETRIES) {
  const asked = onScreen();
  if (settings.verdicts !== "on" || checking || !settled() || judged === asked) return;
  checking = true;
  const answer = await request("GET", "/verdict/", seen());
  checking = false;
  // The player has left that position, so its answer is dropped.
  if (asked !== onScreen() || !settled()) return check();
  if (answer?.status === 200) show(answer.responseText);
  if (answer?.status === 200 && !one("[data-passing]", outlook)) judged = asked;
  else if (retries) setTimeout(() => check(retries - 1), RETRY_MS);
}

/** @param {string} html */
function show(html) {
  htmx.swap(outlook, html, { swapStyle: "innerHTML", settleDelay: 0 }, { contextElement: outlook });
  const verdict = one("[data-verdict]", outlook)?.dataset.verdict ?? "";
  // Only a change is worth interrupting a screen reader for.
  if (verdict !== lastVerdict) add(`${outlook.textContent?.trim()}.`);
  lastVerdict = verdict;
}

async function showPar(retries = RETRIES) {
  const [place, asked] = [one("#par", board), onScreen()];
  if (!place) return;
  if (par.board !== asked) {
    par = { board: asked, words: "" };
    const answer = await request("GET", "/par/", seen());
    const fragment = new DOMParser().parseFromString(answer?.status === 200 ? answer.responseText : "", "text/html");
    if (par.board !== asked) return;
    par.words = fragment.body.textContent ?? "";
    if (retries && one("[data-passing]", fragment)) {
      setTimeout(() => {
        par.board = "";
        showPar(retries - 1);
      }, RETRY_MS);
    }
  }
  place.textContent = par.words;
}

function update() {
  if (!one("[data-verdict]", outlook)) judged = "";
  check();
  showPar();
}

on("drawn", update);
update();
