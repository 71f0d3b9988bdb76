// src/core/host/report.ts
import { createRequire } from "node:module";
import { LRUCache } from "lru-cache";
import { info, problem } from "../display/notes.js";
import { headlineOf, problemsFirst } from "../display/report.js";
import { messageOf } from "../errors.js";
import { modelsFolder } from "../home.js";
import { MODELS } from "../models/catalog/index.js";
import { formatMegabytes } from "../models/model.js";
import { modelState } from "../models/store.js";
import { asName, oneLine } from "../reply.js";
import { credentialsFile } from "./credentials.js";
import { profileOf } from "./profile.js";
import { refusedCredentials, refusedPatches } from "./refusals.js";
import { mountedRows } from "./registry.js";
var ROW_MODULE_PREFIX = "dsh-fieldkit/";
var MAX_NOTE_BYTES = 2e3;
var require2 = createRequire(import.meta.url);
var printed = new LRUCache({ max: 32 });
async function runCommand(ctx, request) {
  const report = await buildReport(ctx, request);
  const text = formatReport(report);
  printed.set(text, report);
  return { kind: "success", text };
}
function reportBehind(text) {
  return printed.get(text);
}
async function buildReport(ctx, request) {
  const entries = [...ctx.get("loader")?.entries() ?? []].filter((entry) => entry.options.name.startsWith(ROW_MODULE_PREFIX));
  const rows = entries.map(async ({ options: { id, name }, fiber }) => {
    const row = mountedRows.get(fiber?.name ?? id);
    const notes = row ? [...row.settings.notes(), ...await row.status(request).catch(notChecked)] : [howToSwitchOn(ctx, id)];
    return { id: row?.id ?? id, ...describeModule(name), isOn: row !== void 0, notes: notes.map(sanitize) };
  });
  const hostProblems = [...refusedPatches(), ...await refusedCredentials(ctx, credentialsFile(ctx))];
  return {
    hostProblems: hostProblems.map(sanitize),
    rows: await Promise.all(rows),
    models: await listModels(),
    modelsFolder: modelsFolder()
  };
}
function listModels() {
  return Promise.all(MODELS.map(async (model) => ({ name: model.name, purpose: model.purpose, ...await modelState(model) })));
}
function hasRowSwitches(ctx) {
  return ctx.get("pluginManager") !== void 0;
}
function howToSwitchOn(ctx, id) {
  if (hasRowSwitches(ctx)) return info("Off. Switch it on in Plugins, on the Fieldkit page.", "已关闭。可在“插件”的 Fieldkit 页面中开启。");
  const { patchFile } = profileOf(ctx);
  return info(
    `Off. To switch it on, remove "disabled: true" from ${id} in ${patchFile}.`,
    `已关闭。要开启，请在 ${patchFile} 中删除 ${id} 的 "disabled: true"。`
  );
}
function notChecked(error) {
  return [problem(`Could not be checked: ${messageOf(error)}`, `无法检查：${messageOf(error)}`)];
}
function describeModule(name) {
  const read = (language) => require2(`${name}/locale/${language}.json`).meta;
  const [en, zh] = [read("en"), read("zh")];
  return { title: { en: en.title, zh: zh.title }, purpose: { en: en.description, zh: zh.description } };
}
function sanitize({ level, en, zh }) {
  return { level, en: oneLine(en, MAX_NOTE_BYTES), zh: oneLine(zh, MAX_NOTE_BYTES) };
}
function formatReport(report) {
  const section = (heading, notes) => notes.length > 0 ? [heading, ...notes.map((note) => `  ${note.en}`)] : [];
  const rows = problemsFirst(report.rows).flatMap((row) => section(row.id, row.notes));
  const models = [`Models in ${asName(report.modelsFolder)}`, ...report.models.map((model) => `  ${describeModel(model)}`)];
  return [headlineOf(report).en, ...section("DSH", report.hostProblems), ...rows, ...models].join("\n");
}
function describeModel({ name, purpose, state, doneBytes, totalBytes }) {
  const states = {
    ready: "downloaded",
    downloading: `downloading, ${Math.floor(100 * doneBytes / totalBytes)}%`,
    absent: "not downloaded"
  };
  return `${name}, for ${purpose.en} (${formatMegabytes(totalBytes)}): ${states[state]}.`;
}
export {
  buildReport,
  hasRowSwitches,
  listModels,
  reportBehind,
  runCommand
};
