// Both results of a challenge.

import { fillIn } from "../web/fragments.js";
import "../web/copy-buttons.js";

const progress = () => /** @type {HTMLElement} */ (document.getElementById("progress")).dataset;
const spoken = (words = "") =>
  Object.assign(document.createElement("span"), { className: "unseen", textContent: words });

/** @param {Element[]} parts */
function takeIn(parts) {
  // Another page has come in its place, as after Clear saved data.
  if (!parts.some((part) => part.id === "progress")) {
    delete progress().working;
    return location.reload();
  }
  for (const part of parts) document.getElementById(part.id)?.replaceWith(part);
  if (!progress().working) document.getElementById("status")?.append(spoken(progress().ready));
}

fillIn(() => progress().working, takeIn);
document.documentElement.dataset.scripts &&= "started";
