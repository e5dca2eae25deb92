// For a page that fills in as a review goes on, which it does only while it is asked.

import { markupOf, request, sleep } from "./connection.js";

const RETRY_MS = 2000;

/**
 * @param {() => string | undefined} working "held" while the work must wait, and nothing once it is done.
 * @param {(parts: Element[]) => void} takeIn Gets the page's parts as they are now.
 */
export async function fillIn(working, takeIn) {
  while (working()) {
    // A page that is loaded ahead of time may never be seen.
    if (document.hidden) await new Promise((go) => document.addEventListener("visibilitychange", go, { once: true }));
    const address = new URL(location.href);
    address.searchParams.set("work", "1");
    address.searchParams.delete("ahead");
    const answer = await request(address.href, { headers: { "HX-Request": "true" } });
    const parts = answer.status === 200 ? [...markupOf(answer).children] : [];
    if (parts.length) takeIn(parts);
    if (!parts.length || working() === "held") await sleep(RETRY_MS);
  }
}
