const calm = matchMedia("(prefers-reduced-motion: reduce)");
const EASE_OUT = "cubic-bezier(0.2, 0.7, 0.3, 1)";

/** A translation that would put `element` over `place`. @param {Element} element @param {Element} place */
function offset(element, place) {
  const [from, to] = [element, place].map((each) => each.getBoundingClientRect());
  const x = to.left + to.width / 2 - (from.left + from.width / 2);
  const y = to.top + to.height / 2 - (from.top + from.height / 2);
  return `translate(${x}px, ${y}px)`;
}

/** @param {Element | null} origin @param {Element | null} element @param {number} duration */
export function flyFrom(origin, element, duration, delay = 0) {
  if (calm.matches || !origin || !element) return;
  const start = {
    transform: `${offset(element, origin)} rotate(8deg) scale(0.75)`,
    opacity: 0,
    zIndex: 3,
  };
  element.animate(
    [start, { opacity: 1, offset: 0.1 }, { transform: "none", opacity: 1, zIndex: 3 }],
    {
      duration,
      delay,
      easing: EASE_OUT,
      fill: "backwards",
    },
  );
}

/** @param {Element | null} element @param {number} duration */
export function flip(element, duration) {
  if (calm.matches) return;
  const transform = [
    "perspective(400px) rotateY(90deg) scale(1.15)",
    "perspective(400px) rotateY(0)",
  ];
  element?.animate({ transform }, { duration, easing: EASE_OUT });
}

/**
 * Sends a copy of a chip from place to place.
 * @param {Element | null} chip
 * @param {(Element | null)[]} path
 * @param {number} duration
 * @param {number} delay
 */
export function sendChip(chip, path, duration, delay) {
  if (calm.matches || !chip) return;
  const copy = /** @type {HTMLElement} */ (chip.cloneNode(true));
  copy.classList.add("flying");
  document.body.append(copy);
  const stops = path.flatMap((place) =>
    place ? [{ transform: offset(copy, place), opacity: 1, easing: "ease-in-out" }] : [],
  );
  copy.animate(stops, { duration, delay }).onfinish = () => copy.remove();
}

/** Shakes an element, to show that a tap was refused. @param {Element | null} element */
export function shake(element) {
  if (calm.matches) return;
  element?.animate({ transform: [0, -4, 4, -2, 0].map((x) => `translateX(${x}px)`) }, 250);
}
