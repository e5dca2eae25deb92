// The board's markup: finding things in it, reading a game from it, and changing it, whether into
// a forecast or into a newer copy from the server.

import { capacity, cardOf, finishing, isColumn, needed, pileFor } from "../engine/forecast.js";
import { cardName, emptiness } from "../engine/sentences.js";
import { phrase } from "../engine/words.js";
import { Connection, plainText, viaHtmx } from "../web/connection.js";
import { storages } from "../web/tab.js";

if (!document.documentElement.dataset.scripts)
  throw new Error("This browser plays without scripts: see script-check.js.");

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** @param {string} selector @param {ParentNode} root @returns {HTMLElement[]} */
export const all = (selector, root) => [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))];

/** @param {string} selector @param {ParentNode} root @returns {HTMLElement | null} */
export const one = (selector, root) => root.querySelector(selector);

/** Never replaced, and nor are its cards, so a press or a flight outlasts any answer. */
export const board = byId("board");
export const felt = byId("felt");
/** Where the table asks something of the player. A replay has none. */
export const prompt = () => byId("prompt");
export const settings = document.documentElement.dataset;
/** A game's table has these. @type {Record<string, string>} */
export const routes = JSON.parse(document.getElementById("routes")?.dataset.routes ?? "{}");

/** @param {Element} card @returns {HTMLElement} */
export const pileOf = (card) => /** @type {HTMLElement} */ (card.parentElement);

/** @param {HTMLElement} element */
export const nameOf = (element) => element.dataset.card ?? element.dataset.pile ?? "";

/** @param {HTMLElement} pile */
export const isFoundation = (pile) => nameOf(pile).startsWith("h");

/** @param {HTMLElement} pile */
export const lastCard = (pile) => one(".card:last-child", pile);

/** A card and all that lies on it. @param {HTMLElement} card */
export function runFrom(card) {
  const cards = all(".card", pileOf(card));
  return cards.slice(cards.indexOf(card));
}

/** The elements of a move's card, and of one of its piles. @param {string} move @param {string} pile */
export const cardAndPile = (move, pile) => [byId(`c${cardOf(move)}`), byId(`p${pileFor(cardOf(move), pile)}`)];

/** Where a card lies, whatever it is doing in the air. @param {HTMLElement} card */
export function restingBox(card) {
  const pile = pileOf(card).getBoundingClientRect();
  return new DOMRect(pile.x, pile.y + card.offsetTop, pile.width, pile.width * 1.4);
}

/**
 * @typedef {"start" | "drawn" | "answered" | "caught-up" | "sound" | "pause-changed" | "acted" | "setting-changed"}
 *   TableEvent
 */

/** @param {TableEvent} name @param {string} [detail] */
export const emit = (name, detail) => document.dispatchEvent(new CustomEvent(`table:${name}`, { detail }));

