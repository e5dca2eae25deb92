// Changes of setting on their way to the server. Each goes at once, so that leaving the page strands
// none. A request carries all that are unconfirmed, and a number, so it may be late, lost or repeated.

import { Connection, plainText, request } from "./connection.js";

/** @typedef {import("./connection.js").Fields} Fields */

/** @type {import("./connection.js").Transport} */
function transport(method, path, fields, timeout) {
  const body = method === "POST" ? new URLSearchParams(fields) : null;
  return request(path, { method, body, headers: { "HX-Request": "true" }, keepalive: true }, timeout);
}

export class SettingsOutbox {
  /**
   * @param {{path: string, sender: string, token: string, tokenPath: string}} route
   * @param {{saved(fields: Fields): void, failed(): void, refused(fields: Fields, reason: string): void}} listener
   */
  constructor({ path, sender, token, tokenPath }, listener) {
    this.path = path;
    this.sender = sender;
    this.listener = listener;
    this.connection = new Connection(transport, token, tokenPath);
    /** @type {Fields} */
    this.unconfirmed = {};
    this.number = 0;
    /** Ends when the latest change has had its answer. */
    this.work = Promise.resolve();
  }

  get waiting() {
    return Object.keys(this.unconfirmed).length > 0;
  }

  /** By `visit`, requests that overlap before there is a session meet in one. */
  get fields() {
    return { ...this.unconfirmed, sender: this.sender, visit: this.sender, number: String(this.number) };
  }

  /** @param {string} name @param {string} value */
  add(name, value) {
    this.unconfirmed[name] = value;
    this.number += 1;
    this.work = this.send(this.number);
  }

  /** Tries until the server has answered, or a later change has taken over. @param {number} number */
  async send(number) {
    while (number === this.number) {
      const answer = await this.connection.post(this.path, this.fields, this.connection.timeout);
      if (number !== this.number) return;
      const words = answer.status < 500 && plainText(answer);
      if (words) {
        const sent = this.unconfirmed;
        this.unconfirmed = {};
        if (answer.status === 200) this.listener.saved(sent);
        else this.listener.refused(sent, words);
        return this.connection.backOff(true);
      }
      this.listener.failed();
      await this.connection.backOff(false);
    }
  }

  /** For a page that is closing. Firefox before 133 ends its requests with it, but not a beacon. */
  sendLast() {
    const fields = new URLSearchParams({ ...this.fields, csrfmiddlewaretoken: this.connection.token });
    if (this.waiting) navigator.sendBeacon(this.path, fields);
  }
}
