// Takes the service worker's place while FREECELL_OFFLINE is off. It answers no request.

const withdrawn = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function withdraw() {
  const ours = (await caches.keys()).filter((name) => name.startsWith("freecell-"));
  await Promise.all([...ours.map((name) => caches.delete(name)), withdrawn.registration.unregister()]);
}

withdrawn.addEventListener("install", () => withdrawn.skipWaiting());
withdrawn.addEventListener("activate", (event) => event.waitUntil(withdraw()));
