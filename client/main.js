import { loadWords } from "./base/i18n.js";
import { applyTextSize, preferences } from "./base/preferences.js";
import { startRouter } from "./base/router.js";
import { setDeck } from "./cards/card.js";
import { contestPage } from "./contest/entry.js";
import { hideOnStream, readCode } from "./net/codes.js";
import { visits } from "./net/visits.js";
import { openPrivacy } from "./privacy/entry.js";
import { replayPage } from "./replay/entry.js";
import { roomPage } from "./room/page.js";
import { startPage } from "./start/page.js";

/** @param {string} path @returns {import("./base/router.js").Page} */
function pageAt(path) {
  if (/^[rw]\//.test(path)) return roomPage(readCode(decoded(path.slice(2))));
  if (path === "table" && history.state?.code) return roomPage(history.state.code);
  if (path.startsWith("c/"))
    return contestPage(readCode(decoded(path)), path.endsWith("/play"), roomPage);
  if (path === "replay") return replayPage();
  if (path === "privacy") openPrivacy();
  return startPage();
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

// These links are made absolute, as browsers resolve them again whenever the address changes.
for (const link of document.querySelectorAll("link")) {
  if (/icon|manifest/.test(link.rel)) link.setAttribute("href", link.href);
}
applyTextSize();
setDeck(preferences.deck);
hideOnStream(visits().map((visit) => visit.code));
loadWords().then(
  () => startRouter(/** @type {HTMLElement} */ (document.getElementById("app")), pageAt),
  () => document.getElementById("failed")?.removeAttribute("hidden"),
);
