// The system's share sheet where there is one, and otherwise the clipboard.

for (const button of document.querySelectorAll("button[data-share]")) {
  const field = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));

  button.addEventListener("click", async () => {
    try {
      if (navigator.share) return await navigator.share({ title: "FreeCell", url: field.value });
      await navigator.clipboard.writeText(field.value);
      status.textContent = "Link copied.";
    } catch (error) {
      // Closing the sheet is no failure.
      if (error instanceof DOMException && error.name === "AbortError") return;
      field.select();
      status.textContent = "The link is selected, ready to copy.";
    }
  });
}

document.documentElement.dataset.scripts &&= "started";
