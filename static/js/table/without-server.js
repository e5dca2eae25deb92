// What the device can do by itself while the server cannot be reached: deal from its stock, go back
// to a game that it has left, and give a plain hint.

import { cardOf, facts } from "../engine/forecast.js";
import { plainHint } from "../engine/plain-hint.js";
import { advice, briefly, ending, gameName } from "../engine/sentences.js";
import { noun, phrase, sentences } from "../engine/words.js";
import { forget, keep, kept } from "../web/kept.js";
import { clockError } from "../web/local-date.js";
import { dealOut } from "./animate.js";
import { board, byId, cardAndPile, emit, lastCard, on, one, routes, setAttributes, settings } from "./board.js";
import { currentSnapshot } from "./keeping.js";
import { forThisPlayer, idOf } from "./snapshot.js";
import { showForecast, table } from "./state.js";
import { say } from "./status.js";
import { dailyFor, hasDeals, takeDeal } from "./stock.js";
import { showAddress, turnTo } from "./sync.js";

/** @typedef {import("./snapshot.js").Snapshot} Snapshot */

/** The unfinished games that were left with no server, the latest first. @returns {Snapshot[]} */
const leftGames = () => kept("left") ?? [];
const isUnfinished = (/** @type {Snapshot} */ { saved: { game } }) => game.turns && facts(game).state !== "won";
const nameOf = (/** @type {Snapshot} */ { saved, data }) =>
  data["data-day"] ? noun("daily", { day: data["data-day"] }) : gameName(saved);

/** What to do in a request's place, if anything will serve. @param {import("./state.js").ServerRequest} request */
export function standInFor({ path, fields, kind }) {
  if (kind === "hint" && !fields.hinted) return () => showHint("command" in fields);
  const [route, query] = path.split("?");
  const { resume, as_before, once: _, ...chosen } = { ...Object.fromEntries(new URLSearchParams(query)), ...fields };
  const left = route === routes.resume && leftGames().find((each) => idOf(each) === resume);
  if (left) return () => turnAway(forThisPlayer(left), phrase("resumed_game", { game: nameOf(left) }));
  // The stock is of one game and grade: those that New game deals.
  if (route === routes.new && as_before && !Object.keys(chosen).length && hasDeals()) return deal;
}

function deal() {
  if (!hasDeals()) return say(phrase("deal_needs_server"), "trouble");
  const snapshot = takeDeal();
  turnAway(snapshot, phrase("new_game", { game: gameName(snapshot.saved) }), true);
}

/** @param {string} day @returns {boolean} Whether the device has that day's deal. */
export function openDaily(day) {
  const isOfTheDay = (/** @type {Snapshot} */ each) => each.data["data-day"] === day && isUnfinished(each);
  const begun = [currentSnapshot(), kept("table"), ...leftGames()].filter(Boolean).find(isOfTheDay);
  const snapshot = begun ? forThisPlayer(begun) : dailyFor(day);
  if (snapshot) turnAway(snapshot, phrase("daily_game"));
  return Boolean(snapshot);
}

/** From the game on the table, which is kept. @param {Snapshot} next @param {string} words @param {boolean} isNew */
function turnAway(next, words, isNew = false) {
  // A link that is only looked at has not replaced the player's own game.
  const isOnlyLooking = "visiting" in board.dataset && !table.game.turns;
  const last = (isOnlyLooking && kept("table")) || currentSnapshot();
  const isKept = isUnfinished(last) && idOf(last) !== idOf(next);
  const others = leftGames().filter((each) => ![last, next].map(idOf).includes(idOf(each)));
  keep("left", isKept ? [last, ...others] : others);
  turnTo(next);
  if (isNew) table.outbox.add({ do: "deal" }, clockError);
  showAddress("data-visiting" in next.data && !next.saved.game.turns ? next.saved.address : "/");
  showForecast({ outcome: "dealt", message: sentences(words, isKept ? phrase("game_kept") : "") });
  offerLeftGames();
  dealOut();
  emit("acted");
}

/** As the server does: all under Games, and the latest also beside a game that has had no move. */
export function offerLeftGames() {
  const onTable = idOf(currentSnapshot());
  const left = leftGames().filter((each) => idOf(each) !== onTable);
  const resuming = (/** @type {Snapshot} */ each, /** @type {string} */ look) =>
    element("button", { class: look, formaction: `${routes.resume}?resume=${idOf(each)}` }, [
      phrase("resume", { game: nameOf(each) }),
    ]);
  document.getElementById("left-here")?.remove();
  if (!left.length) return;
  const items = left.map((each) => element("li", {}, [resuming(each, "item")]));
  byId("shelf").append(element("ul", { id: "left-here" }, items));
  if (!table.game.turns)
    byId("notes").append(element("p", { id: "left-behind", class: "note" }, [resuming(left[0], "link")]));
}

/** @param {string} name @param {object} attributes @param {(Node | string)[]} children */
function element(name, attributes, children) {
  const made = document.createElement(name);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

// The server has them now, and lists them itself.
on("caught-up", () => forget("left"));

/** Marked just as the server marks one. @param {boolean} typed */
function showHint(typed) {
  const move = plainHint(table.game);
  if (!move) return say(board.dataset.state === "won" ? phrase("all_home") : ending(facts(table.game)));
  const [card, pile] = cardAndPile(move, move[3]);
  const face = /** @type {Element} */ (card.firstElementChild).cloneNode(true);
  (lastCard(pile) ?? one(".slot", pile))?.append(element("span", { class: "ghost" }, [face]));
  for (const marked of [card, pile]) marked.dataset.hinted = "";
  setAttributes(board, { "data-hint": `${cardOf(move)} ${move[3]}`, "data-outcome": "hint" });

  const hint = phrase("hint", { advice: advice(table.game, move) });
  const more = ["no_solver_here", "unproved_hint", typed ? "type_hint_again" : "press_hint_again"];
  const brief = settings.speech === "brief" ? briefly([move], "brief_unproved_hint") : "";
  say(sentences(hint, ...more.map((name) => phrase(name))), "hint", brief);
  emit("drawn");
  emit("answered", "hint");
}
