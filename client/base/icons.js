import { svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Z";
const PATHS = {
  chat: "M5 5h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8l-4 4v-4H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2Z",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9ZM15 5V4H4v11h1",
  cpu: "M7 8h10q2 0 2 2v7q0 2-2 2H7q-2 0-2-2v-7q0-2 2-2ZM12 8V4.5M9.5 12.5v2M14.5 12.5v2",
  cup: "M7 4h10v5a5 5 0 0 1-10 0ZM7 6H4q0 5 3.5 5M17 6h3q0 5-3.5 5M12 14v6M8 20h8",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12ZM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z",
  globe: `${RING}M3 12h18M12 3q-8 9 0 18 8-9 0-18`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2Q12 12.4 12 13.5M12 16.8v.1`,
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5Z",
  history: "M4 4v16h16M8 15l4-5 3 3 5-7",
  home: "M3 11l9-7 9 7M6 10v10h12V10",
  lock: "M6 11h12v9H6ZM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  menu: "M4 7h16M4 12h16M4 17h16",
  muted: "M4 9.5h3L12 5v14l-5-4.5H4ZM16 9.5l5 5M21 9.5l-5 5",
  next: "M9 5l7 7-7 7",
  pause: "M9 5v14M15 5v14",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM5 20c0-7 14-7 14 0",
  play: "M8 5l11 7-11 7Z",
  plus: "M12 5v14M5 12h14",
  screen: "M3 5h18v12H3ZM8 20h8",
  send: "M4 12l16-7-5 15-3.5-6.5ZM11.5 13.5L20 5",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  sound: "M4 9.5h3L12 5v14l-5-4.5H4ZM15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** A decoration: whatever holds it needs a name of its own. @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
