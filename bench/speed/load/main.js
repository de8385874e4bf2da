// The load generator. It answers each line of JSON on stdin, `[command, arguments]`, with one line.

import { createInterface } from "node:readline";
import { playBettingAhead } from "./ahead.js";
import { Audience } from "./audience.js";
import { audit } from "./audit.js";
import { playContest } from "./contest.js";
import { act, Stretch } from "./play.js";
import { Table } from "./table.js";
import { repeat } from "./tools.js";

const protocolName = process.argv[2];
const protocol = (await import(`./protocols/${protocolName}.js`))[protocolName];

/** @type {Table[]} */
const tables = [];
/** @type {Audience} */
let audience;
let opened = 0;
/** @param {import("./table.js").Setup} setup */
const openTable = (setup) => new Table(opened++, setup).open(protocol);

const commands = {
  /** @param {{count: number} & import("./table.js").Setup} setup */
  async open({ count, ...setup }) {
    await repeat(count, async () => tables.push(await openTable(setup)));
    return { watch_code: tables[0].watchCode };
  },
  async start() {
    await Promise.all(tables.map((table) => act(table, () => table.start())));
    return {};
  },
  /** @param {import("./play.js").Plan} plan */
  play: (plan) => new Stretch(tables, plan, () => openTable(tables[0].setup)).run(),
  /** @param {{port: number, watch_code: string, count: number, pick_within_ms?: number}} crowd */
  async watch({ port, watch_code, count, pick_within_ms = 0 }) {
    audience = new Audience(count, pick_within_ms);
    await audience.open(port, watch_code);
    return {};
  },
  /** @param {{of: "updates" | "results", last: number}} wanted */
  arrivals: ({ of, last }) => audience[of].through(last),
  /** @param {{port: number, count: number}} matches */
  betAhead: ({ port, count }) =>
    Promise.all(Array.from({ length: count }, () => playBettingAhead(port))),
  /** @param {{port: number, count: number, seconds: number}} contest */
  contest: ({ port, count, seconds }) => playContest(port, count, seconds),
  audit: () => audit,
};

for await (const line of createInterface({ input: process.stdin })) {
  const [command, parameters] = JSON.parse(line);
  console.log(JSON.stringify(await commands[command](parameters)));
}
process.exit();
