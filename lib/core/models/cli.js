// src/core/models/cli.ts
import { messageOf } from "../errors.js";
import { modelsFolder } from "../home.js";
import { suggestName } from "../nearest.js";
import { MODELS } from "./catalog/index.js";
import { isRefusal } from "./download.js";
import { formatMegabytes, modelBytes } from "./model.js";
import { createModelStore, modelState } from "./store.js";
var BAR_WIDTH = 24;
async function run([action, ...names]) {
  const defaults = MODELS.filter((model) => model.isDefault);
  if (action === "fetch") return names.length > 0 ? fetchModels(names.map(modelNamed), false) : fetchModels(defaults, true);
  if (action !== "list" || names.length > 0) throw new Error("Use `models list` or `models fetch [NAME…]`.");
  console.log(`Models in ${modelsFolder()}`);
  for (const model of MODELS) console.log(await describe(model));
  return 0;
}
function modelNamed(name) {
  const model = MODELS.find((known) => known.name === name);
  if (model) return model;
  const names = MODELS.map((known) => known.name);
  throw new Error(`Unknown model "${name}". ${suggestName(name, names)}`);
}
async function describe(model) {
  const { state, doneBytes, totalBytes } = await modelState(model);
  const absent = doneBytes > 0 ? `${Math.floor(100 * doneBytes / totalBytes)}% fetched` : "not fetched";
  const columns = [model.name.padEnd(24), (state === "ready" ? "ready" : absent).padEnd(12), formatMegabytes(totalBytes).padStart(7)];
  return `${columns.join(" ")}  for ${model.purpose.en}; ${model.licence}${model.isDefault ? "" : "; optional"}`;
}
async function fetchModels(models, useFallbacks) {
  const store = createModelStore({ mayDownload: true });
  const queue = [...models];
  let status = 0;
  for (const model of queue) {
    try {
      await store.ensure(model, { onProgress: progressBar() }).finally(clearProgressBar);
      console.log(`${model.name} is ready (${formatMegabytes(modelBytes(model))}).`);
    } catch (error) {
      const fallback = useFallbacks && isRefusal(error) ? model.fallback : void 0;
      const remedy = fallback ? `${fallback.name} takes its place` : "HF_ENDPOINT can name a mirror";
      console.error(`${model.name} could not be fetched: ${messageOf(error instanceof Error && error.cause || error)}. ${remedy}.`);
      if (fallback) queue.push(fallback);
      else status = 2;
    }
  }
  return status;
}
function clearProgressBar() {
  if (process.stderr.isTTY) process.stderr.write("\r\x1B[K");
}
function progressBar() {
  let drawn = -1;
  return ({ subject = "", done, total }) => {
    const filled = Math.floor(BAR_WIDTH * done / total);
    const line = `${subject} [${"#".repeat(filled).padEnd(BAR_WIDTH, "-")}] ${formatMegabytes(done)} of ${formatMegabytes(total)}`;
    if (process.stderr.isTTY) process.stderr.write(`\r${line}\x1B[K`);
    else if (filled > drawn) console.error(line);
    drawn = filled;
  };
}
export {
  run
};
