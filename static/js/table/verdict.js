// Whether the game can still be won, for a player who has chosen to be told after every move.

import { board, byId, one, prompt, settings } from "./board.js";
import { onScreen, standingQuestion } from "./standing-question.js";
import { isSettled } from "./state.js";
import { sayAlso } from "./status.js";

const outlook = byId("outlook");
let lastVerdict = "winnable";
/** @type {HTMLElement | null} The way on from a lost position. */
let offers = null;

const verdict = standingQuestion("/verdict/", { take, show, update });

/** @param {HTMLElement} fragment */
function take(fragment) {
  offers = one("#offers", fragment);
  offers?.remove();
  outlook.replaceChildren(...fragment.childNodes);
  const { verdict: now = "", spoken = "" } = one("[data-verdict]", outlook)?.dataset ?? {};
  // Only a change is worth interrupting a screen reader for.
  if (now !== lastVerdict) sayAlso(spoken);
  lastVerdict = now;
}

/** The board is drawn as the server sent it, without the offers. */
function show() {
  if (offers && verdict.answered === onScreen() && isSettled() && !prompt().hasChildNodes()) prompt().append(offers);
}

function update() {
  if (!one("[data-verdict]", outlook)) verdict.answered = "";
  show();
  if (board.dataset.state !== "won" && settings.verdicts === "on") verdict.ask();
}

update();
