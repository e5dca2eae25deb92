// Actions that the server has yet to confirm, and the game that they were made in. Each is
// numbered, so it can be sent any number of times, and is stored, so that it outlives the page.

import { applyAction } from "./forecast.js";

/**
 * @typedef {import("./forecast.js").Game} Game
 * @typedef {import("./forecast.js").Action | {do: "deal"} | {do: "set", name: string, value: string}} Action
 *   A deal puts a game from the device's stock on the server's table, as New game would have.
 * @typedef {{sender: string, number: number, time: number, played?: number, action: Action}} Entry
 *   Its time is by the device's clock, and `played` by the server's.
 * @typedef {Record<string, number>} Extent For each sender, the number of its last entry.
 *
 * @typedef {object} Saved A board as the server sent it.
 * @property {Record<string, string>} seen The hidden inputs that name it.
 * @property {string} origin
 * @property {string} address
 * @property {string} deal
 * @property {Game} game
 */

/** Version 1 had no deal. */
const VERSION = 2;
const PREFIX = "freecell-outbox-";
/** On this a page tells any open table the extent of what the player has dropped. */
export const DROPS_CHANNEL = "freecell-drops";
const LARGEST_BATCH = 200;
/** These would be refused however often they were sent. */
const HOPELESS = [400, 404, 413];

/** @param {Entry} entry */
const isMove = ({ action }) => action.do !== "set";

export class Outbox {
  /** @param {string} sender @param {Saved} saved Where the first entry begins. @param {Entry[]} entries */
  constructor(sender, saved, entries = []) {
    this.sender = sender;
    this.saved = saved;
    this.entries = entries;
    this.count = 0;
    /** Whether the server may have moved on from `saved`, and so must be sent its turns. */
    this.mayBeStale = entries.length > 0;
  }

  /** Those that change the game. */
  get moves() {
    return this.entries.filter(isMove);
  }

  /** Those that a player would count as moves. */
  get cardMoves() {
    return this.moves.filter(({ action }) => action.do !== "deal");
  }

  get settings() {
    return this.entries.flatMap(({ action }) => (action.do === "set" ? [action] : []));
  }

  /** @param {Action} action @param {number} clockError How far the device's clock is behind the server's. */
  add(action, clockError = 0) {
    const time = Date.now();
    this.count += 1;
    this.entries.push({ sender: this.sender, number: this.count, time, played: time + clockError, action });
  }

  /** The game after these entries. */
  forecast(entries = this.entries) {
    return entries.reduce(
      (game, { action }) => (action.do === "set" || action.do === "deal" ? game : applyAction(game, action).game),
      this.saved.game,
    );
  }

  /** Whether it was made in this game, which a link's first move renames. @param {string} game An ID, or a link. */
  isFor(game) {
    return [this.saved.seen.game, this.saved.seen.visit].includes(game);
  }

  /** Later entries count on earlier ones, so an outbox is dropped whole or not at all. @param {Extent} extent */
  isWithin(extent) {
    return this.entries.every(({ sender, number }) => number <= extent[sender]);
  }

  /** Whether the server's board is just what was forecast for the entries that have gone. @param {Saved} saved */
  agreesWith(saved) {
    const essence = (/** @type {Saved} */ { address, game }) => [address, game.turns, game.cursor, game.piles];
    return JSON.stringify(essence(this.saved)) === JSON.stringify(essence(saved));
  }

  /** When its latest entry was made. */
  get time() {
    return this.entries.at(-1)?.time ?? Infinity;
  }

  /** Carry on from an earlier page's entries, under their own numbers. @param {Outbox} earlier */
  takeOver({ saved, entries }) {
    Object.assign(this, { saved, entries, mayBeStale: true });
  }

  /** Go on from a board that the server has sent. @param {Saved} saved */
  rebase(saved) {
    Object.assign(this, { saved, mayBeStale: false });
  }

  /**
   * Send the oldest entries once. Those that are dealt with leave the outbox.
   * @param {import("../web/connection.js").Connection} connection @param {string} path @param {Record<string, string>} more
   * @returns {Promise<{answer: import("../web/connection.js").Answer, done: boolean, moved: boolean}>}
   *   Whether any was dealt with, and whether one of them was more than a setting.
   */
  async send(connection, path, more = {}) {
    const [{ sender, number, played = 0 }, { seen, origin, game }, mayBeStale] = [
      this.entries[0],
      this.saved,
      this.mayBeStale,
    ];
    const batch = this.entries.filter((entry) => entry.sender === sender).slice(0, LARGEST_BATCH);
    const actions = JSON.stringify(batch.map(({ action }) => action));
    const fields = { ...seen, ...more, origin, sender, first: String(number), actions };
    const line = { turns: game.turns, cursor: String(game.cursor), played: String(played) };
    this.mayBeStale = true;
    const answer = await connection.post(path, mayBeStale ? { ...fields, ...line } : fields, connection.timeout);
    if (answer.status === 409 && !mayBeStale) return this.send(connection, path, more);
    if (HOPELESS.includes(answer.status)) {
      this.entries = [];
      return { answer, done: true, moved: false };
    }

    const done = batch.filter((entry) => entry.number <= Number(answer.header("X-Done-Through")));
    this.saved = { ...this.saved, game: this.forecast(done) };
    this.entries = this.entries.filter((entry) => !done.includes(entry));
    return { answer, done: done.length > 0, moved: done.some(isMove) };
  }

  /** @param {Storage} storage @returns {boolean} False if the browser would not keep it. */
  store(storage) {
    const { saved, entries } = this;
    try {
      if (entries.length) storage.setItem(PREFIX + this.sender, JSON.stringify({ version: VERSION, saved, entries }));
      else this.erase(storage);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {Storage} storage */
  isIn(storage) {
    return storage.getItem(PREFIX + this.sender) !== null;
  }

  /** @param {Storage} storage */
  erase(storage) {
    storage.removeItem(PREFIX + this.sender);
  }
}

/** @param {Outbox[]} outboxes @returns {Extent} */
export function extentOf(outboxes) {
  const entries = outboxes.flatMap((outbox) => outbox.entries).sort((a, b) => a.number - b.number);
  return Object.fromEntries(entries.map(({ sender, number }) => [sender, number]));
}

/**
 * What other pages have left, oldest first. Such a page may still be open: `remove` spares what it has added since.
 * @param {Storage[]} storages
 */
export function storedOutboxes(storages) {
  const found = storages.flatMap((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => {
        const text = storage.getItem(key) ?? "";
        const remove = () => {
          if (storage.getItem(key) === text) storage.removeItem(key);
        };
        try {
          const { version, saved, entries } = JSON.parse(text);
          if (version > VERSION) return [];
          const outbox = new Outbox(key.slice(PREFIX.length), saved, entries);
          const isGone = () => !outbox.isIn(storage);
          // Anything damaged throws here, rather than in the middle of play.
          if (outbox.forecast().piles && saved.seen.game && entries[0].time)
            return [{ outbox, remove, isGone, storage }];
        } catch {
          remove();
        }
        return [];
      }),
  );
  return found.sort((a, b) => a.outbox.time - b.outbox.time);
}
