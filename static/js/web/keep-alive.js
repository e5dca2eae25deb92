// With Saving off, which another tab may choose, the server deletes the games of a silent browser.
// So every open page calls in now and then, in any browser.

(function () {
  var EVERY_MS = 10 * 60 * 1000;
  var address = /** @type {HTMLElement} */ (document.currentScript).getAttribute("data-still-open");
  setInterval(function () {
    new Image().src = [address, Date.now()].join("?");
  }, EVERY_MS);
})();
