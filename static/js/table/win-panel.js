// The panel after a win: its news is spoken, and Share takes one press. Where that cannot be done,
// Share's link leads to a page.

import { goTo } from "../engine/outbox.js";
import { add, say } from "../engine/sentences.js";
import { copy, share } from "../web/clipboard.js";
import { board, one } from "./board.js";
import { seen, settled } from "./state.js";
import { link } from "./sync.js";

/** A browser opens its sheet only straight after a press, so the lines are fetched beforehand. */
let result = { win: "", text: "", copied: "" };
const winOnScreen = () => `${seen().game} ${seen().rev} ${one("#par", board)?.textContent ?? ""}`;

let announced = "";

export function followWin() {
  if (!settled()) return;
  const [news, win] = [one("#won", board)?.dataset.news, `${seen().game} ${seen().rev}`];
  if (news && announced !== win) add(news);
  announced = win;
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
  const answer = await link.get(path, Object.fromEntries(new URLSearchParams(query)));
  const part = one("pre[data-copied]", new DOMParser().parseFromString(answer.text, "text/html").body);
  if (answer.status === 200 && part) Object.assign(asked, { text: part.textContent, copied: part.dataset.copied });
}

board.addEventListener("click", async (event) => {
  const button = /** @type {Element} */ (event.target).closest("#send-result");
  const { win, text, copied } = result;
  if (!(button instanceof HTMLAnchorElement) || !text || win !== winOnScreen()) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  if (await share({ text })) return;
  if (!(await copy(text))) return goTo(button.href);
  say(copied, "answered");
  // On a large screen the status line is far from the eye.
  button.toggleAttribute("data-done", true);
});
