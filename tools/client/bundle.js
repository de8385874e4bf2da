// Writes client/bundle/: the page, its files under hashed names, and what the server must know.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const CLIENT = resolve("client");
const BUNDLE = join(CLIENT, "bundle");
const OPTIONS = {
  absWorkingDir: CLIENT,
  outdir: "bundle/static",
  entryNames: "[name]-[hash]",
  target: ["safari15", "chrome88", "firefox90"],
  charset: "utf8",
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
};

/**
 * esbuild makes a chunk for each set of entry points that share code, which would cut the page's
 * own code into a dozen. If every lazy part imports the whole page, that code stays in one.
 */
const onePageChunk = {
  name: "one-page-chunk",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { namespace: "part", path: slashed(relative(CLIENT, join(resolveDir, path))) }
        : null,
    );
    onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
      contents: `import "./main.js"; export * from "./${path}";`,
      resolveDir: CLIENT,
    }));
  },
};

export async function writeBundle() {
  const languages = await readLanguages();
  const words = Object.keys(languages).flatMap((code) => [
    `words/${code}.js`,
    `words/guide/${code}.js`,
  ]);
  const icons = readdirSync("client/icons")
    .filter(isVisible)
    .map((name) => `icons/${name}`);
  const builds = await Promise.all(
    [
      { entryPoints: ["main.js"], format: "esm", splitting: true, plugins: [onePageChunk] },
      { entryPoints: words, format: "esm", entryNames: "words-[name]-[hash]", outbase: "words" },
      { entryPoints: ["guard.js"], target: "es5" },
      { entryPoints: ["styles.css", "lazy.css"], loader: { ".svg": "dataurl" } },
      { entryPoints: icons, loader: { ".svg": "copy", ".png": "copy" } },
    ].map((options) => build({ ...OPTIONS, chunkNames: "[name]-[hash]", ...options })),
  );
  const outputs = Object.assign({}, ...builds.map(({ metafile }) => metafile.outputs));
  const { files, parts } = locate(outputs);

  rmSync(BUNDLE, { recursive: true, force: true });
  mkdirSync(join(BUNDLE, "static"), { recursive: true });
  for (const { path, contents } of builds.flatMap(({ outputFiles }) => outputFiles)) {
    writeFileSync(path, contents);
  }
  writeFileSync(join(BUNDLE, "static/licences.txt"), licences());
  writeFileSync(join(BUNDLE, "index.html"), page(files, parts, languages));
  const site = {
    sources: digestOfSources(),
    icons: Object.fromEntries(icons.map((icon) => [basename(icon), files[icon]])),
    languages: mapValues(languages, ({ previews }, code) => ({
      words: files[`words/${code}.js`],
      previews,
    })),
  };
  writeFileSync(join(BUNDLE, "site.json"), `${JSON.stringify(site, null, 2)}\n`);
}

/** Those of the libraries in the bundle, which are the package's `dependencies`. */
function licences() {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  return Object.entries(dependencies)
    .map(
      ([name, version]) => `${name} ${version}\n\n${readFileSync(`node_modules/${name}/LICENSE`)}`,
    )
    .join("\n");
}

/** The `site` section of each catalogue, by its language's code. Japanese comes first. */
async function readLanguages() {
  const found = readdirSync("client/words").flatMap(
    (name) => name.match(/^([a-z]+)\.js$/)?.[1] ?? [],
  );
  const languages = {};
  for (const code of new Set(["ja", "en", ...found.sort()])) {
    languages[code] = (await import(pathToFileURL(`client/words/${code}.js`))).default.site;
  }
  return languages;
}

/** Where each entry point went, and which files each part needs beyond the page's own. */
function locate(outputs) {
  const address = (path) => path.replace("bundle/", "");
  const main = Object.keys(outputs).find(
    (path) => "main.js" in outputs[path].inputs && outputs[path].exports.length,
  );
  const files = {};
  const parts = {};
  for (const [path, { entryPoint, inputs }] of Object.entries(outputs)) {
    files[entryPoint ?? Object.keys(inputs)[0]] ??= address(path);
    const part = entryPoint?.match(/^(?:part:|(?=words\/))(.+)\.js$/)?.[1];
    if (!part) continue;
    const needed = new Set([path]);
    for (const file of needed) {
      for (const { kind, path } of outputs[file].imports) {
        if (kind === "import-statement" && path !== main) needed.add(path);
      }
    }
    parts[part] = [...needed].map(address);
  }
  // The entry point's own file only imports this chunk, which would cost a round trip.
  return { files: { ...files, "main.js": address(main) }, parts };
}

function page(files, parts, languages) {
  const inEach = (key, tag) =>
    Object.entries(languages).map(
      ([code, site]) => `<${tag} lang="${code}">${escaped(site[key])}</${tag}>`,
    );
  const manifest = {
    parts,
    styles: files["lazy.css"],
    languages: mapValues(languages, ({ name }) => name),
  };
  const fillings = {
    ...files,
    manifest: escaped(JSON.stringify(manifest)),
    retry: `<span>${inEach("retry", "span").join(" / ")}</span>`,
  };
  return readFileSync("client/index.html", "utf8")
    .replace(/<!--.*-->\n/g, "")
    .replace(/\[\[(.+?)\]\]/g, (_, name) => fillings[name] ?? inEach(name, "p").join(""));
}

/** By this tests/browser/sources.py knows a stale bundle, without Node. */
function digestOfSources() {
  const digest = createHash("sha256");
  for (const name of readdirSync(CLIENT, { recursive: true }).map(slashed).sort()) {
    const path = join(CLIENT, name);
    if (name.startsWith("bundle/") || !isVisible(name) || !statSync(path).isFile()) continue;
    digest.update(name).update(readFileSync(path));
  }
  return digest.digest("hex");
}

const isVisible = (path) => !basename(path).startsWith(".");
const slashed = (path) => path.replaceAll(sep, "/");
const escaped = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
