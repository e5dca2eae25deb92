// A cached page is the same for everyone. This gives it the player's own look before the first paint.

(function () {
  try {
    Object.assign(document.documentElement.dataset, JSON.parse(localStorage["freecell-settings"]).value);
  } catch (_) {
    // Nothing is kept, so the usual look stays.
  }
})();
