// Sends actions to the server one at a time, in order. The table always shows the last board
// that the server saved, with the moves that are still on their way laid over it.

import { animated, dealOut, forgetRefusals, shake } from "./animate.js";
import { all, board, byId, destination, felt, isFoundation, morph, one, pileOf, runFrom, tell } from "./board.js";
import { say, spokenCard } from "./speech.js";

/**
 * @typedef {object} Action
 * @property {string} path
 * @property {Record<string, string>} [values]
 * @property {{card: string, to: string}} [shown] A move to show before the server answers.
 * @property {boolean} [anyBoard] Whether it makes sense whatever the board is by then.
 */

const LONGEST_RETRY_MS = 4000;
const OFFLINE = "The server cannot be reached. This is your game as last saved; it will go on once the server is back.";

/** @type {Action[]} */
let waiting = [];
let saved = /** @type {HTMLElement} */ (board.cloneNode(true));
let sending = Promise.resolve();
const asking = new Set();
let troubled = false;
let retry = 0;
/** Counts the player's actions, so that an answer to an older board can be told apart. */
let era = 0;

htmx.defineExtension("table", {
  /** @param {string} style @param {Element} _target @param {DocumentFragment} fragment */
  handleSwap(style, _target, fragment) {
    if (style === "table") saved = one("#board", fragment) ?? saved;
    return style === "table";
  },
});

/** Whether the board's marked targets are up to date. */
export const settled = () => !waiting.some((action) => action.path !== "/settings/");

/** Do something to the game, after all that came before it. @param {Action} action */
export function send(action) {
  waiting.push(action);
  sending = sending.then(drain).catch((error) => {
    reportError(error);
    receive(null, action);
  });
  if (!settled()) era += 1;
  forgetRefusals();
  // Straight onto the table, as a full redraw could miss the next frame.
  redrawn(() => showWaiting(board, [action]), action.shown ? [action.shown.card] : []);
}

/** Ask about the board. The answer may be slow, so no move waits for it. @param {Action} action */
export async function ask(action) {
  const asked = era;
  const question = `${asked} ${action.path}`;
  if (asking.has(question)) return;
  asking.add(question);
  await sending;
  const before = seen().rev;
  const thinking = setTimeout(() => era === asked && say("Thinking…"), 300);
  const answer = era === asked ? await post(action) : null;
  clearTimeout(thinking);
  asking.delete(question);
  if (era === asked && seen().rev === before) receive(answer, action);
  else refresh();
}

/** Catch up with the saved game, which another tab or a lost answer may have changed. */
async function refresh(wait = 500) {
  clearTimeout(retry);
  if (waiting.length) return;
  const asked = era;
  const answer = await fetchBoard();
  if (era !== asked) return;
  if (!answer) {
    if (troubled) retry = setTimeout(() => refresh(Math.min(wait * 2, LONGEST_RETRY_MS)), wait);
    return;
  }
  const fresh = new DOMParser().parseFromString(answer.responseText, "text/html");
  const { game, rev } = seen(fresh);
  if (!troubled && game === seen().game && rev === seen().rev) return;
  say(troubled ? "Connected again. This is your game as saved." : "This is your game as saved.");
  swap(answer);
}

async function drain() {
  while (waiting.length) {
    const action = waiting[0];
    const skipped = alreadyHome(action);
    const answer = skipped ? null : await post(action);
    waiting.shift();
    if (skipped) draw();
    else receive(answer, action);
  }
}

/** Whether auto-play has since done what the player asked. @param {Action} action */
function alreadyHome({ values }) {
  return Boolean(values?.card && /^h|auto/.test(values.to) && one(`.foundation #c${values.card}`, saved));
}

/** @param {XMLHttpRequest | null} answer @param {Action} action */
function receive(answer, action) {
  if (!answer || answer.status >= 500) {
    waiting = [];
    troubled = true;
    say(answer?.status === 503 && isPlain(answer) ? answer.responseText : OFFLINE, "trouble");
    draw();
    clearTimeout(retry);
    retry = setTimeout(refresh, 500);
  } else if (answer.getResponseHeader("HX-Redirect")) {
    location.assign(answer.getResponseHeader("HX-Redirect") ?? "/");
  } else if (!answer.responseText.includes('id="board"') || isPlain(answer)) {
    if (answer.status >= 400) refuse(action, isPlain(answer) ? answer.responseText : "The server refused that.");
    draw();
  } else {
    swap(answer, action);
  }
}

