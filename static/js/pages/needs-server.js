// Stands in for a page that the server could not send, and goes on to it once it can.

import { request, sleep } from "../web/connection.js";
import { goTo } from "../web/tab.js";

const FIRST_AFTER_MS = 200;
const ASK_EVERY_MS = 2000;

const asked = new URL(new URLSearchParams(location.search).get("page") ?? "/", location.href);
const wanted = location.pathname === "/offline/" ? asked : new URL(location.href);

async function waitForServer() {
  // After this very request, the service worker waits for the page however slow the line is.
  await sleep(FIRST_AFTER_MS);
  while (document.hidden || (await request("/reachable/?waiting")).status !== 200) await sleep(ASK_EVERY_MS);
  if (wanted.href === location.href) location.reload();
  else goTo(wanted.origin === location.origin ? wanted.href : "/", "replace");
}

waitForServer();
document.documentElement.dataset.scripts &&= "started";
