// The game on the table, as one value. An action shows at once, as a forecast, and goes into the
// outbox. `sync.js` sends it, and brings back the board that takes the forecast's place.

import { applyAction, cardOf, facts } from "../engine/forecast.js";
import { Outbox } from "../engine/outbox.js";
import { autoPlayWords, ending, replyTo } from "../engine/sentences.js";
import { chooseSetting } from "../web/current-settings.js";
import { clockError } from "../web/local-date.js";
import { animated, dealOut, forgetRefusals, shake } from "./animate.js";
import { board, byId, emit, morph, paint, readBoard, setAttributes, settings } from "./board.js";
import { say, sayAlso, speakOnly } from "./status.js";

/**
 * @typedef {{path: string, fields: Record<string, string>, kind: string, searches: boolean}} ServerRequest
 *   Its kind is "hint", "deal", "rewind" or none.
 */

export const randomId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
const asLoaded = readBoard(board);

export const table = {
  outbox: new Outbox(randomId(), asLoaded),
  /** What is on show: the outbox's saved game, after its entries. */
  game: asLoaded.game,
  /** Whether this device laid the game out, so that the menus around it are still another game's. */
  fromDevice: false,
  /** Counts changes to the game, so that an answer about an earlier one can be told apart. */
  changeCount: 0,
  /** What the last forecast said, which the server need not say again. */
  said: { outcome: "", message: "", ending: "" },
  /** A request that may change the game, and so holds up whatever comes after it. */
  blockingRequest: /** @type {ServerRequest & {done: Promise<unknown>} | null} */ (null),
};

/** The hidden inputs that name the saved board. */
export const boardInputs = () => table.outbox.saved.seen;
/** Whether the cards on show are about to be swept away. */
export const isBeingReplaced = () => ["deal", "rewind"].includes(table.blockingRequest?.kind ?? "");
/** Whether the board on show is the server's. */
export const isSettled = () => !table.outbox.moves.length && !table.blockingRequest && !table.fromDevice;

/** Now, or after the blocking request that is under way. @param {() => void} task */
export function whenUnblocked(task) {
  if (table.blockingRequest) table.blockingRequest.done.then(() => whenUnblocked(task));
  else task();
}

/** Several actions show as one, with the last one's words. @param {import("../engine/forecast.js").Action[]} actions */
export function play(...actions) {
  if (table.blockingRequest) return whenUnblocked(() => play(...actions));
  forgetRefusals();
  for (const action of actions) {
    const result = applyAction(table.game, action);
    const reply = replyTo(table.game, action, result);
    if (result.refusal) return refuse(reply.message, action.do === "move" ? action.card : "", reply.outcome);
    table.outbox.add(action, clockError);
    table.game = result.game;
    if (action === actions.at(-1)) showForecast(reply, result.turn);
  }
  emit("acted");
}

/** @param {string} message @param {string} card The one to shake, if any. */
export function refuse(message, card = "", outcome = "refused") {
  say(message, outcome);
  board.dataset.outcome = outcome;
  if (card) shake(byId(`c${card}`));
  if (outcome === "refused") emit("sound", "refusal");
}

/** Change a setting. @param {string} name @param {string} value */
export function changeSetting(name, value) {
  chooseSetting(name, value);
  emit("setting-changed");
  whenUnblocked(() => {
    table.outbox.add({ do: "set", name, value }, clockError);
    emit("acted");
  });
}

/** @param {ReturnType<typeof replyTo>} reply @param {string[]} turn */
export function showForecast({ outcome, message, brief }, turn = []) {
  const now = facts(table.game);
  const order = (outcome === "undone" ? [...turn].reverse() : turn).map(cardOf);
  table.said = { outcome, message, ending: ending(now, settings.counters === "shown") };
  redraw(order, () => {
    moveOn();
    if (brief) speakOnly(message, outcome, settings.speech === "brief" ? brief : "");
    else say(message, outcome);
    if (table.said.ending) sayAlso(table.said.ending);
    paint(table.game, now);
    const then = outcome === "moved" && autoPlayWords(turn);
    setAttributes(board, {
      "data-outcome": outcome,
      "data-order": order.join(" ") || false,
      "data-then": then || false,
    });
  });
  emit("answered", outcome);
}

/** The server's board, where the forecast was right. A refusal since then still stands. @param {HTMLElement} view */
export function showConfirmed(view) {
  table.game = table.outbox.forecast();
  setAttributes(view, { "data-outcome": board.dataset.outcome });
  redraw([], () => morph(view));
}

/** The server's board, whatever was forecast. @param {HTMLElement} view @param {() => void} beside Changes the rest of the page. */
export function showSaved(view, beside) {
  const [saved, { outcome = "", order }] = [readBoard(view), view.dataset];
  if (!isSavedRevision(saved) || table.game.cursor !== saved.game.cursor) moveOn();
  table.outbox.rebase(saved);
  table.game = saved.game;
  beside();
  redraw(order?.trim().split(" ") ?? [], () => morph(view));
  if (outcome === "dealt") dealOut();
  emit("answered", outcome);
}

/** @param {import("../engine/outbox.js").Saved} saved */
export const isSavedRevision = (saved) =>
  saved.seen.game === boardInputs().game && saved.seen.rev === boardInputs().rev;

/** A verdict lasts only as long as its position. */
function moveOn() {
  table.changeCount += 1;
  document.getElementById("outlook")?.replaceChildren();
}

/** Words and marks change along with the cards, before anything measures, so one layout serves all. @param {string[]} order @param {() => void} change */
function redraw(order, change) {
  const wasWon = board.dataset.state === "won";
  const flight = animated(() => {
    change();
    emit("drawn");
  }, order);
  if (wasWon || board.dataset.state !== "won" || !order.length) return;
  board.dataset.celebrating = "";
  import("./celebrate.js").then((module) => module.celebrate(flight)).catch(() => delete board.dataset.celebrating);
}
