// Writes client/generated/ from what the server publishes.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const BANNER = "// Generated from server/oichokabu/wire/schema.py by `npm run build`.\n";
const PRINT = `
import json
from oichokabu.wire.schema import client_facts, socket_schema
print(json.dumps([socket_schema(), client_facts()]))`;

export async function writeProtocol() {
  const [schema, facts] = JSON.parse(
    execFileSync("uv", ["run", "--frozen", "python", "-c", PRINT], { encoding: "utf8" }),
  );
  const constants = Object.entries(facts).map(
    ([name, value]) =>
      `\nexport const ${name.toUpperCase()} = /** @type {const} */ (${printed(value)});\n`,
  );
  mkdirSync("client/generated", { recursive: true });
  writeFileSync("client/generated/facts.js", BANNER + constants.join(""));
  writeFileSync("client/generated/protocol.d.ts", await typesOf(schema.$defs));
}

/** Indented, but with each list of numbers on one line. */
const printed = (value) =>
  JSON.stringify(value, null, 2).replace(/\[[\d,\s]+\]/g, (list) => list.replace(/\s/g, ""));

function typesOf(shapes) {
  const $defs = Object.fromEntries(
    Object.entries(shapes).map(([name, shape]) => [name, simplified(shape)]),
  );
  const anyOf = Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` }));
  return compile({ anyOf, $defs }, "AnyShape", {
    bannerComment: BANNER,
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
  });
}

/** Restates a schema in the terms that the compiler knows. */
function simplified(schema) {
  if (typeof schema !== "object") return schema;
  // A title would become a type of its own, and a keyword beside a reference a copy of its target.
  if (schema.$ref) return { $ref: schema.$ref };
  const { title, discriminator, prefixItems, propertyNames, ...shape } = schema;
  if (prefixItems) shape.items = { anyOf: prefixItems };
  if (propertyNames?.enum) {
    shape.properties = Object.fromEntries(
      propertyNames.enum.map((key) => [key, schema.additionalProperties]),
    );
    shape.additionalProperties = false;
  }
  for (const key of ["items", "additionalProperties"]) shape[key] &&= simplified(shape[key]);
  for (const key of ["anyOf", "oneOf", "allOf"]) shape[key] &&= shape[key].map(simplified);
  if (shape.properties) {
    const fields = Object.entries(shape.properties);
    shape.properties = Object.fromEntries(fields.map(([name, field]) => [name, simplified(field)]));
  }
  return JSON.parse(JSON.stringify(shape));
}
