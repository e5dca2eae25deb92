// Stands in for a page that the server could not send, and goes on to it once it can.

import { request, sleep } from "../web/connection.js";
import { goTo } from "../web/tab.js";

const ASK_EVERY_MS = 1000;

const asked = new URL(new URLSearchParams(location.search).get("page") ?? "/", location.href);
const wanted = location.pathname === "/offline/" ? asked : new URL(location.href);

async function waitForServer() {
  // After this very request, the service worker waits for the page however slow the line is.
  do await sleep(ASK_EVERY_MS);
  while (document.hidden || (await request("/healthz/?waiting")).status !== 200);
  if (wanted.href === location.href) location.reload();
  else goTo(wanted.origin === location.origin ? wanted.href : "/", "replace");
}

waitForServer();
document.documentElement.dataset.scripts &&= "started";
