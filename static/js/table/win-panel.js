// The panel after a win: it gets the solver's count, its news is spoken, and Share takes one press.
// Where that cannot be done, Share's link leads to a page.

import { copy, share } from "../web/clipboard.js";
import { markupOf } from "../web/connection.js";
import { goTo, isPlainClick } from "../web/tab.js";
import { board, one } from "./board.js";
import { onScreen, standingQuestion } from "./standing-question.js";
import { isSettled } from "./state.js";
import { say, sayAlso } from "./status.js";
import { connection } from "./sync.js";

/** A browser opens its sheet only straight after a press, so the lines are fetched beforehand. */
let result = { win: "", text: "", copied: "" };
const winOnScreen = () => `${onScreen()} ${one("#par", board)?.textContent ?? ""}`;

let announced = "";
let par = "";

const parQuestion = standingQuestion("/par/", { take: (fragment) => (par = fragment.textContent ?? ""), show, update });

function update() {
  if (!one("#par", board)) [parQuestion.answered, par] = ["", ""];
  show();
  if (one("#par", board)) parQuestion.ask();
}

/** The board is drawn as the server sent it, without the solver's count. */
function show() {
  const place = one("#par", board);
  if (place) place.textContent = par;
  if (!one("#send-result", board) || !isSettled()) return;
  const news = one("#won", board)?.dataset.news;
  if (news && announced !== onScreen()) sayAlso(news);
  announced = onScreen();
  prepare();
}

/** Again once the solver's count has come, which the lines include. */
async function prepare() {
  const address = one("#send-result", board)?.getAttribute("href");
  const win = winOnScreen();
  if (!address || result.win === win || one("#par:empty", board)) return;
  const asked = { win, text: "", copied: "" };
  result = asked;
  const [path, query] = address.split("?");
  const answer = await connection.get(path, Object.fromEntries(new URLSearchParams(query)));
  const part = one("pre[data-copied]", markupOf(answer));
  if (answer.status === 200 && part) Object.assign(asked, { text: part.textContent, copied: part.dataset.copied });
}

board.addEventListener("click", async (event) => {
  const button = /** @type {Element} */ (event.target).closest("#send-result");
  const { win, text, copied } = result;
  if (!(button instanceof HTMLAnchorElement) || !text || win !== winOnScreen()) return;
  if (!isPlainClick(event)) return;
  event.preventDefault();
  event.stopPropagation();
  if (await share({ text })) return;
  if (!(await copy(text))) return goTo(button.href);
  say(copied, "answered");
  // On a large screen the status line is far from the eye.
  button.toggleAttribute("data-done", true);
});

update();
