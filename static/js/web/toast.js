// A few words at the foot of the screen, which the page's live region also speaks.

const SHOWN_MS = 2500;

export const clearToast = () => document.querySelector("#status .toast")?.remove();

/** @param {string} words @param {boolean} lasting Whether they stay until others replace them. */
export function toast(words = "", lasting = false) {
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  const earlier = status.querySelector(".toast");
  if (lasting && earlier?.textContent === words) return;
  earlier?.remove();
  const note = Object.assign(document.createElement("span"), { className: "toast", textContent: words });
  status.append(note);
  if (!lasting) setTimeout(() => note.remove(), SHOWN_MS);
}
