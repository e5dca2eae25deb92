// Only FreeCell comes in other sizes, so choosing another game puts the size back to its usual one.

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement && target.name === "variant")) return;
  if (!target.selectedOptions[0].hasAttribute("data-one-size")) return;
  for (const size of target.form?.querySelectorAll("select") ?? []) {
    if (["columns", "cells"].includes(size.name)) size.value = "";
  }
});
