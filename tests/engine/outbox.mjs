import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SettingsOutbox } from "../../static/js/web/settings-outbox.js";
import { extentOf, storedOutboxes, Outbox } from "../../static/js/engine/outbox.js";
import { Connection, request, viaHtmx } from "../../static/js/web/connection.js";

/** What a browser had stored after `1a 2b undo` and Mute, in deal 1. */
const STORED = readFileSync(new URL("../releases/outbox-1.json", import.meta.url), "utf8");
const KEY = "freecell-outbox-earlier";

const move = (card, to) => ({ do: "move", card, to, autoplay: "safe" });
const answer = (status, headers = {}, text = "") => ({ status, text, header: (name) => headers[name] ?? null });
const done = (through) => answer(200, { "X-Done-Through": String(through) });

function outboxWith(...actions) {
  const outbox = new Outbox("page", JSON.parse(STORED).saved);
  for (const action of actions) outbox.add(action);
  return outbox;
}

/** A connection whose server gives these answers in turn, and notes what it was sent. */
function connectionTo(...answers) {
  const sent = [];
  const transport = async (verb, path, fields) => sent.push({ verb, path, ...fields }) && answers.shift();
  return Object.assign(new Connection(transport, "old", "/board/"), { sent });
}

function storageWith(items = {}) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.assign(Object.create(methods), items);
  return storage;
}

test("actions leave only as far as the answer says, and keep their numbers", async () => {
  const outbox = outboxWith(move("6S", "a"), move("9C", "b"), { do: "undo" });
  const [connection, shown] = [connectionTo(done(1), done(3)), outbox.forecast()];
  await outbox.send(connection, "/actions/");
  assert.deepEqual([outbox.entries.length, outbox.saved.game.turns, outbox.forecast()], [2, "6S1a ", shown]);
  await outbox.send(connection, "/actions/");
  assert.deepEqual(connection.sent.map(({ first }) => first), ["1", "2"]);
  assert.deepEqual([outbox.entries, outbox.saved.game], [[], shown]);
});

for (const [name, failure] of Object.entries({
  silence: answer(0),
  "a server's error": answer(503, { "Content-Type": "text/plain" }, "No database."),
  "too many requests": answer(429, { "Content-Type": "text/plain" }, "Too often."),
  "a page that names no action": answer(200, { "Content-Type": "text/html" }, "<h1>Records</h1>"),
})) {
  test(`after ${name} nothing leaves, and the next try brings the line`, async () => {
    const [outbox, connection] = [outboxWith(move("6S", "a")), connectionTo(failure, done(1))];
    assert.equal((await outbox.send(connection, "/actions/")).done, false);
    assert.equal((await outbox.send(connection, "/actions/")).done, true);
    assert.deepEqual(connection.sent.map(({ first, cursor }) => [first, cursor]), [["1", undefined], ["1", "0"]]);
  });
}

/** Every way in which a script asks, on a network that always gives this answer. */
function transports(context, status, headers) {
  const text = "Some words";
  context.mock.method(globalThis, "fetch", async () => new Response(text, { status, headers }));
  globalThis.document = { createElement: () => ({ setAttribute() {}, remove() {} }), head: { appendChild: (it) => it } };
  const xhr = { status, responseText: text, getResponseHeader: (name) => headers[name] ?? null };
  return [(_, path) => request(path), viaHtmx({ ajax: async (_, __, { handler }) => handler(null, { xhr }) })];
}

const STATUSES = [200, 202, 302, 400, 401, 403, 404, 405, 407, 408, 409, 410, 413, 429, 431, 500, 502, 503, 504, 511];
const FOREIGN = STATUSES.flatMap((status) =>
  ["text/plain", "text/html", "application/json"].map((type) => [status, { "Content-Type": type }]),
);

test("an answer without the game's header is silence, and ends no move's wait", async (context) => {
  for (const [status, headers] of FOREIGN) {
    for (const transport of transports(context, status, headers)) {
      const outbox = outboxWith(move("6S", "a"));
      const { answer, done } = await outbox.send(new Connection(transport, "old", "/board/"), "/actions/");
      assert.deepEqual([answer.status, answer.text, done, outbox.entries.length], [0, "", false, 1], `${status}`);
    }
  }
});

test("nor does it save or undo a change of setting", async (context) => {
  context.mock.method(globalThis, "setTimeout", () => {});
  for (const [status, headers] of FOREIGN) {
    transports(context, status, headers);
    const outcome = await new Promise((resolve) => {
      const listener = Object.fromEntries(["saved", "failed", "refused"].map((name) => [name, () => resolve(name)]));
      new SettingsOutbox({ path: "/settings/", sender: "page", token: "old", tokenPath: "/board/" }, listener).add("felt", "blue");
    });
    assert.equal(outcome, "failed", `${status}`);
  }
});

