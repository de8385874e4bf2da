import { button, choice, iconButton, toggle } from "../base/controls.js";
import { h } from "../base/dom.js";
import { LANGUAGES, language, setLanguage, t } from "../base/i18n.js";
import { toast } from "../base/notify.js";
import { once } from "../base/patch.js";
import { prefer, preferences } from "../base/preferences.js";
import { withReadings } from "../base/ruby.js";
import { createCard, DECKS, setDeck } from "../cards/card.js";
import { sound, wakeAudio } from "../table/sound.js";

const SAMPLE_CARD = 28;

/** @param {string} code */
const languageName = (code) => h("span", { lang: code }, LANGUAGES[code]);

/** @param {string} code */
const switchTo = (code) => setLanguage(code).catch(() => toast(t.base.loadFailed));

/** What each viewer sets for themselves. */
export const displaySettings = () => [largeTextSwitch(), soundSwitch(), ...rarerSettings()];

export const largeTextSwitch = () =>
  h(
    "div",
    { class: "large-text-switch" },
    toggle({
      label: t.settings.largeText,
      on: preferences.largeText,
      onchange: (on) => prefer("largeText", on),
    }),
  );

export const soundSwitch = () =>
  toggle({ label: t.settings.sound, on: preferences.sound, onchange: setSound });

export const streamerSwitch = () =>
  toggle({
    label: t.settings.streamer,
    note: t.settings.streamerNote,
    on: preferences.streamer,
    onchange: (on) => prefer("streamer", on),
  });

/** The settings that a viewer chooses once, and then leaves alone. */
export const rarerSettings = () => [
  deckPicker(),
  toggle({ label: t.tips.tips, on: preferences.tips, onchange: (on) => prefer("tips", on) }),
  choice({
    name: "language",
    label: t.settings.language,
    value: language(),
    options: Object.keys(LANGUAGES).map((code) => [code, languageName(code)]),
    onchange: switchTo,
  }),
];

function deckPicker() {
  /** @type {Record<string, string>} */
  const names = t.settings.decks;
  /** @param {string} deck */
  const sample = (deck) =>
    h(
      "span",
      { class: "deck-sample" },
      once(deck, () => createCard(SAMPLE_CARD, deck)),
      withReadings(names[deck]),
    );
  return choice({
    name: "deck",
    label: t.settings.deck,
    note: t.settings.deckNote,
    value: preferences.deck,
    options: DECKS.map((deck) => [deck, sample(deck)]),
    onchange(deck) {
      prefer("deck", deck);
      setDeck(deck);
    },
  });
}

export function soundButton() {
  const on = preferences.sound;
  return iconButton(on ? "sound" : "muted", t.settings.sound, () => setSound(!on), {
    key: "sound",
    "aria-pressed": on,
    class: "icon-button sound-button",
  });
}

export function languageButton() {
  const codes = Object.keys(LANGUAGES);
  const other = codes[(codes.indexOf(language()) + 1) % codes.length];
  return button(languageName(other), () => switchTo(other), { kind: "quiet", icon: "globe" });
}

/** @param {boolean} on */
function setSound(on) {
  prefer("sound", on);
  wakeAudio();
  sound("chip");
}
