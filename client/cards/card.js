import { drawBack } from "./back.js";
import { drawFace as drawHanafuda } from "./hanafuda/index.js";
import { drawFace as drawKabufuda } from "./kabufuda.js";
import { drawFace as drawPlaying } from "./playing.js";

/** @typedef {(rank: number, copy: number) => string} Painter Gives SVG for a 100 × 160 face. */

/** Every deck loads with the page, since the start page shows a card of each. @type {Record<string, Painter>} */
const PAINTERS = { playing: drawPlaying, hanafuda: drawHanafuda, kabufuda: drawKabufuda };
export const DECKS = Object.keys(PAINTERS);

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

/** Redraws the page's cards in place. An unknown name means the first deck. @param {string} name */
export function setDeck(name) {
  shownDeck = DECKS.includes(name) ? name : DECKS[0];
  for (const element of document.querySelectorAll("kabu-card")) {
    if (element instanceof Card) paint(element);
  }
}

/** @param {HTMLElement} element */
function paint(element) {
  const { card, deck = shownDeck } = element.dataset;
  if (card === undefined) return show(element, "back", drawBack);
  const rank = Math.floor(Number(card) / 4) + 1;
  show(element, deck, () => PAINTERS[deck](rank, Number(card) % 4));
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
