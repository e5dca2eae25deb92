// The buttons beside a link or a result, which copy it or share it.

import { copy, share } from "./clipboard.js";
import { toast } from "./toast.js";

for (const control of document.querySelectorAll(".link-control")) {
  const words = /** @type {HTMLElement} */ (control.closest("[data-copied]")).dataset;
  const field = control.querySelector("input");
  const lines = control.querySelector("[data-text]");
  const text = field?.value ?? lines?.textContent ?? "";
  const select = () => (lines ? getSelection()?.selectAllChildren(lines) : field?.select());

  async function copyIt() {
    const copied = await copy(text);
    if (!copied) select();
    toast(copied ? words.copied : words.selected);
  }

  field?.addEventListener("click", select);
  control.querySelector("[data-copy]")?.addEventListener("click", copyIt);
  control.querySelector("[data-share]")?.toggleAttribute("hidden", !("share" in navigator));
  control.querySelector("[data-share]")?.addEventListener("click", async () => {
    if (!(await share(field ? { title: "FreeCell", url: text } : { text }))) await copyIt();
  });
}
