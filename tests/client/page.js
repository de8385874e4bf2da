// The little of a page that the client's modules read as they load. Import it before them.
const manifest = JSON.stringify({ parts: {}, styles: "", languages: {} });
const stored = new Map();

globalThis.location = new URL("http://game.test/");
globalThis.document = { documentElement: { dataset: { manifest } }, scripts: [] };
globalThis.navigator ??= { languages: [], language: "en" };
globalThis.localStorage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, text) => stored.set(key, text),
  clear: () => stored.clear(),
};
