// src/core/models/store.ts
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { untilAborted } from "../abort.js";
import { messageOf } from "../errors.js";
import { commandLine, dshHome, modelsFolder } from "../home.js";
import { downloadFile, hubEndpoints } from "./download.js";
import { formatMegabytes, modelBytes } from "./model.js";
import { listPartials, removeAbandoned, sizeOf } from "./partial.js";
import { isIntact } from "./verify.js";
var STALL_MS = 2e4;
var PROGRESS_EVERY_MS = 200;
var downloads = /* @__PURE__ */ new Map();
var folderOf = (model) => join(modelsFolder(), model.name);
async function findModel(model) {
  const paths = {};
  for (const role of Object.keys(model.files)) {
    const path = await findFile(model, model.files[role]);
    if (path === void 0) return void 0;
    paths[role] = path;
    await removeAbandoned(join(folderOf(model), model.files[role].name));
  }
  return paths;
}
async function findFile(model, file) {
  const places = [join(folderOf(model), file.name), ...file.hostCopy ? [join(dshHome(), file.hostCopy)] : []];
  for (const path of places) if (await isIntact(path, file)) return path;
  return void 0;
}
async function modelState(model) {
  const totalBytes = modelBytes(model);
  const download = downloads.get(folderOf(model));
  if (download) return { state: "downloading", doneBytes: download.doneBytes, totalBytes };
  if (await findModel(model)) return { state: "ready", doneBytes: totalBytes, totalBytes };
  let doneBytes = 0;
  for (const file of Object.values(model.files)) {
    const target = join(folderOf(model), file.name);
    const [partial] = await listPartials(target);
    doneBytes += await isIntact(target, file) ? await sizeOf(target) : partial?.bytes ?? 0;
  }
  return { state: "absent", doneBytes, totalBytes };
}
async function deleteModel(model) {
  await stop(downloads.get(folderOf(model)));
  await rm(folderOf(model), { recursive: true, force: true });
}
function createModelStore({ mayDownload, endpoints, stallMs = STALL_MS }) {
  let isClosed = false;
  const store = { ensure, close };
  async function fetchMissing(model, signal, onBytes) {
    let earlierBytes = 0;
    for (const file of Object.values(model.files)) {
      const options = { endpoints: endpoints ?? hubEndpoints(), stallMs, signal, onBytes: (bytes) => onBytes(earlierBytes + bytes) };
      if (!await findFile(model, file)) await downloadFile(file, join(folderOf(model), file.name), options);
      earlierBytes += file.bytes;
      onBytes(earlierBytes);
    }
  }
  function joinDownload(model) {
    const folder = folderOf(model);
    let download = downloads.get(folder);
    if (!download) {
      const controller = new AbortController();
      const fetching = fetchMissing(model, controller.signal, (bytes) => started.doneBytes = bytes);
      const started = { stores: /* @__PURE__ */ new Set(), controller, doneBytes: 0, finished: fetching.finally(() => downloads.delete(folder)) };
      started.finished.catch(() => {
      });
      downloads.set(folder, download = started);
    }
    download.stores.add(store);
    return download;
  }
  async function ensure(model, options = {}) {
    const { signal = new AbortController().signal, waitMs = Infinity, onProgress } = options;
    const present = await findModel(model);
    if (present) return { paths: present };
    const total = modelBytes(model);
    const subject = `The model for ${model.purpose.en} (${model.name}, ${formatMegabytes(total)})`;
    const byHand = `The user can get it with \`${commandLine()} models fetch ${model.name}\``;
    if (!mayDownload) throw new Error(`${subject} is not on this machine, and the config field downloadModels is false. ${byHand}.`);
    if (isClosed) throw new Error(`${subject} was not fetched, because its row was switched off.`);
    const download = joinDownload(model);
    const finished = download.finished.then(
      () => true,
      (error) => {
        throw new Error(`${subject} could not be fetched: ${messageOf(error)}. ${byHand}, or name a mirror in HF_ENDPOINT.`, {
          cause: error
        });
      }
    );
    const deadline = performance.now() + waitMs;
    while (!await untilAborted(Promise.race([finished, sleep(PROGRESS_EVERY_MS, false)]), signal)) {
      onProgress?.({ stage: "download", subject: model.name, done: download.doneBytes, total });
      if (performance.now() < deadline) continue;
      return {
        pending: `${subject} is being downloaded: ${Math.floor(100 * download.doneBytes / total)}% so far. It goes on between calls.`
      };
    }
    const paths = await findModel(model);
    if (!paths) throw new Error(`${subject} was changed or deleted just after it was fetched. Try again.`);
    return { paths };
  }
  async function close() {
    isClosed = true;
    const unwanted = [...downloads.values()].filter(({ stores }) => stores.delete(store) && stores.size === 0);
    await Promise.all(unwanted.map(stop));
  }
  return store;
}
async function stop(download) {
  download?.controller.abort(new Error("the download was stopped"));
  await download?.finished.catch(() => {
  });
}
export {
  createModelStore,
  deleteModel,
  findModel,
  modelState
};
