// The Records pages: the player's own dates, arrow keys on the map, a file's size, and filling in what records lack.

import { markupOf, request } from "../web/connection.js";
import "../web/game-fields.js";

/** Each is under a second of the solver's time. The rest wait for another visit. */
const MOST_ROUNDS = 25;

/** As `short_date` writes it on the server. @param {Date} moment */
function shortDate(moment) {
  const { lang } = document.documentElement;
  if (lang !== "en") return moment.toLocaleDateString(lang, { day: "2-digit", month: "2-digit", year: "numeric" });
  // British English would write "Sept".
  const month = moment.toLocaleDateString("en-US", { month: "short" });
  return `${moment.getDate()} ${month} ${moment.getFullYear()}`;
}

function showOwnDays() {
  for (const time of document.querySelectorAll("time")) time.textContent = shortDate(new Date(time.dateTime));
  const day = /** @type {HTMLInputElement | null} */ (document.querySelector("[name=day]"));
  day?.form?.addEventListener("submit", () => {
    const behind = new Date(`${day.value}T23:59`).getTimezoneOffset();
    document.querySelector("[name=behind]")?.setAttribute("value", String(behind || 0));
  });
}

/** The server refuses so large a request unread, and cannot answer beside the field. @param {HTMLInputElement} field */
function refuseLargeFiles(field) {
  const problem = /** @type {HTMLElement} */ (document.getElementById("file-problem"));
  const { most, tooLarge = "" } = field.dataset;
  field.addEventListener("change", () => {
    const fits = (field.files?.[0]?.size ?? 0) <= Number(most);
    problem.textContent = fits ? "" : tooLarge;
    field.setCustomValidity(problem.textContent);
    if (fits) field.removeAttribute("aria-invalid");
    else field.setAttribute("aria-invalid", "true");
  });
}

/** A hundred links become one stop for Tab. @param {HTMLElement} map */
function steerByArrows(map) {
  const tiles = [...map.querySelectorAll("a")];
  const stopAt = (/** @type {EventTarget | null} */ stop) => {
    for (const tile of tiles) tile.tabIndex = tile === stop ? 0 : -1;
  };
  stopAt(map.querySelector("[aria-current]") ?? tiles[0] ?? null);
  map.addEventListener("focusin", ({ target }) => stopAt(target));
  map.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const at = tiles.indexOf(/** @type {HTMLAnchorElement} */ (event.target));
    const across = getComputedStyle(map).gridTemplateColumns.split(" ").length;
    /** @type {Record<string, number>} */
    const places = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - across,
      ArrowDown: at + across,
      Home: 0,
      End: tiles.length - 1,
    };
    const place = places[event.key];
    if (place === undefined) return;
    event.preventDefault();
    tiles[place]?.focus();
  });
}

/** @param {string} address @returns {Promise<number>} How many deals learned something. */
async function fillIn(address) {
  let noted = 0;
  for (let round = 0; round < MOST_ROUNDS && !document.hidden; round++) {
    const more = Number((await request(address)).header("X-Noted"));
    if (!more) break;
    noted += more;
  }
  return noted;
}

/** A part that the player is using stays as it is. @param {string} address */
async function redraw(address) {
  const page = markupOf(await request(address));
  for (const part of document.querySelectorAll("[data-fills]")) {
    const fresh = page.ownerDocument.getElementById(part.id);
    if (!fresh || part.matches(":focus-within")) continue;
    const { top, height } = part.getBoundingClientRect();
    // What lies below must not jump up while it is being read.
    if (top < innerHeight) fresh.style.minHeight = `${height}px`;
    part.replaceWith(fresh);
  }
}

showOwnDays();
const fileField = document.querySelector("[data-most]");
if (fileField instanceof HTMLInputElement) refuseLargeFiles(fileField);
const dealMap = document.querySelector("ol.map");
if (dealMap instanceof HTMLElement) steerByArrows(dealMap);
const { asks, page } = /** @type {HTMLElement | null} */ (document.querySelector("[data-asks]"))?.dataset ?? {};
// Should the connection fail, the page already says what is not known.
if (asks && page) fillIn(asks).then((noted) => (noted ? redraw(page) : undefined));
document.documentElement.dataset.scripts &&= "started";
