// Hands a text to the system's share sheet, or to the clipboard.

/** @param {ShareData} data @returns {Promise<boolean>} False if this browser has no sheet, or would not open it. */
export async function share(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // Closing the sheet is no failure.
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** @param {string} text @returns {Promise<boolean>} Whether it was copied. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyTheOldWay(text);
  }
}

/** Over plain HTTP, as on a home network, there is no other. @param {string} text */
function copyTheOldWay(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  (focused?.parentElement ?? document.body).append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
