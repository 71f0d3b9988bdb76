import {
  networkReason
} from "./chunk-C2TGZ6FG.js";
import {
  hashFile,
  isIntact
} from "./chunk-UJ65TLGJ.js";
import {
  suggestName
} from "./chunk-MX6DGEWL.js";
import {
  oneLine
} from "./chunk-I7DZQ5DW.js";
import {
  codeOf,
  messageOf
} from "./chunk-CIWIQ4UT.js";
import {
  commandLine,
  dshHome,
  modelsFolder
} from "./chunk-HSLCLX4R.js";

// src/core/models/catalog/screen-text.ts
var TINY_DETECTOR = { repository: "PaddlePaddle/PP-OCRv6_tiny_det_onnx", revision: "2ba1506c0380b8f0b03dd142459aac66d4421f6c" };
var TINY_RECOGNIZER = { repository: "PaddlePaddle/PP-OCRv6_tiny_rec_onnx", revision: "2612ab37152ae0a677521bae4e1e3d4fb4cf7c30" };
var SMALL_RECOGNIZER = { repository: "PaddlePaddle/PP-OCRv6_small_rec_onnx", revision: "b8f84f0b80c529de40b4fbb3544b84fa7233a513" };
var SCREEN_TEXT_MODEL = {
  name: "pp-ocrv6",
  purpose: { en: "reading text on screen", zh: "识别屏幕上的文字" },
  licence: "Apache-2.0",
  isDefault: true,
  files: {
    detector: {
      ...TINY_DETECTOR,
      name: "tiny-det.onnx",
      path: "inference.onnx",
      bytes: 1780590,
      sha256: "193bab7a04fca699a6c82e6abb5b81bdb28177f0abd4062552b04908dafb19f8"
    },
    quickRecognizer: {
      ...TINY_RECOGNIZER,
      name: "tiny-rec.onnx",
      path: "inference.onnx",
      bytes: 4462639,
      sha256: "9ef676d6ed3c88256a2d92c640c44f25b0c40947e111b14b8be8f594091563e6"
    },
    quickAlphabet: {
      ...TINY_RECOGNIZER,
      name: "tiny-rec.yml",
      path: "inference.yml",
      bytes: 55571,
      sha256: "66170210bad538e83fff3c4a3867e547d6bf20b50d64b20347c4b913f3034ea1"
    },
    carefulRecognizer: {
      ...SMALL_RECOGNIZER,
      name: "small-rec.onnx",
      path: "inference.onnx",
      bytes: 21159378,
      sha256: "5435fd747c9e0efe15a96d0b378d5bd157e9492ed8fd80edf08f30d02fa24634"
    },
    carefulAlphabet: {
      ...SMALL_RECOGNIZER,
      name: "small-rec.yml",
      path: "inference.yml",
      bytes: 150579,
      sha256: "ab078671bb49f06228eadccd34f1bb501e157f7a047095ffb943ba81512c77d1"
    }
  }
};

// src/core/models/catalog/speech.ts
var SENSE_VOICE = {
  repository: "csukuangfj/sherpa-onnx-sense-voice-zh-en-ja-ko-yue-2024-07-17",
  revision: "2365baeacb507f821a0c8120fcee3d484dba7a07"
};
var HOST_SENSE_VOICE = "speech-to-text/sensevoice/models/sensevoice-onnx";
var WHISPER_TINY = { repository: "openai/whisper-tiny", revision: "169d4a4341b33bc18d8881c4b69c2e104e1cc0af" };
var WHISPER_SMALL = { repository: "openai/whisper-small", revision: "973afd24965f72e36ca33b3055d56a652f456b4d" };
var WHISPER_VOCABULARY = {
  ...named("vocab.json"),
  bytes: 835550,
  sha256: "8f680bba319e01a653d2e8a5dbc17a9157179e0576e6ce74ce0c06356c6e24f9"
};
function named(name) {
  return { name, path: name };
}
var WHISPER_TINY_MODEL = {
  name: "whisper-tiny",
  purpose: { en: "finding speech and its language", zh: "检测语音及其语种" },
  licence: "Apache-2.0",
  isDefault: true,
  files: {
    generation: {
      ...WHISPER_TINY,
      ...named("generation_config.json"),
      bytes: 3747,
      sha256: "a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512"
    },
    vocabulary: { ...WHISPER_TINY, ...WHISPER_VOCABULARY },
    weights: {
      ...WHISPER_TINY,
      ...named("model.safetensors"),
      bytes: 151061672,
      sha256: "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395"
    }
  }
};
var WHISPER_SMALL_MODEL = {
  name: "whisper-small",
  purpose: { en: "transcribing speech in many languages", zh: "转写多种语言的语音" },
  licence: "Apache-2.0",
  isDefault: false,
  files: {
    generation: {
      ...WHISPER_SMALL,
      ...named("generation_config.json"),
      bytes: 3868,
      sha256: "71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53"
    },
    vocabulary: { ...WHISPER_SMALL, ...WHISPER_VOCABULARY },
    weights: {
      ...WHISPER_SMALL,
      ...named("model.safetensors"),
      bytes: 966995080,
      sha256: "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b"
    }
  }
};
var SENSE_VOICE_MODEL = {
  name: "sense-voice",
  purpose: { en: "transcribing Chinese, English, Japanese and Korean speech", zh: "转写中、英、日、韩语音" },
  licence: "FunASR Model License",
  isDefault: true,
  fallback: WHISPER_SMALL_MODEL,
  files: {
    tokens: {
      ...SENSE_VOICE,
      ...named("tokens.txt"),
      bytes: 315894,
      sha256: "f449eb28dc567533d7fa59be34e2abca8784f771850c78a47fb731a31429a1dc",
      hostCopy: `${HOST_SENSE_VOICE}/tokens.txt`
    },
    model: {
      ...SENSE_VOICE,
      ...named("model.int8.onnx"),
      bytes: 239233841,
      sha256: "c71f0ce00bec95b07744e116345e33d8cbbe08cef896382cf907bf4b51a2cd51",
      hostCopy: `${HOST_SENSE_VOICE}/model.int8.onnx`
    }
  }
};

