#!/usr/bin/env node
import {
  suggestName
} from "./chunks/chunk-MX6DGEWL.js";
import {
  messageOf
} from "./chunks/chunk-CIWIQ4UT.js";

// src/cli.ts
var USAGE = `Usage:
  dsh-fieldkit agents-md check|sections|stats FILE [--root DIR] [--json] [--verbose]
  dsh-fieldkit map check [--root DIR] [--since REF] [--strict] [--json]
  dsh-fieldkit models list
  dsh-fieldkit models fetch [NAME…]

Exit status: 0 clean, 1 something is wrong in the documents, 2 the command could not run.`;
var COMMANDS = /* @__PURE__ */ new Map([
  ["agents-md", () => import("./chunks/cli-4KI3M2PF.js")],
  ["map", () => import("./chunks/cli-7K4JJNVK.js")],
  ["models", () => import("./chunks/cli-K2MSNPOH.js")]
]);
async function main(words) {
  const [name, ...args] = words;
  if (words.includes("--help") || words.includes("-h")) {
    console.log(USAGE);
    return 0;
  }
  if (name === void 0) throw new Error(`Name a command.
${USAGE}`);
  const load = COMMANDS.get(name);
  if (!load) throw new Error(`Unknown command "${name}". ${suggestName(name, [...COMMANDS.keys()])}
${USAGE}`);
  return (await load()).run(args);
}
process.stdout.on("error", () => {
});
process.exitCode = await main(process.argv.slice(2)).catch((error) => {
  console.error(`dsh-fieldkit: ${messageOf(error)}`);
  return 2;
});
