// The connection to the server: one request and its answer, whether it is down, and when to try again.

/**
 * @typedef {Record<string, string>} Fields
 * @typedef {{status: number, text: string, header: (name: string) => string | null}} Answer
 *   The game's own. Status 0 is none.
 * @typedef {(verb: string, path: string, fields: Fields, timeout: number) => Promise<Answer>} Transport
 */

const FIRST_REST_MS = 250;
const LONGEST_REST_MS = 4000;
const FIRST_RETRY_MS = 1500;
const LONGEST_RETRY_MS = 5000;
/** Long enough for any search. */
const PATIENCE_MS = 15_000;
/** As long as a player is kept waiting for a connection that may have hung. */
export const WAIT_MS = 4000;

/** @type {Answer} */
const SILENCE = { status: 0, text: "", header: () => null };

/**
 * A proxy or a network's sign-in page can answer anything, so what lacks the game's header is no answer.
 * @param {Answer} answer
 */
const ifOurs = (answer) => (answer.header("X-FreeCell") ? answer : SILENCE);

/** For a page without htmx. @param {string} address @param {RequestInit} options @returns {Promise<Answer>} */
export async function request(address, options = {}, timeout = PATIENCE_MS) {
  // A browser allows only a few connections, which requests that hang would use up.
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeout);
  try {
    const answer = await fetch(address, { ...options, signal: stop.signal });
    return ifOurs({ status: answer.status, text: await answer.text(), header: (name) => answer.headers.get(name) });
  } catch {
    return SILENCE;
  } finally {
    clearTimeout(timer);
  }
}

export const isReachable = async () => (await request("/reachable/")).status === 200;

/** What the server said, if it sent words and not markup. @param {Answer} answer */
export const plainText = (answer) => (answer.header("Content-Type")?.startsWith("text/plain") ? answer.text : "");

/** @param {Answer} answer */
export const markupOf = ({ text }) => new DOMParser().parseFromString(text, "text/html").body;

/** Whether a question that takes a search is worth asking again. @param {Answer} answer */
export const isTemporary = ({ status, text }) =>
  !status || status === 429 || status >= 500 || text.includes(" data-passing");

/** How long such a question rests, in milliseconds. @param {number} retries Those made so far. */
export const retryAfter = (retries) => Math.min(FIRST_RETRY_MS * 1.5 ** retries, LONGEST_RETRY_MS);

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Its answer, or false if that takes longer. @param {number} ms @param {Promise<boolean>} question */
export const within = (ms, question) => Promise.race([question, sleep(ms).then(() => false)]);

/** @param {{ajax: typeof htmx.ajax}} library @returns {Transport} */
export const viaHtmx = (library) => (verb, path, values, timeout) => {
  // htmx allows an element one request at a time, and order is kept by the outbox instead.
  const source = document.head.appendChild(document.createElement("meta"));
  source.setAttribute("hx-request", JSON.stringify({ timeout }));
  return new Promise((resolve) => {
    /** @param {Element} _ @param {{xhr: XMLHttpRequest}} response */
    const handler = (_, { xhr }) =>
      resolve(ifOurs({ status: xhr.status, text: xhr.responseText, header: (name) => xhr.getResponseHeader(name) }));
    library
      .ajax(verb, path, { source, values, handler })
      .catch(() => resolve(SILENCE))
      .finally(() => source.remove());
  });
};

export class Connection {
  /** @param {Transport} transport @param {string} token @param {string} tokenPath Its answer brings a new CSRF token. */
  constructor(transport, token, tokenPath) {
    this.transport = transport;
    this.token = token;
    this.tokenPath = tokenPath;
    /** Tries that have failed since the last one that got through. */
    this.failures = 0;
    /** Ends the present rest. */
    this.wake = () => {};
    /** @type {(() => void)[]} */
    this.watchers = [];
  }

  /** @param {string} path @param {Fields} fields */
  async get(path, fields, timeout = PATIENCE_MS) {
    const answer = await this.transport("GET", path, fields, timeout);
    this.token = answer.header("X-CSRFToken") ?? this.token;
    return answer;
  }

  /** @param {string} path @param {Fields} fields */
  async post(path, fields, timeout = PATIENCE_MS) {
    const attempt = () => this.transport("POST", path, { ...fields, csrfmiddlewaretoken: this.token }, timeout);
    // A cached page comes with no token.
    const answer = this.token && (await attempt());
    if (answer && answer.status !== 403) return answer;
    const renewal = await this.get(this.tokenPath, {}, timeout);
    return renewal.status === 200 ? attempt() : renewal;
  }

  /** For what is safe to send again: a hung connection is given up soon, but a slow one gets longer each time. */
  get timeout() {
    return Math.min(PATIENCE_MS, WAIT_MS * (this.failures + 1));
  }

  /** Note how a try went, and after a failure wait until the next is due. @param {boolean} gotThrough */
  async backOff(gotThrough) {
    this.failures = gotThrough ? 0 : this.failures + 1;
    if (gotThrough) return;
    for (const watcher of this.watchers.splice(0)) watcher();
    await new Promise((resolve) => {
      this.wake = () => resolve(null);
      setTimeout(this.wake, Math.min(LONGEST_REST_MS, FIRST_REST_MS * 2 ** (this.failures - 1)));
    });
  }

  /** Whether the connection holds until this work is done, as far as that is worth waiting for. @param {Promise<void>} work */
  holdsUntil(work, patience = WAIT_MS) {
    this.wake();
    return new Promise((resolve) => {
      work.then(() => resolve(true));
      this.watchers.push(() => resolve(false));
      setTimeout(resolve, patience, false);
    });
  }
}
