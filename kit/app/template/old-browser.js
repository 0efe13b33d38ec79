// Sends a browser that is too old to a page that says so. It is ES5, so that every browser can run it.

(function () {
  var isNewEnough =
    "MathMLElement" in window && // Chrome 109
    window.CSS &&
    CSS.supports("container-type", "inline-size") && // Safari 16
    CSS.supports("selector(:has(a))"); // Firefox 121
  if (isNewEnough) return;
  // The rest of the page must not run: it would only fail, and load itself again.
  if (window.stop) window.stop();
  location.replace(document.getElementsByName("old-browser")[0].getAttribute("content"));
})();
