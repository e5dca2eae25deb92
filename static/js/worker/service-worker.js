// Opens the site when the server cannot. It caches only what is the same for every player: the
// release's files and three pages. `game/offline/worker.py` serves it, with `RELEASE` put in front.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PREFIX = "freecell-";
const CACHE = PREFIX + RELEASE.name;
/** These leave time to show a cached page within two seconds. */
const PATIENCE_MS = 1400;
const IMPATIENCE_MS = 1000;
const PROBE_AFTER_MS = 400;
const EXPECTED_FOR_MS = 30_000;
/** The cached table shows the game at such an address if the device has it. */
const TABLES = /^\/((deal|position)\/[^/]+\/|daily\/([\d-]+\/)?|challenge\/[^/]+\/play\/)?$/;
/** The device has all of these, so none is worth a wait. */
const ALWAYS_HERE = /^\/(daily\/|guide\/)?$/;

/** Until when the next page is worth any wait: it answers a form, or the player is waiting for it. */
let expectedUntil = 0;

worker.addEventListener("install", (event) => {
  // Without a rule for pages, Chromium also asks the server for each while the worker starts, and
  // drops the answer with any message that the server gives only once.
  event.addRoutes?.([
    { condition: { urlPattern: "/static/*" }, source: "cache" },
    { condition: { urlPattern: "/*" }, source: "fetch-event" },
  ]);
  event.waitUntil(fillCache().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// A page says that it has registered. A worker that it brings back is not installed again, and has no cache.
worker.addEventListener("message", (event) =>
  event.waitUntil(caches.has(CACHE).then((has) => (has ? undefined : fillCache()))),
);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname, search } = new URL(request.url);
  if (request.destination === "document") {
    // A form that fails is left to the browser, which can send it again.
    if (request.method === "GET") event.respondWith(open(event, pathname, search));
    else expectedUntil = Date.now() + EXPECTED_FOR_MS;
  } else if (pathname.startsWith("/static/")) {
    // From any release's cache, as an older page may still be open.
    event.respondWith(caches.match(request, { ignoreVary: true }).then((file) => file ?? fetch(request)));
  } else if (pathname + search === "/reachable/?waiting") {
    event.respondWith(fetch(request).then(expectPageIfOurs));
  }
});

/** The pages come last, as nothing is served from a cache that lacks them. */
async function fillCache() {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files);
  for (const page of Object.values(RELEASE.pages)) {
    const answer = await fetch(`${page}?language=${RELEASE.language}`);
    if (!(answer.ok && isOurs(answer))) throw new Error(`${page} did not come.`);
    await cache.put(page, answer);
  }
}

/** @param {FetchEvent} event @param {string} path @param {string} query */
async function open(event, path, query) {
  const { request } = event;
  const { offline_table, offline_guide, needs_server } = RELEASE.pages;
  const standIn = TABLES.test(path) ? offline_table : path === "/guide/" ? offline_guide : needs_server;
  const cached = await caches.match(standIn, { cacheName: CACHE, ignoreVary: true });
  if (!cached) return fetch(request);
  if (path === needs_server) return cached;

  // From a bookmark or the home screen the table opens at once, and catches up afterwards. A link
  // on one of our pages, or a reload, may be meant to show something new.
  const isOpening = path + query === "/" && request.cache === "default" && !request.referrer.startsWith(origin);
  if (!isOpening) return (await fromServer(request, ALWAYS_HERE.test(path))) ?? cached;
  event.waitUntil(Promise.allSettled([deleteEarlierCaches(event.resultingClientId), leaveIfSiteHasGone()]));
  return cached;
}

/** Nothing, if the server is down or the line hangs. @param {Request} request @param {boolean} impatient */
async function fromServer(request, impatient) {
  const stop = new AbortController();
  const page = fetch(request, { signal: stop.signal }).catch(() => null);
  const signs = [
    page.then(() => true),
    sleep(impatient ? IMPATIENCE_MS : PATIENCE_MS).then(() => Date.now() < expectedUntil),
  ];
  // A review or a download may take the server a while, so any answer from it is reason to wait.
  if (!impatient) signs.push(Promise.race([page, sleep(PROBE_AFTER_MS)]).then((had) => had !== undefined || isUp()));
  if (!(await Promise.race(signs))) stop.abort();

  const answer = await page;
  if (answer?.type !== "opaqueredirect") expectedUntil = 0;
  // A proxy's error stands for a server that is down. Its sign-in page must get through.
  return answer && (answer.status < 500 || isOurs(answer)) ? answer : null;
}

/** @param {Response} answer */
const isOurs = (answer) => answer.headers.has("X-FreeCell");
const isUp = () => fetch("/reachable/").then(isOurs, () => false);
/** @param {number} ms @returns {Promise<void>} */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Response} answer */
function expectPageIfOurs(answer) {
  if (isOurs(answer)) expectedUntil = Date.now() + EXPECTED_FOR_MS;
  return answer;
}

/** Only while no page that may need them is open. @param {string} opening The ID of the page that is opening. */
async function deleteEarlierCaches(opening) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.some(({ id }) => id !== opening)) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, names.indexOf(CACHE)).map((name) => caches.delete(name)));
}

/** Browsers keep a worker whose script has gone, which would hide whatever is served here now. */
async function leaveIfSiteHasGone() {
  const { status, headers } = await fetch(worker.location.href);
  // Some proxies say "404" in plain text while their server is down, but none stands before localhost.
  const isLocal = /^(127\.|\[::1]$|(.+\.)?localhost$)/.test(worker.location.hostname);
  if (status !== 404 || !(isLocal || headers.get("Content-Type")?.startsWith("text/html"))) return;
  await Promise.all([caches.delete(CACHE), worker.registration.unregister()]);
}
