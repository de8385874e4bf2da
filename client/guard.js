// Says why the game does not start. A classic script, so that it runs where the modules cannot.

/** @param {string} id */
function reveal(id) {
  document.getElementById(id)?.removeAttribute("hidden");
}

// `aspect-ratio` came with Safari 15, Chrome 88 and Firefox 89.
if (!("CSS" in window && CSS.supports("aspect-ratio", "1"))) {
  document.getElementById("app")?.setAttribute("hidden", "");
  reveal("unsupported");
}

// The message is part of the splash, so it is gone once the game has drawn itself.
addEventListener("error", (event) => isOurFailure(event) && reveal("failed"), true);
setTimeout(() => reveal("failed"), 15_000);
document.getElementById("retry")?.addEventListener("click", () => location.reload());

/** @param {Event} event */
function isOurFailure(event) {
  return event.target === window || event.target instanceof HTMLScriptElement;
}
