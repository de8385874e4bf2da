// Fails if a module imports from its own layer's neighbours or from above. Biome finds cycles.
import { readFileSync } from "node:fs";
import { posix, resolve } from "node:path";
import { build } from "esbuild";

/** A folder may import only from the lines below its own. */
const LAYERS = [
  ["main.js"],
  ["start"],
  ["room"],
  ["screen"],
  ["ending"],
  ["replay", "contest"],
  ["lobby"],
  ["returning", "season", "daily"],
  ["help", "history", "coach", "company", "crowd", "tips", "progress"],
  ["settings", "moves", "sharing"],
  ["table", "fairness", "feedback"],
  ["net", "cards", "privacy"],
  ["base"],
  ["generated"],
];

const folderOf = (path) => path.split("/")[0];
const depthOf = (path) => LAYERS.findIndex((layer) => layer.includes(folderOf(path)));

/** esbuild does not read comments. */
function typeImportsOf(path) {
  const found = readFileSync(`client/${path}`, "utf8").matchAll(/@import [^"]+"(.+?)"/g);
  return [...found].map(([, target]) => posix.join(path, "..", target));
}

const { metafile } = await build({
  absWorkingDir: resolve("client"),
  entryPoints: ["main.js"],
  bundle: true,
  packages: "external",
  metafile: true,
  write: false,
});
const faults = Object.entries(metafile.inputs).flatMap(([importer, { imports }]) => {
  if (depthOf(importer) < 0) return `${importer} is in no layer`;
  const code = imports.filter(({ external }) => !external).map(({ path }) => path);
  return [...code, ...typeImportsOf(importer)]
    .filter((path) => folderOf(path) !== folderOf(importer) && depthOf(path) <= depthOf(importer))
    .map((path) => `${importer} may not import ${path}`);
});
for (const fault of faults) console.error(`${fault}: see tools/client/layers.js`);
process.exitCode = faults.length ? 1 : 0;
