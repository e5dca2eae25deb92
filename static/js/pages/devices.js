// The page that shows a code: it gives way once the other device has joined, or the code has run out.

import { request } from "../web/connection.js";

const ASK_EVERY_MS = 2000;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const { seconds, devices, count = "" } = byId("invitation").dataset;
const ends = Date.now() + Number(seconds) * 1000;

/** @param {string} id */
function giveWayTo(id) {
  byId("invitation").hidden = byId("cancel").hidden = true;
  byId(id).hidden = false;
  byId(id).focus();
}

async function ask() {
  const now = (await request(count)).text;
  if (Number(now) > Number(devices)) giveWayTo("joined");
  else if (Date.now() >= ends) giveWayTo("lapsed");
  else setTimeout(ask, ASK_EVERY_MS);
}

setTimeout(ask, ASK_EVERY_MS);

document.documentElement.dataset.scripts &&= "started";
