// Runs in the page, for `text_faults` in checks.py.

/** These lie over the page on purpose, so they are compared only with their own contents. */
const OVERLAYS = ".curtain, .yaku-moment, .tip, .newer";
/** How far, in px, a text may stray before it counts. */
const TOLERANCE = 1.5;
const SHORT_WORD = /(?<![\w/:.-])([A-Z]?[a-z]{2,12}|\d{2,5})(?![\w/:])/g;
const SOFT_HYPHEN = "\u00ad";

const pen = document.createElement("canvas").getContext("2d");
const styleOf = remembered((element) => getComputedStyle(element));
const boxOf = remembered((element) => element.getBoundingClientRect());
const lineage = remembered((element) =>
  element ? [element, ...lineage(element.parentElement)] : [],
);

function remembered(compute) {
  const known = new Map();
  return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
}

// biome-ignore lint/correctness/noUnusedVariables: checks.py calls it
function textFaults({ usual, large, furigana }) {
  const isLarge = document.documentElement.classList.contains("large-text");
  const sheet = [...document.querySelectorAll(".dialog")].pop();
  const elements = [...(sheet ?? document.body).querySelectorAll("*:not(kabu-card *)")].filter(
    shown,
  );
  const faults = new Set();
  const lines = [];
  for (const element of elements) {
    const least = isLarge ? large : element.matches("rt") ? furigana : usual;
    for (const [text, size] of sizesIn(element))
      if (size < least - 0.05) faults.add(`${size.toFixed(1)} px: ${named(element, text)}`);
    for (const node of textNodes(element)) {
      const own = linesOf(node);
      const word = own.length > 1 && brokenWord(node);
      if (word) faults.add(`broken over two lines: ${named(element, word)}`);
      lines.push(...own);
    }
  }
  for (const line of lines) {
    const fault = cut(line) ?? spilt(line) ?? covered(line);
    if (fault) faults.add(`${fault}: ${line.name}`);
  }
  lines.forEach((line, index) => {
    for (const other of lines.slice(index + 1))
      if (overlap(line, other)) faults.add(`overlapping: ${line.name} and ${other.name}`);
  });
  return [...faults];
}

function shown(element) {
  if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  return lineage(element).every((each) => styleOf(each).clipPath !== "inset(50%)");
}

function named(element, text) {
  const owner = element.closest("[class]")?.getAttribute("class");
  return `"${text.trim().slice(0, 30)}" (${element.localName} in .${owner})`;
}

