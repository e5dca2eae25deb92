// A question for the solver that nothing waits for. It is asked about each board until it has a
// final answer, however long the solver takes to get ready.

import { isTemporary, markupOf, retryAfter } from "../web/connection.js";
import { on } from "./board.js";
import { boardInputs, isSettled } from "./state.js";
import { connection } from "./sync.js";

export const onScreen = () => `${boardInputs().game} ${boardInputs().rev}`;

/**
 * @param {string} path
 * @param {object} listener
 * @param {(fragment: HTMLElement) => void} listener.take Gets an answer's markup.
 * @param {() => void} listener.show Follows every answer.
 * @param {() => void} listener.update Asks again, if the question is still wanted.
 */
export function standingQuestion(path, { take, show, update }) {
  const question = { answered: "", ask };
  let [asked, retries, timer, asking] = ["", 0, 0, false];

  async function ask() {
    const fresh = asked !== onScreen();
    if (!isSettled() || document.hidden || asking || question.answered === onScreen() || (timer && !fresh)) return;
    clearTimeout(timer);
    [asked, timer, asking] = [onScreen(), 0, true];
    retries = fresh ? 0 : retries + 1;
    const answer = await connection.get(path, boardInputs());
    asking = false;
    // The player has left that position, so its answer is dropped.
    if (asked !== onScreen() || !isSettled()) return update();
    if (answer.status === 200) take(markupOf(answer));
    if (isTemporary(answer)) timer = setTimeout(retry, retryAfter(retries));
    else question.answered = asked;
    show();
  }

  function retry() {
    timer = 0;
    update();
  }

  on("drawn", update);
  document.addEventListener("visibilitychange", update);
  return question;
}
