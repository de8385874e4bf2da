import { readdirSync } from "node:fs";

const WORDS = new URL("../../client/words/", import.meta.url);
const read = async (path) => (await import(new URL(path, WORDS))).default;
const flat = (value, path) =>
  value && typeof value === "object"
    ? Object.entries(value).flatMap(([key, inner]) => flat(inner, `${path}.${key}`))
    : [[path, String(value ?? "").trim()]];

/** Each language's texts by their paths, such as `.room.menu`. */
export const catalogues = {};
for (const file of readdirSync(WORDS).filter((name) => name.endsWith(".js"))) {
  const all = { ...(await read(file)), guide: await read(`guide/${file}`) };
  // Which words need a reading differs by language.
  const texts = flat(all, "").filter(([path]) => !path.includes(".readings."));
  catalogues[file.replace(".js", "")] = Object.fromEntries(texts);
}
