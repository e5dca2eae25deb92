// The board's markup: finding things in it, and changing it into a newer copy of itself.

if (!document.documentElement.dataset.scripts) throw new Error("This browser plays without scripts: see start.js.");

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
export const settings = document.documentElement.dataset;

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

/** The piles that the server says a card can go to. @param {HTMLElement} card */
export const targetsOf = (card) => card.dataset.to?.split(" ").filter(Boolean) ?? [];

/** Any foundation stands for the card's own. @param {string} card @param {string} pile */
export const destination = (card, pile) => (pile.startsWith("h") ? `h${card[1]}` : pile);

/** Where a card lies, whatever it is doing in the air. @param {HTMLElement} card */
export function restingBox(card) {
  const pile = pileOf(card).getBoundingClientRect();
  return new DOMRect(pile.x, pile.y + card.offsetTop, pile.width, pile.width * 1.4);
}

/** @typedef {"start" | "drawn" | "answered" | "cue" | "hush"} Happening */

/** @param {Happening} name @param {string} [detail] */
export const tell = (name, detail) => document.dispatchEvent(new CustomEvent(`table:${name}`, { detail }));

/** @param {Happening} name @param {(detail: string) => void} listener */
export function on(name, listener) {
  document.addEventListener(`table:${name}`, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** Make the board match another, keeping every element that both have. @param {Element} fresh */
export function morph(fresh) {
  const kept = new Map(all("[id]", board).map((element) => [element.id, element]));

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

  match(board, fresh);
}

/** These belong to the page, and the server knows nothing of them. */
const OWN_ATTRIBUTES = new Set([
  "role",
  "style",
  "tabindex",
  "data-flying",
  "data-dragged",
  "data-dragging",
  "data-refused",
  "data-celebrating",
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