test("the game's own refusal of a batch drops it", async (context) => {
  for (const status of [400, 404, 413]) {
    for (const transport of transports(context, status, { "Content-Type": "text/plain", "X-FreeCell": "answer" })) {
      const outbox = outboxWith(move("6S", "a"));
      const { done } = await outbox.send(new Connection(transport, "old", "/board/"), "/actions/");
      assert.deepEqual([done, outbox.entries], [true, []]);
    }
  }
});

test("an outdated board is sent again with its line, but only once", async () => {
  const [outbox, connection] = [outboxWith(move("6S", "a")), connectionTo(answer(409), answer(409))];
  assert.equal((await outbox.send(connection, "/actions/")).done, false);
  assert.deepEqual(connection.sent.map(({ turns }) => turns), [undefined, ""]);
});

test("a batch is bounded, and holds one page's actions", async () => {
  const outbox = outboxWith();
  outbox.takeOver(storedOutboxes([storageWith({ [KEY]: STORED })])[0].outbox);
  for (let turn = 0; turn < 150; turn++) for (const each of ["redo", "undo"]) outbox.add({ do: each });
  const connection = connectionTo(done(4), done(200), done(300));
  while (outbox.entries.length) await outbox.send(connection, "/actions/");
  const batches = connection.sent.map(({ sender, first, actions }) => [sender, first, JSON.parse(actions).length]);
  assert.deepEqual(batches, [["earlier", "1", 4], ["page", "1", 200], ["page", "201", 100]]);
});

test("what the first format stored opens whole", () => {
  const [{ outbox }] = storedOutboxes([storageWith({ [KEY]: STORED, other: "x" })]);
  const { piles, turns, cursor } = outbox.forecast();
  assert.deepEqual([piles.a, piles.b, turns, cursor], [["6S"], [], "6S1a 9C2b ", 5]);
  assert.deepEqual(outbox.entries[3].action, { do: "set", name: "sound", value: "off" });
});

test("a damaged outbox is removed, and one from a later release is left alone", () => {
  const later = STORED.replace(/"version": ?1/, '"version":3');
  const damaged = ["", "{", "null", "[]", '{"version":1}', STORED.replace('"entries"', '"x"'), STORED.replace('"undo"', '"x"')];
  const storage = storageWith({ ...Object.fromEntries(damaged.map((text, at) => [KEY + at, text])), [KEY]: later });
  assert.deepEqual(storedOutboxes([storage]), []);
  assert.deepEqual({ ...storage }, { [KEY]: later });
});

test("what an open page has added since is not removed with the rest", () => {
  const [storage, outbox] = [storageWith(), outboxWith(move("6S", "a"))];
  outbox.store(storage);
  const [{ remove }] = storedOutboxes([storage]);
  outbox.add(move("9C", "b"));
  outbox.store(storage);
  remove();
  assert.equal(storedOutboxes([storage])[0].outbox.entries.length, 2);
  outbox.entries = [];
  outbox.store(storage);
  assert.deepEqual(Object.keys(storage), []);
});

test("a drop reaches an outbox only if all of it was shown", () => {
  const [first, second] = [outboxWith(move("6S", "a")), new Outbox("other", JSON.parse(STORED).saved)];
  second.takeOver({ saved: first.saved, entries: [...first.entries] });
  first.add(move("9C", "b"));
  const within = (...shown) => [first, second].map((outbox) => outbox.isWithin(extentOf(shown)));
  assert.deepEqual([within(), within(second), within(first, second)], [[false, false], [false, true], [true, true]]);
  second.add(move("2H", "c"));
  assert.deepEqual(within(first), [true, false]);
});

test("an expired token is renewed, and the request made again", async () => {
  const connection = connectionTo(answer(403), answer(200, { "X-CSRFToken": "new" }), done(1));
  assert.equal((await connection.post("/actions/", {})).status, 200);
  assert.deepEqual(connection.sent.map((sent) => sent.csrfmiddlewaretoken), ["old", undefined, "new"]);
});

test("rests grow to a limit, and end when the connection is woken", async (context) => {
  const rests = [];
  context.mock.method(globalThis, "setTimeout", (_, wait) => rests.push(wait));
  const connection = connectionTo();
  for (let failure = 0; failure < 7; failure++) {
    const rest = connection.backOff(false);
    connection.wake();
    await rest;
  }
  await connection.backOff(true);
  assert.deepEqual([rests, connection.failures], [[250, 500, 1000, 2000, 4000, 4000, 4000], 0]);
});