function textNodes(element) {
  return [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
}

function scaleOf(element) {
  return element instanceof SVGGraphicsElement ? element.getScreenCTM().a : 1;
}

/** Each text that the element draws itself, with its size on the screen. */
function sizesIn(element) {
  const typed = element.matches("textarea, select, input:not([type=radio], [type=checkbox])");
  const own = typed ? element.value || "…" : textNodes(element)[0]?.data;
  const texts = own ? [[own, styleOf(element)]] : [];
  for (const pseudo of ["::before", "::after"]) {
    const style = getComputedStyle(element, pseudo);
    if (!["none", "normal", '""'].includes(style.content)) texts.push([style.content, style]);
  }
  return texts.map(([text, style]) => [text, Number.parseFloat(style.fontSize) * scaleOf(element)]);
}

/** The box of the ink on each line. A line's own box is taller, and may overlap without harm. */
function linesOf(node) {
  const element = node.parentElement;
  const { fontWeight, fontSize, fontFamily, writingMode } = styleOf(element);
  pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const ink = pen.measureText(node.data);
  const scale = writingMode === "horizontal-tb" ? scaleOf(element) : 0;
  const above = (ink.fontBoundingBoxAscent - ink.actualBoundingBoxAscent) * scale;
  const below = (ink.fontBoundingBoxDescent - ink.actualBoundingBoxDescent) * scale;
  const range = new Range();
  range.setStart(node, node.data.search(/\S/));
  range.setEnd(node, node.data.trimEnd().length);
  return [...range.getClientRects()].map(({ left, right, top, bottom }) => ({
    node,
    element,
    name: named(element, node.data),
    layer: layerOf(element),
    box: { left, right, top: top + above, bottom: bottom - below },
  }));
}

/** A short word or a number that wraps in its middle. Codes and addresses may do so. */
function brokenWord(node) {
  if (node.data.includes(SOFT_HYPHEN)) return null;
  const range = new Range();
  for (const { 0: word, index } of node.data.matchAll(SHORT_WORD)) {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const pieces = [...range.getClientRects()].filter(({ width }) => width > 1);
    if (pieces.some(({ top }) => top > pieces[0].top + TOLERANCE)) return word;
  }
  return null;
}

function scrolls(element) {
  return /auto|scroll/.test(styleOf(element).overflowY);
}

/** What the element moves with. Scrolling frees a text from anything in another layer. */
function layerOf(element) {
  return lineage(element).find(
    (each) =>
      each.matches(OVERLAYS) || scrolls(each) || /fixed|sticky/.test(styleOf(each).position),
  );
}

function strays(box, frame, sidewaysOnly) {
  const sideways = Math.max(frame.left - box.left, box.right - frame.right);
  const upright = Math.max(frame.top - box.top, box.bottom - frame.bottom);
  return Math.max(sideways, sidewaysOnly ? 0 : upright) > TOLERANCE;
}

/** A name may end in an ellipsis, and so may a brief toast. Their boxes are trimmed to what shows. */
function cut({ element, box }) {
  let scrollable = false;
  for (const each of lineage(element).slice(0, -2)) {
    const [style, frame] = [styleOf(each), boxOf(each)];
    if (each.matches(".clipped, .take > span, .brief > span")) {
      box.left = Math.max(box.left, frame.left);
      box.right = Math.min(box.right, frame.right);
      if (each.matches(".brief > span")) box.bottom = Math.min(box.bottom, frame.bottom);
    }
    scrollable ||= scrolls(each);
    if (style.overflowX !== "visible" && strays(box, frame, scrollable))
      return `cut by .${each.getAttribute("class")}`;
  }
  const fixed = lineage(element).some((each) => styleOf(each).position === "fixed");
  const screen = { left: 0, right: innerWidth, top: -scrollY, bottom: innerHeight };
  if (fixed) screen.top = 0;
  else screen.bottom = Infinity;
  return strays(box, screen, scrollable) ? "cut by the screen" : null;
}

function painted(element) {
  const { backgroundColor, backgroundImage } = styleOf(element);
  return backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage.includes("url");
}

/** Whether the text runs out of the button, plate or panel that it is written on. */
function spilt({ element, box }) {
  for (const each of lineage(element)) {
    if (scrolls(each)) break;
    if (painted(each)) return strays(box, boxOf(each)) ? `outside .${each.classList}` : null;
    if (/absolute|fixed/.test(styleOf(each).position)) break;
  }
  return null;
}

/** Whether something solid is drawn over the text, where that is on the screen. */
function covered({ element, box, layer }) {
  const inset = 2 * TOLERANCE;
  if (box.right - box.left < 2 * inset) return null;
  const middle = (box.top + box.bottom) / 2;
  const centre = (box.left + box.right) / 2;
  const points = [
    [box.left + inset, middle],
    [box.right - inset, middle],
    [centre, box.top + inset],
    [centre, box.bottom - inset],
  ];
  for (const [x, y] of points) {
    const pile = document.elementsFromPoint(x, y);
    const over = pile.slice(0, Math.max(0, pile.indexOf(element))).find((each) => {
      const solid = each.matches("kabu-card, .shape") || opaque(each);
      return solid && shown(each) && !element.contains(each) && layerOf(each) === layer;
    });
    if (over) return `covered by .${over.getAttribute("class")}`;
  }
  return null;
}

function opaque(element) {
  const [, , , alpha = 1] = styleOf(element).backgroundColor.match(/[\d.]+/g);
  return alpha > 0.5;
}

function overlap({ box: a, ...one }, { box: b, ...other }) {
  if (one.node === other.node || one.layer !== other.layer) return false;
  // A word's box widens to that of its reading, which may reach over the words beside it.
  if (other.element.matches("ruby") && other.element.parentElement === one.element) return false;
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.min(across, down) > TOLERANCE;
}
