/** @import { Language } from "../base/i18n.js" */
import { button, choice, iconButton, toggle } from "../base/controls.js";
import { h } from "../base/dom.js";
import { language, setLanguage } from "../base/i18n.js";
import { toast } from "../base/notify.js";
import { once } from "../base/patch.js";
import { t as words } from "../base/strings.js";
import { createCard, DECKS, setDeck } from "../cards/card.js";
import { sound, wakeAudio } from "../table/sound.js";
import { prefer, preferences } from "./preferences.js";
import { t } from "./strings.js";

const SAMPLE_CARD = 28;
const LANGUAGES = { ja: "日本語", en: "English" };

/** @param {Language} code */
const languageName = (code) => h("span", { lang: code }, LANGUAGES[code]);

/** What each viewer sets for themselves. */
export function displaySettings() {
  /** @type {Language[]} */
  const languages = ["ja", "en"];
  return [
    deckPicker(),
    toggle({ label: t.sound, on: preferences.sound, onchange: setSound }),
    toggle({
      label: t.streamer,
      note: t.streamerNote,
      on: preferences.streamer,
      onchange: (on) => prefer("streamer", on),
    }),
    choice({
      name: "language",
      label: t.language,
      value: language(),
      options: languages.map((code) => [code, languageName(code)]),
      onchange: setLanguage,
    }),
  ];
}

/** @param {string} [name] Must differ between two pickers on one page. */
export function deckPicker(name = "deck") {
  /** @type {Record<string, string>} */
  const names = t.decks;
  /** @param {string} deck */
  const sample = (deck) =>
    h(
      "span",
      { class: "deck-sample" },
      once(deck, () => createCard(SAMPLE_CARD, deck)),
      names[deck],
    );
  return choice({
    name,
    label: t.deck,
    note: t.deckNote,
    value: preferences.deck,
    options: DECKS.map((deck) => [deck, sample(deck)]),
    onchange(deck) {
      prefer("deck", deck);
      setDeck(deck).catch(() => toast(words.loadFailed));
    },
  });
}

export function soundButton() {
  const on = preferences.sound;
  return iconButton(on ? "sound" : "muted", t.sound, () => setSound(!on), {
    key: "sound",
    "aria-pressed": on,
    class: "icon-button sound-button",
  });
}

export function languageButton() {
  const other = language() === "ja" ? "en" : "ja";
  return button(languageName(other), () => setLanguage(other), { kind: "quiet", icon: "globe" });
}

/** @param {boolean} on */
function setSound(on) {
  prefer("sound", on);
  wakeAudio();
  sound("chip");
}
