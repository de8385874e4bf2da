/** @import { Card, Row } from "./card.js" */

import { h } from "../base/dom.js";
import { language, t } from "../base/i18n.js";
import { piecesOf } from "../table/chips.js";

// A chat shows a picture at about a quarter of this width, so nothing on it is small.
const WIDTH = 1080;
const MARGIN = 64;
const INNER = WIDTH - 2 * MARGIN;
const HEAD = 236;
const MORE_HEAD = 96;
const MORE_ROW = 62;
const PADDING = 28;
/** Past this many rows, the second ranking takes two columns and the first is set closer. */
const FEW = 6;

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** The page's own colours and fonts. @param {string} name */
const token = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** @param {Card} card */
export function drawCard({ title, subtitle, rows, more }) {
  const rowHeight = rows.length > FEW ? 82 : 108;
  const moreTop = HEAD + rows.length * rowHeight + PADDING;
  const moreHeight = more ? MORE_HEAD + perColumn(more.rows) * MORE_ROW + PADDING : -PADDING;
  const height = moreTop + moreHeight + MARGIN;
  // The language chooses between the Japanese and Chinese forms of a kanji.
  const canvas = h("canvas", { width: WIDTH, height, lang: language() });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.textBaseline = "middle";
  drawCloth(pen, height);
  write(pen, title, { x: WIDTH / 2, y: 112, size: 84, colour: "gold", font: "mincho" }, "center");
  write(pen, subtitle ?? "", { x: WIDTH / 2, y: 190, size: 40, colour: "washi" }, "center");
  rows.forEach((row, index) => {
    const box = { x: MARGIN, y: HEAD + index * rowHeight, width: INNER, height: rowHeight - 10 };
    drawPlace(pen, row, box);
  });
  if (more) drawMore(pen, more, { x: MARGIN, y: moreTop, width: INNER, height: moreHeight });
  return canvas;
}

/** @param {Row[]} rows */
const perColumn = ({ length }) => (length > FEW ? Math.ceil(length / 2) : length);

/** @param {Pen} pen @param {number} height */
function drawCloth(pen, height) {
  const light = pen.createRadialGradient(WIDTH / 2, HEAD, 0, WIDTH / 2, HEAD, height);
  light.addColorStop(0, token("moss"));
  light.addColorStop(1, token("moss-deep"));
  pen.fillStyle = light;
  pen.fillRect(0, 0, WIDTH, height);
  pen.strokeStyle = token("gold");
  pen.lineWidth = 3;
  pen.strokeRect(28, 28, WIDTH - 56, height - 56);
}

/** @param {Pen} pen @param {Row} row @param {Box} box */
function drawPlace(pen, { place, name, figure }, box) {
  const [fill, colour] = place === 1 ? ["gold", "ink"] : ["indigo", "washi"];
  panel(pen, box, fill);
  const style = { y: box.y + box.height / 2, size: box.height > 90 ? 54 : 46, colour };
  const [left, right] = [box.x + PADDING, box.x + box.width - PADDING];
  const label = { ...style, size: 40, colour: place === 1 ? "vermilion-deep" : "gold" };
  write(pen, t.ending.place(place), { ...label, x: left, font: "mincho" });
  const taken = write(pen, figure, { ...style, x: right }, "right");
  write(pen, name, { ...style, x: left + 124, room: right - taken - PADDING - left - 124 });
}

/** @param {Pen} pen @param {{ title: string, rows: Row[] }} more @param {Box} box */
function drawMore(pen, { title, rows }, box) {
  panel(pen, box, "washi");
  const heading = { x: WIDTH / 2, y: box.y + 54, size: 44, colour: "vermilion-deep" };
  write(pen, title, { ...heading, font: "mincho" }, "center");
  const deep = perColumn(rows);
  const width = box.width / Math.ceil(rows.length / deep);
  const size = deep < rows.length ? 31 : 42;
  rows.forEach(({ place, name, note = "", figure }, index) => {
    const left = box.x + Math.floor(index / deep) * width + PADDING;
    const right = left + width - 2 * PADDING;
    const top = box.y + MORE_HEAD + (index % deep) * MORE_ROW;
    pen.fillStyle = token("washi-shade");
    pen.fillRect(left, top, right - left, 2);
    const style = { y: top + MORE_ROW / 2 + 2, size, colour: "ink" };
    const [nameAt, noteAt] = [left + 1.5 * size, right - 2.7 * size];
    write(pen, String(place), { ...style, x: left, colour: "vermilion-deep" });
    write(pen, figure, { ...style, x: right }, "right");
    const taken = write(pen, note, { ...style, x: noteAt, size: size * 0.8 }, "right");
    write(pen, name, { ...style, x: nameAt, room: noteAt - taken - 10 - nameAt });
  });
}

/** Safari has had `roundRect` only since version 16. @param {Pen} pen @param {Box} box @param {string} colour */
function panel(pen, { x, y, width, height }, colour) {
  const radius = 16;
  const [right, bottom] = [x + width, y + height];
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(right, y, right, bottom, radius);
  pen.arcTo(right, bottom, x, bottom, radius);
  pen.arcTo(x, bottom, x, y, radius);
  pen.arcTo(x, y, right, y, radius);
  pen.fillStyle = token(colour);
  pen.fill();
}

/**
 * Text that is wider than its `room` is set a little smaller, and then loses its middle, since
 * names that are alike mostly differ at their end.
 * @param {Pen} pen @param {string} text
 * @param {{ x: number, y: number, size: number, colour: string, font?: string, room?: number }} style
 * @param {CanvasTextAlign} [align]
 * @returns The width that it took.
 */
function write(pen, text, { x, y, size, colour, font = "gothic", room = INNER }, align = "left") {
  const fonts = `${token(font)}, ${token("emoji")}`;
  pen.font = `700 ${size}px ${fonts}`;
  const scale = Math.max(0.8, Math.min(1, room / pen.measureText(text).width));
  pen.font = `700 ${Math.floor(size * scale)}px ${fonts}`;
  const characters = piecesOf(text);
  let shown = text;
  for (let kept = characters.length - 2; kept > 0 && pen.measureText(shown).width > room; kept--)
    shown = [...characters.slice(0, kept), "…", ...characters.slice(-1)].join("");
  pen.fillStyle = token(colour);
  pen.textAlign = align;
  pen.fillText(shown, x, y, room);
  return pen.measureText(shown).width;
}
