// The inks and the few strokes from which every card is drawn. Each returns SVG markup.

export const INK = "#1b1718";
export const PAPER = "#fbf5e6";
export const RED = "#d22b1f";
export const GOLD = "#f0b429";

/** @type {(path: string, colour: string) => string} */
export const fill = (path, colour) => `<path d="${path}" fill="${colour}"/>`;

/** @type {(path: string, colour?: string, width?: number) => string} */
export const line = (path, colour = INK, width = 1) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/**
 * A colour inside a key line, as a woodblock prints it.
 * @type {(path: string, colour: string, width?: number, edge?: string) => string}
 */
export const block = (path, colour, width = 1, edge = INK) =>
  `<path d="${path}" fill="${colour}" stroke="${edge}" stroke-width="${width}"/>`;

/**
 * The path of a circle.
 * @type {(x: number, y: number, radius: number) => string}
 */
export const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0` +
  `a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** @type {(art: string, x: number, y: number, scale?: number, degrees?: number) => string} */
export function put(art, x, y, scale = 1, degrees = 0) {
  const transform = `transform="translate(${x} ${y})rotate(${degrees})scale(${scale})"`;
  // Most petals and leaves are one path, and sparing each a group keeps the page light.
  const lonePath = /^<path d=[^<]*$/.test(art);
  return lonePath ? `<path ${transform}${art.slice(5)}` : `<g ${transform}>${art}</g>`;
}

/**
 * The same motif at several places, each [x, y, scale, degrees].
 * @type {(art: string, ...places: number[][]) => string}
 */
export const scatter = (art, ...places) =>
  places.map(([x, y, scale, degrees]) => put(art, x, y, scale, degrees)).join("");

/** @type {(count: number, draw: (index: number) => string) => string} */
export const repeat = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");

/**
 * Copies of a motif turned evenly about the origin.
 * @type {(art: string, count: number) => string}
 */
export const rosette = (art, count) => repeat(count, (i) => put(art, 0, 0, 1, (360 * i) / count));

/**
 * Mirrors a motif about the upright line at x.
 * @type {(art: string, x?: number) => string}
 */
export const flip = (art, x = 0) => `<g transform="matrix(-1 0 0 1 ${2 * x} 0)">${art}</g>`;

/** @type {(art: string) => string} */
export const upsideDown = (art) => put(art, 100, 160, 1, 180);

/** @type {(colour: string) => string} */
export const ground = (colour) => fill("M0 0h100v160H0Z", colour);

/**
 * The pasted paper edge of a Japanese card, drawn last to trim the picture.
 * @type {(colour?: string) => string}
 */
export const frame = (colour = INK) =>
  fill("M-1-1v162h102V-1ZM8 5h84q3 0 3 3v144q0 3-3 3H8q-3 0-3-3V8q0-3 3-3Z", colour);
