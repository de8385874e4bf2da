import { fetchModule } from "../base/lazy.js";
import { drawBack } from "./back.js";
import { drawFace as drawHanafuda } from "./hanafuda/index.js";
import { drawBlank } from "./numerals.js";

/** @typedef {(rank: number, copy: number) => string} Painter Gives SVG for a 100 × 160 face. */

/** @type {Record<string, () => Promise<{ drawFace: Painter }>>} */
const LOADERS = {
  playing: () => fetchModule("./playing.js", import.meta.url).then(() => import("./playing.js")),
  kabufuda: () => fetchModule("./kabufuda.js", import.meta.url).then(() => import("./kabufuda.js")),
};

export const DECKS = ["playing", "hanafuda", "kabufuda"];

/** The default deck, which the start page also shows, comes with the page.
 * @type {Map<string, Painter>} */
const painters = new Map([["hanafuda", drawHanafuda]]);
let wantedDeck = DECKS[0];
let shownDeck = DECKS[0];

/** A custom element, so that a card that was off the page when the deck changed catches up. */
class Card extends HTMLElement {
  connectedCallback() {
    paint(this);
  }
}
customElements.define("kabu-card", Card);

/**
 * A card, hidden from screen readers: the caller labels it.
 * @param {number | null} card 0 to 39, or null for the back.
 * @param {string} [deck] Keeps the card in this deck, whichever the viewer picks.
 * @returns {HTMLElement}
 */
export function createCard(card, deck) {
  const element = new Card();
  element.className = "card";
  element.setAttribute("aria-hidden", "true");
  if (card !== null) element.dataset.card = String(card);
  if (deck) element.dataset.deck = deck;
  paint(element);
  return element;
}

/**
 * Loads a deck and redraws the page's cards in place. The latest call wins, and an unknown name
 * means the first deck. If loading fails, it rejects and the cards stay as they are.
 * @param {string} name
 */
export async function setDeck(name) {
  const deck = DECKS.includes(name) ? name : DECKS[0];
  wantedDeck = deck;
  await load(deck);
  if (wantedDeck !== deck) return;
  shownDeck = deck;
  paintAll();
}

/** @param {string} deck */
async function load(deck) {
  if (!painters.has(deck)) painters.set(deck, (await LOADERS[deck]()).drawFace);
}

function paintAll() {
  for (const element of document.querySelectorAll("kabu-card")) {
    if (element instanceof Card) paint(element);
  }
}

/** @param {HTMLElement} element */
function paint(element) {
  const { card, deck: ownDeck } = element.dataset;
  if (card === undefined) return show(element, "back", drawBack);
  // Every new card is another try at a deck that failed to load.
  if (!ownDeck && shownDeck !== wantedDeck) setDeck(wantedDeck).catch(() => {});
  const deck = ownDeck ?? shownDeck;
  const painter = painters.get(deck);
  const rank = Math.floor(Number(card) / 4) + 1;
  if (painter) return show(element, deck, () => painter(rank, Number(card) % 4));
  // The bare number keeps the game playable while the art is on its way, or if it never comes.
  show(element, "blank", () => drawBlank(rank));
  if (deck === (ownDeck ?? wantedDeck)) {
    load(deck).then(
      () => paint(element),
      () => {},
    );
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} art
 * @param {() => string} draw
 */
function show(element, art, draw) {
  if (element.dataset.art === art) return;
  element.dataset.art = art;
  element.querySelector(":scope > svg")?.remove();
  element.insertAdjacentHTML(
    "afterbegin",
    `<svg viewBox="0 0 100 160" stroke-linecap="round" stroke-linejoin="round">${draw()}</svg>`,
  );
}
