// This tab: its storage, its way to our other pages, and the question before it closes with unsent moves.

import { storedOutboxes } from "../engine/outbox.js";

/** The lasting storage and the tab's own, or none where the browser blocks them. */
export function storages() {
  try {
    return [localStorage, sessionStorage].filter(Boolean);
  } catch {
    return [];
  }
}

/** One that opens no other tab or window. @param {MouseEvent} event */
export const isPlainClick = (event) => !(event.ctrlKey || event.metaKey || event.shiftKey);

/** What is taking the tab to another of our pages. A browser does not say why a page is left. */
let onward = /** @type {{defaultPrevented: boolean} | null} */ (null);

/** @param {string} address One of our pages. @param {"assign" | "replace"} how */
export function goTo(address, how = "assign") {
  onward = { defaultPrevented: false };
  location[how](address);
}

/**
 * Moves in the tab's own storage end with the tab, and any that are not stored end with the page.
 * @param {() => boolean} hasUnstored
 */
export function askBeforeLosing(hasUnstored = () => false) {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]:not([target], [download])");
    const here = link instanceof HTMLAnchorElement && isPlainClick(event);
    const staysOnPage = here && link.href.startsWith(`${location.href.split("#")[0]}#`);
    if (here && !staysOnPage && link.origin === location.origin) onward = event;
  });
  addEventListener("submit", (event) => {
    if (event.target instanceof HTMLFormElement && event.target.method !== "dialog") onward = event;
  });
  addEventListener("beforeunload", (event) => {
    // With no network the way leads to the browser's error page, which would never ask.
    const staysWithUs = onward && !onward.defaultPrevented && navigator.onLine;
    onward = null;
    const inTab = storedOutboxes(storages().slice(1)).some(({ outbox }) => outbox.moves.length);
    if (!hasUnstored() && (staysWithUs || !inTab)) return;
    event.preventDefault();
    // For Chrome before 119.
    event.returnValue = true;
  });
}
