// The deal's difficulty, beside its name.

import { isTemporary, retryAfter, sleep } from "../web/connection.js";
import { board, byId, on, one, readReply, routes } from "./board.js";
import { isSettled } from "./state.js";
import { connection } from "./sync.js";

/** By the deal's address. Each is asked for again after a first move, when there is a record to note it in. */
const grades = { words: new Map(), asked: new Set(), retries: 0 };

async function showGrade() {
  const { address = "", deal, graded } = board.dataset;
  const [question, words] = [`${address} ${"canUndo" in board.dataset}`, grades.words.get(address) ?? ""];
  if (byId("grade").textContent !== words) byId("grade").textContent = words;
  if (!deal || graded === undefined || !isSettled() || grades.asked.has(question)) return;
  grades.asked.add(question);
  const answer = await connection.get(routes.grade, { of: address });
  if (isTemporary(answer)) {
    await sleep(retryAfter(grades.retries++));
    grades.asked.delete(question);
  } else grades.words.set(address, one("[data-grade]", readReply(answer).fragments)?.textContent);
  showGrade();
}

on("drawn", showGrade);
showGrade();