/** @param {XMLHttpRequest} answer @param {Action} [action] */
function swap(answer, action) {
  troubled = false;
  const wasWon = saved.dataset.state === "won";
  const before = seen();
  const outlook = one("span", byId("outlook"));
  htmx.swap(board, answer.responseText, { swapStyle: "table", settleDelay: 0 }, { contextElement: felt });
  const address = answer.getResponseHeader("HX-Replace-Url");
  if (address) moveTo(address);

  // A verdict lasts only as long as its position.
  if (before.game !== seen().game || before.rev !== seen().rev) outlook?.remove();
  const { outcome, order, state } = saved.dataset;
  if (action && (outcome === "refused" || answer.status === 409)) refuse(action, "", answer.status === 409);
  // A move that has been shown already leaves a gap at the head of the procession.
  const flight = draw((order?.trim().split(" ") ?? []).fill("", 0, action?.shown ? 1 : 0));
  if (outcome === "dealt") dealOut();
  tell("answered", action?.shown ? "" : outcome);
  if (action && answer.status === 200 && state === "won" && !wasWon) celebrate(flight);
}

/** A reload, and "Back to the game" on any page, must find this table. @param {string} address */
function moveTo(address) {
  history.replaceState(null, "", address);
  const links = /** @type {HTMLAnchorElement[]} */ (all("a[data-way-back]", document));
  for (const link of links) link.search = address === "/" ? "" : String(new URLSearchParams({ back: address }));
}

/** @param {Action} action @param {string} message */
function refuse({ values }, message, stale = false) {
  if (message) say(message, "refused");
  // Whatever was queued behind a move counted on it.
  if (stale || values?.card || values?.move) waiting = waiting.filter((action) => action.anyBoard);
  if (values?.card && !stale) shake(byId(`c${values.card}`));
  tell("cue", "refusal");
}

/** @param {number} delay */
function celebrate(delay) {
  board.dataset.celebrating = "";
  import("./celebrate.js").then((module) => module.celebrate(delay)).catch(() => delete board.dataset.celebrating);
}

/** @param {string[]} [order] */
function draw(order) {
  const view = /** @type {HTMLElement} */ (saved.cloneNode(true));
  showWaiting(view, waiting);
  return redrawn(() => morph(view), order);
}

/** The marks change along with the cards, so one layout serves both. @param {() => void} change @param {string[]} [order] */
function redrawn(change, order) {
  return animated(() => {
    change();
    tell("drawn");
  }, order);
}

/** @param {HTMLElement} view @param {Action[]} actions Those that the view does not show yet. */
function showWaiting(view, actions) {
  for (const { shown } of actions) if (shown) layOver(view, shown.card, shown.to);
  view.toggleAttribute("data-pending", waiting.length > 0);
  if (!settled()) {
    for (const marked of all("[data-hinted]", view)) delete marked.dataset.hinted;
    byId("outlook").replaceChildren();
  }
  byId("preparing").hidden = !waiting.some(({ path }) => path.startsWith("/new/"));
}

/** @param {HTMLElement} view @param {string} name @param {string} to */
function layOver(view, name, to) {
  const card = one(`#c${name}`, view);
  const pile = one(`#p${destination(name, to)}`, view);
  if (!card || !pile || isFoundation(pileOf(card))) return;
  const run = runFrom(card);
  pile.append(...run);
  // Just as the server will name them, since a screen reader says a changed name again.
  for (const carried of run) {
    const last = pile.matches(".column") && !carried.nextElementSibling ? ", last" : "";
    carried.setAttribute("aria-label", `${spokenCard(carried)}, ${pile.dataset.place}${last}`);
  }
}

/** The hidden inputs are read at sending, not at the click. @param {ParentNode} root */
export function seen(root = saved) {
  const inputs = /** @type {HTMLInputElement[]} */ (all("#seen input", root));
  return Object.fromEntries(inputs.map((input) => [input.name, input.value]));
}

/** @param {Action} action */
async function post({ path, values }) {
  // A hint that is on show is played as an ordinary move, so that it shows at once.
  const attempt = () =>
    request("POST", path, { ...seen(), hinted: "", ...values, csrfmiddlewaretoken: tokens()[0].value });
  const answer = await attempt();
  // The CSRF token has expired, and fetching the board brings a new one.
  return answer?.status === 403 && (await fetchBoard()) ? attempt() : answer;
}

async function fetchBoard() {
  const answer = await request("GET", "/board/", seen());
  const token = answer?.getResponseHeader("X-CSRFToken");
  if (!answer || !token) return null;
  for (const input of tokens()) input.value = token;
  return answer;
}

const tokens = () => /** @type {HTMLInputElement[]} */ (all("[name=csrfmiddlewaretoken]", document));

/** @param {XMLHttpRequest} answer */
const isPlain = (answer) => answer.getResponseHeader("Content-Type")?.startsWith("text/plain");

/**
 * @param {string} verb @param {string} path @param {Record<string, string>} values
 * @returns {Promise<XMLHttpRequest | null>} Null if there was no answer.
 */
export function request(verb, path, values) {
  // htmx allows an element one request at a time, and order is kept here instead.
  const source = document.head.appendChild(document.createElement("meta"));
  return new Promise((resolve) => {
    htmx
      .ajax(verb, path, { source, values, handler: (_, { xhr }) => resolve(xhr) })
      .catch(() => resolve(null))
      .finally(() => source.remove());
  });
}

document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("online", () => troubled && refresh());
addEventListener("pageshow", (event) => event.persisted && refresh());
