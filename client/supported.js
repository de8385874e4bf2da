// A classic script in old syntax, so that it runs where the modules cannot.
// `aspect-ratio` came with Safari 15, Chrome 88 and Firefox 89.
if (!("CSS" in window && CSS.supports("aspect-ratio", "1"))) {
  /** @type {HTMLElement} */ (document.getElementById("app")).hidden = true;
  /** @type {HTMLElement} */ (document.getElementById("unsupported")).hidden = false;
}
