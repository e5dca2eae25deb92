// Both results of a challenge. The charts move on only while they are asked for.

import { fetchFragments } from "../web/fragments.js";
import "../web/copy-buttons.js";

const RETRY_MS = 2000;

const progress = () => /** @type {HTMLElement} */ (document.getElementById("progress")).dataset;
const address = new URL(location.href);
address.searchParams.set("work", "1");

const spoken = (words = "") =>
  Object.assign(document.createElement("span"), { className: "unseen", textContent: words });

async function fillIn() {
  if (document.hidden) return document.addEventListener("visibilitychange", fillIn, { once: true });
  const parts = await fetchFragments(address);
  // Another page has come in its place, as after Clear saved data.
  if (parts.length && !parts.some((part) => part.id === "progress")) return location.reload();
  for (const part of parts) document.getElementById(part.id)?.replaceWith(part);
  const { working, ready } = progress();
  if (working) setTimeout(fillIn, parts.length && working !== "held" ? 0 : RETRY_MS);
  else document.getElementById("status")?.append(spoken(ready));
}

if (progress().working) fillIn();
document.documentElement.dataset.scripts &&= "started";