/** @param {TableEvent} name @param {(detail: string) => void} listener */
export function on(name, listener) {
  document.addEventListener(`table:${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** @param {HTMLElement} view @param {string} turns For a board that comes without them. @returns {import("../engine/outbox.js").Saved} */
export function readBoard(view, turns = "") {
  const { origin = "", address = "", deal = "", cursor, variant } = view.dataset;
  const inputs = /** @type {HTMLInputElement[]} */ (all("#seen :is([name=game], [name=rev], [name=visit])", view));
  const piles = Object.fromEntries(all(".pile", view).map((pile) => [nameOf(pile), all(".card", pile).map(nameOf)]));
  const game = { piles, variant, turns: view.dataset.turns ?? turns, cursor: Number(cursor) };
  return { seen: Object.fromEntries(inputs.map(({ name, value }) => [name, value])), origin, address, deal, game };
}

/** @param {string} tokenPath Its answer brings a new CSRF token. */
export function connect(tokenPath) {
  // htmx notes the address for a history cache that is switched off.
  for (const storage of storages()) storage.removeItem("htmx-current-path-for-history");
  const token = one("[name=csrfmiddlewaretoken]", felt)?.getAttribute("value") ?? "";
  return new Connection(viaHtmx(htmx), token, tokenPath);
}

/** @param {string} innerHTML */
export const readFragments = (innerHTML) => Object.assign(document.createElement("template"), { innerHTML }).content;

/** An answer's board, the fragments that htmx swaps in beside it, and what the server said. @param {import("../web/connection.js").Answer} answer */
export function readReply(answer) {
  const words = plainText(answer);
  const fragments = readFragments(words ? "" : answer.text);
  const view = /** @type {HTMLElement | null} */ (fragments.querySelector("#board"));
  const said = (/** @type {string} */ part) => fragments.querySelector(part)?.textContent?.trim() ?? "";
  return {
    view,
    fragments,
    /** Whether the game's server gave its last word, so that trying again is no use. */
    heard: Boolean(view || (words && answer.status < 500)),
    message: view ? said("#status > :first-child") : words,
    ending: said("#ending"),
    outcome: view ? (view.dataset.outcome ?? "") : "refused",
    address: answer.header("HX-Replace-Url"),
    redirect: answer.header("HX-Redirect"),
  };
}

/** Touches only what differs. True is a bare attribute, and false none. @param {Element} element @param {object} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

// Drawing. No card is ever replaced.

/** Just as the server will draw it. @param {import("../engine/forecast.js").Game} game @param {ReturnType<typeof import("../engine/forecast.js").facts>} facts */
export function paint(game, { moves, score, state, targets }) {
  const { piles, turns, cursor } = game;
  const next = needed(piles);
  for (const [name, cards] of Object.entries(piles)) {
    const [pile, slot] = [byId(`p${name}`), byId(`s${name}`)];
    const { place } = pile.dataset;
    setAttributes(slot, {
      "aria-hidden": cards.length > 0 && "true",
      "aria-label": !cards.length && phrase("next", { first: place, second: emptiness(game, name) }),
    });
    cards.forEach((card, depth) => {
      const [element, last] = [byId(`c${card}`), card === cards.at(-1)];
      if (element.parentElement !== pile) pile.insertBefore(element, pile.children[depth + 1] ?? null);
      setAttributes(element, {
        "aria-label": phrase(last && isColumn(name) ? "last_card_at" : "card_at", { card: cardName(card), place }),
        "aria-hidden": name[0] === "h" && !last && "true",
        "data-to": targets.get(card)?.join(" "),
        "data-needed": next.includes(card),
      });
    });
  }

  const counts = state === "won" && "winCounts" in board.dataset;
  const wins = Number(board.dataset.wins) + Number(counts);
  if (counts) delete board.dataset.winCounts;
  setAttributes(board, { "data-moves": moves, "data-score": score, "data-wins": wins, "data-state": state });
  setAttributes(board, { "data-cursor": cursor, "data-can-undo": cursor > 0, "data-can-redo": cursor < turns.length });
  write({ moves, score, wins, room: capacity(game) });

  setAttributes(board, { "data-turns": false, "data-hint": false });
  for (const marked of all("[data-hinted]", board)) delete marked.dataset.hinted;
  one(".ghost", board)?.remove();
  const asks = state === "playing" ? finishing(piles).length > 0 && "ready" : state === "stuck" && state;
  showBanner(asks, one(".banner", prompt()), prompt());
  showBanner(state === "won" && state, one("#won", board), board);
  if (state !== "won") return;
  const own = turns.slice(0, cursor).split(" ").length - 1;
  write({ "won-moves": moves, "won-own": own, "won-score": score });
}

/** @param {Record<string, number>} counts By the IDs of their places, where this table has them. */
function write(counts) {
  for (const [id, number] of Object.entries(counts)) {
    const place = document.getElementById(id);
    if (place && place.textContent !== String(number)) place.textContent = String(number);
  }
}

/** @param {string | false} id @param {HTMLElement | null} shown @param {HTMLElement} place */
function showBanner(id, shown, place) {
  if (shown?.id === id) return;
  shown?.remove();
  // A lesson has none.
  const banners = /** @type {HTMLTemplateElement | null} */ (document.getElementById("banners"));
  if (!id || !banners) return;
  place.append(/** @type {HTMLElement} */ (one(`#${id}`, banners.content)).cloneNode(true));
}

/** Show an answer's board, and the prompt that follows it. @param {Element} view */
export function morph(view) {
  const asked = /** @type {Element} */ (view.nextElementSibling);
  asked.removeAttribute("hx-swap-oob");
  // Its look depends on being empty, even of white space.
  asked.replaceChildren(...asked.children);
  merge(prompt(), asked);
  merge(board, view);
}

/** Make one element match another, keeping all that both have. @param {Element} shown @param {Element} fresh */
function merge(shown, fresh) {
  const kept = new Map(all("[id]", shown).map((element) => [element.id, element]));

  /** @param {Node | undefined} candidate @param {Node} node */
  function twinOf(candidate, node) {
    if (node instanceof Element && node.id) return kept.get(node.id);
    const anonymous = !(candidate instanceof Element && candidate.id);
    return anonymous && candidate?.nodeName === node.nodeName ? candidate : undefined;
  }

  /** @param {Node} live @param {Node} next */
  function match(live, next) {
    if (!(live instanceof Element && next instanceof Element)) {
      if (live.nodeValue !== next.nodeValue) live.nodeValue = next.nodeValue;
      return;
    }
    copyAttributes(live, next);
    const before = [...live.childNodes];
    const after = [...next.childNodes].map((node, index) => {
      const twin = twinOf(before[index], node);
      if (twin) match(twin, node);
      return twin ?? node;
    });
    for (const node of [...live.childNodes]) if (!after.includes(node)) node.remove();
    after.forEach((node, index) => {
      if (live.childNodes[index] !== node) live.insertBefore(node, live.childNodes[index] ?? null);
    });
  }

  match(shown, fresh);
}

/** These belong to the page, and the server knows nothing of them. */
const OWN_ATTRIBUTES = new Set([
  "open",
  "role",
  "style",
  "tabindex",
  "data-flying",
  "data-dragged",
  "data-dragging",
  "data-refused",
  "data-celebrating",
  "data-pending",
  "data-selected",
  "data-target",
  "aria-current",
]);

/** @param {Element} live @param {Element} next */
function copyAttributes(live, next) {
  for (const name of live.getAttributeNames()) {
    if (!next.hasAttribute(name) && !OWN_ATTRIBUTES.has(name)) live.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (live.getAttribute(name) !== value && !OWN_ATTRIBUTES.has(name)) live.setAttribute(name, value);
  }
}
