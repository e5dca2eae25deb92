// Decides whether a page is used with its module or without. It runs in any browser, and before the
// first paint, so that nothing shifts.

(function () {
  var root = document.documentElement;
  // These two arrived last of all that the modules need: Chrome 98, Firefox 98 and Safari 15.4.
  if ("structuredClone" in window && "HTMLDialogElement" in window) root.setAttribute("data-scripts", "expected");

  // By now every module has run, or failed. The page's own says "started" as its last act.
  document.addEventListener("DOMContentLoaded", function () {
    if (root.getAttribute("data-scripts") === "started") return;
    root.removeAttribute("data-scripts");
    cutOffListeners();
    showFallbacks();
  });

  // Half-started modules would cancel a press and then do nothing with it.
  function cutOffListeners() {
    ["click", "focusin", "input", "keydown", "pointerdown", "submit", "visibilitychange"].forEach(function (type) {
      window.addEventListener(
        type,
        function (event) {
          event.stopPropagation();
        },
        true
      );
    });
  }

  function showFallbacks() {
    document.querySelectorAll("noscript").forEach(function (element) {
      element.outerHTML = element.textContent || "";
    });
  }
})();