// src/core/models/catalog/index.ts
var MODELS = [SCREEN_TEXT_MODEL, SENSE_VOICE_MODEL, WHISPER_TINY_MODEL, WHISPER_SMALL_MODEL];

// src/core/models/download.ts
import { createWriteStream } from "node:fs";
import { mkdir, rename as rename2, rm as rm2 } from "node:fs/promises";
import { dirname as dirname2 } from "node:path";
import { pipeline } from "node:stream/promises";

// src/core/models/partial.ts
import { readdir, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
async function listPartials(target) {
  const partials = [];
  for (const name of await readdir(dirname(target)).catch(() => [])) {
    const [, of, pid] = /^(.+)\.(\d+)\.part$/.exec(name) ?? [];
    const path = join(dirname(target), name);
    if (of === basename(target)) partials.push({ path, pid: Number(pid), bytes: await sizeOf(path) });
  }
  return partials.sort((a, b) => b.bytes - a.bytes);
}
async function removeAbandoned(target) {
  for (const { path, pid } of await listPartials(target)) if (!isRunning(pid)) await rm(path, { force: true }).catch(() => {
  });
}
async function claimPartial(target) {
  const own = `${target}.${process.pid}.part`;
  const [largest, ...smaller] = (await listPartials(target)).filter(({ pid }) => pid === process.pid || !isRunning(pid));
  for (const { path } of smaller) await rm(path, { force: true });
  if (largest) await rename(largest.path, own).catch(() => {
  });
  return own;
}
async function sizeOf(path) {
  return (await stat(path).catch(() => void 0))?.size ?? 0;
}
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

// src/core/models/download.ts
var HUB = "https://huggingface.co";
var CHINA_MIRROR = "https://hf-mirror.com";
var MAX_ATTEMPTS = 20;
var REFUSALS = /* @__PURE__ */ new Set([401, 403, 404, 410, 451]);
var MismatchError = class extends Error {
};
var RefusalError = class extends Error {
};
function isRefusal(error) {
  return error instanceof RefusalError || error instanceof Error && isRefusal(error.cause);
}
function hubEndpoints() {
  const chosen = process.env.HF_ENDPOINT?.trim().replace(/\/+$/, "");
  return chosen ? [chosen] : [HUB, CHINA_MIRROR];
}
async function downloadFile(file, target, options) {
  await mkdir(dirname2(target), { recursive: true, mode: 448 });
  const partial = await claimPartial(target);
  const failures = [];
  let isRefused = false;
  for (const endpoint of options.endpoints) {
    try {
      await downloadFrom(endpoint, file, partial, options);
      await rename2(partial, target);
      return;
    } catch (error) {
      options.signal.throwIfAborted();
      isRefused ||= isRefusal(error);
      failures.push(`${URL.parse(endpoint)?.host || "HF_ENDPOINT"}: ${oneLine(networkReason(error), 200)}`);
    }
  }
  throw new (isRefused ? RefusalError : Error)(failures.join("; "));
}
async function downloadFrom(endpoint, file, partial, options) {
  let mayRestart = await sizeOf(partial) > 0;
  for (let attempt = 1; ; attempt++) {
    const before = await sizeOf(partial);
    try {
      if (before < file.bytes) await appendRest(endpoint, file, partial, before, options);
      if (await hashFile(partial) !== file.sha256) throw new MismatchError(`${file.name} does not match its pinned SHA-256`);
      return;
    } catch (error) {
      const isMismatch = error instanceof MismatchError;
      if (isMismatch) await rm2(partial, { force: true });
      const isWorthRetrying = isMismatch ? mayRestart : await sizeOf(partial) > before;
      if (options.signal.aborted || !isWorthRetrying || attempt === MAX_ATTEMPTS) throw error;
      if (isMismatch) mayRestart = false;
    }
  }
}
async function appendRest(endpoint, file, partial, from, options) {
  const stalled = new AbortController();
  const stallTimer = setTimeout(() => stalled.abort(new Error(`nothing arrived for ${options.stallMs / 1e3} s`)), options.stallMs);
  try {
    const response = await request(endpoint, file, from, AbortSignal.any([options.signal, stalled.signal]));
    const isResumed = response.status === 206;
    let bytes = isResumed ? from : 0;
    let failure;
    async function* counted() {
      try {
        for await (const chunk of response.body ?? []) {
          bytes += chunk.length;
          if (bytes > file.bytes) throw new MismatchError(`${file.name} is larger than its pinned size`);
          stallTimer.refresh();
          options.onBytes(bytes);
          yield chunk;
        }
      } catch (error) {
        failure = error;
      }
    }
    await pipeline(counted(), createWriteStream(partial, { flags: isResumed ? "a" : "w" }));
    if (failure !== void 0) throw failure;
    if (bytes < file.bytes) throw new Error(`${file.name} ended after ${bytes} of ${file.bytes} bytes`);
  } finally {
    clearTimeout(stallTimer);
  }
}
async function request(endpoint, file, from, signal) {
  let status = 0;
  for (const revision of /* @__PURE__ */ new Set([file.revision, "main"])) {
    const url = `${endpoint}/${file.repository}/resolve/${revision}/${file.path}`;
    const response = await fetch(url, { signal, headers: { "accept-encoding": "identity", ...from > 0 && { range: `bytes=${from}-` } } });
    if (response.ok) return response;
    await response.body?.cancel();
    status = response.status;
  }
  throw new (REFUSALS.has(status) ? RefusalError : Error)(`HTTP ${status} for ${file.repository}/${file.path}`);
}

// src/core/models/model.ts
function modelBytes(model) {
  return Object.values(model.files).reduce((sum, file) => sum + file.bytes, 0);
}
function formatMegabytes(bytes) {
  return `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;
}

// src/core/models/store.ts
import { join as join2 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// src/core/abort.ts
function untilAborted(work, signal) {
  return new Promise((resolve, reject) => {
    const leave = () => reject(signal.reason);
    if (signal.aborted) leave();
    else signal.addEventListener("abort", leave, { once: true });
    void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", leave));
  });
}

// src/core/models/store.ts
var STALL_MS = 2e4;
var PROGRESS_EVERY_MS = 200;
var downloads = /* @__PURE__ */ new Map();
var folderOf = (model) => join2(modelsFolder(), model.name);
async function findModel(model) {
  const paths = {};
  for (const role of Object.keys(model.files)) {
    const path = await findFile(model, model.files[role]);
    if (path === void 0) return void 0;
    paths[role] = path;
    await removeAbandoned(join2(folderOf(model), model.files[role].name));
  }
  return paths;
}
async function findFile(model, file) {
  const places = [join2(folderOf(model), file.name), ...file.hostCopy ? [join2(dshHome(), file.hostCopy)] : []];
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
    const target = join2(folderOf(model), file.name);
    const [partial] = await listPartials(target);
    doneBytes += await isIntact(target, file) ? await sizeOf(target) : partial?.bytes ?? 0;
  }
  return { state: "absent", doneBytes, totalBytes };
}
function createModelStore({ mayDownload, endpoints, stallMs = STALL_MS }) {
  let isClosed = false;
  const store = { ensure, close };
  async function fetchMissing(model, signal, onBytes) {
    let earlierBytes = 0;
    for (const file of Object.values(model.files)) {
      const options = { endpoints: endpoints ?? hubEndpoints(), stallMs, signal, onBytes: (bytes) => onBytes(earlierBytes + bytes) };
      if (!await findFile(model, file)) await downloadFile(file, join2(folderOf(model), file.name), options);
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

// src/core/models/cli.ts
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
