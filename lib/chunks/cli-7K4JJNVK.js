import {
  describeReport,
  inspect
} from "./chunk-NC4BGLTT.js";
import "./chunk-WXLRF5SZ.js";
import "./chunk-INNIFIPI.js";
import {
  INDEX_PATH,
  loadMap,
  locate
} from "./chunk-XWXHZYYI.js";
import "./chunk-PAHNU26D.js";
import "./chunk-SVEUERVC.js";
import "./chunk-TZYHGVV2.js";
import "./chunk-QLBROXTX.js";
import "./chunk-MX6DGEWL.js";
import "./chunk-PHUQ4UKJ.js";
import "./chunk-I7DZQ5DW.js";
import "./chunk-CIWIQ4UT.js";

// src/feature-map/cli.ts
import { stat } from "node:fs/promises";
import { parseArgs } from "node:util";

// src/feature-map/shared/limits.ts
var DEFAULT_LIMITS = { maxBytes: 12e3, sectionsPerTopic: 3, maxSectionBytes: 2048 };

// src/feature-map/cli.ts
var OPTIONS = { root: { type: "string" }, since: { type: "string" }, strict: { type: "boolean" }, json: { type: "boolean" } };
async function run(args) {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (positionals.join(" ") !== "check") throw new Error("Usage: dsh-fieldkit map check [--root DIR] [--since REF] [--strict] [--json]");
  if (values.since === "") throw new Error("--since needs a git ref, and was given an empty one.");
  const folder = values.root ?? process.cwd();
  if (!(await stat(folder).catch(() => void 0))?.isDirectory()) throw new Error(`--root ${folder} is not a folder.`);
  const location = await locate(folder);
  if (!location.hasMap) throw new Error(`There is no ${INDEX_PATH} in ${location.root}.`);
  const report = await inspect(await loadMap(location), DEFAULT_LIMITS.maxSectionBytes, values.since);
  console.log(values.json ? JSON.stringify(report, void 0, 2) : describeReport(report));
  return report.clean && !(values.strict && report.deadPaths.length + report.unchecked.length > 0) ? 0 : 1;
}
export {
  run
};
