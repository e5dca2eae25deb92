// The requests that no forecast can stand in for, such as a hint or a new game.

import { phrase } from "../engine/words.js";
import { isReachable, sleep, WAIT_MS, within } from "../web/connection.js";
import { goTo } from "../web/tab.js";
import { emit, readReply } from "./board.js";
import { noteOwner } from "./keeping.js";
import { boardInputs, refuse, table, whenUnblocked } from "./state.js";
import { say } from "./status.js";
import { connection, noteWaiting, overrule, refresh, saveAll } from "./sync.js";
import { standInFor } from "./without-server.js";

/** @typedef {import("./state.js").ServerRequest} ServerRequest */

const THINKING_AFTER_MS = 300;
const PROBE_AFTER_MS = 600;
/** Then the device does what it can by itself. */
const PATIENCE_MS = 1800;

const underWay = new Set();

/** Have the server change the game. Later actions wait for it, but not for a connection that has hung. @param {ServerRequest} request */
export function requestChange(request) {
  whenUnblocked(() => {
    table.changeCount += 1;
    const done = Promise.race([askServer(request), sleep(WAIT_MS)]).finally(() => {
      table.blockingRequest = null;
      emit("acted");
      emit("drawn");
    });
    table.blockingRequest = { ...request, done };
    noteWaiting();
  });
}

/** No move waits for the answer, which is dropped if the player has moved on. @param {ServerRequest} request */
export async function askServer(request) {
  const { changeCount } = table;
  const [question, wanted] = [JSON.stringify([changeCount, request]), () => changeCount === table.changeCount];
  if (underWay.has(question)) return;
  underWay.add(question);
  const patience = request.searches ? THINKING_AFTER_MS : WAIT_MS;
  const thinking = setTimeout(() => wanted() && say(phrase("thinking")), patience);
  await run(request, wanted);
  clearTimeout(thinking);
  underWay.delete(question);
}

/** A line that is only slow may yet answer after the device has stood in. @param {ServerRequest} request @param {() => boolean} wanted */
async function run(request, wanted) {
  const standIn = standInFor(request);
  const needsServer = () => say(phrase(request.kind === "deal" ? "deal_needs_server" : "needs_server"), "trouble");
  const replying = send(request, wanted);
  const hangs =
    (standIn && connection.failures > 0) || !(await isAnswering(replying, Boolean(standIn) && request.kind === "deal"));
  if (hangs && wanted()) (standIn ?? needsServer)();

  const shown = replying.then((reply) => {
    if (!wanted()) return refresh();
    if (reply?.redirect) return goTo(reply.redirect);
    if (reply?.view) noteOwner(reply.view);
    if (reply?.view) return overrule(reply);
    if (reply?.heard) return refuse(reply.message);
    if (reply?.message) say(reply.message, "trouble");
    else if (!hangs) (standIn ?? needsServer)();
    refresh();
  });
  shown.then(noteWaiting);
  if (!hangs) await shown;
}

/** The moves before it go first. @param {ServerRequest} request @param {() => boolean} wanted */
async function send({ path, fields }, wanted) {
  if (!((await saveAll(WAIT_MS)) && wanted())) return null;
  return readReply(await connection.post(path, { ...boardInputs(), recall: "1", ...fields }));
}

/**
 * A search may take the server a while, so any sign of life is reason to wait.
 * @param {Promise<unknown>} replying @param {boolean} impatient Whether the device can do just as well.
 */
async function isAnswering(replying, impatient) {
  const replied = replying.then(() => true);
  if (impatient) return within(PATIENCE_MS, replied);
  if (await within(PROBE_AFTER_MS, replied)) return true;
  return within(PATIENCE_MS - PROBE_AFTER_MS, Promise.race([replied, isReachable()]));
}
