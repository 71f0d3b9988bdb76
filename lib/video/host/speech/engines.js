// src/video/host/speech/engines.ts
import { SENSE_VOICE_MODEL, WHISPER_SMALL_MODEL, WHISPER_TINY_MODEL } from "../../../core/models/catalog/speech.js";
import { isRefusal } from "../../../core/models/download.js";
import { formatMegabytes, modelBytes } from "../../../core/models/model.js";
import { findModel } from "../../../core/models/store.js";
import { languageName } from "../../shared/language.js";
import { endpointName, transcribeRemotely } from "./endpoint.js";
var SENSE_VOICE = { model: SENSE_VOICE_MODEL, title: "SenseVoice", speed: 12, languages: ["zh", "en", "ja", "ko", "yue"] };
var WHISPER_SMALL = {
  model: WHISPER_SMALL_MODEL,
  title: "Whisper small",
  speed: 10,
  languages: "ar bg bs ca cs da de el en es fi fr gl he hi hr hu id it ja ko mk ms nl nn no pl pt ro ru sk sv ta th tl tr uk ur vi zh".split(" ")
};
var WHISPER_TINY = { model: WHISPER_TINY_MODEL, title: "Whisper tiny", speed: 25, languages: ["en"] };
var CHOICES = {
  auto: [SENSE_VOICE, WHISPER_SMALL],
  "sense-voice": [SENSE_VOICE],
  "whisper-small": [WHISPER_SMALL],
  "whisper-tiny": [WHISPER_TINY],
  off: []
};
var WHISPER_CODES = { fil: "tl", nb: "no" };
var ENDPOINT_SPEED = 12;
var USE_ENDPOINT = "set speechEndpoint for fieldkit-video to an OpenAI-compatible service that has it";
async function findEngine(dependencies, language) {
  const { config } = dependencies;
  if (config.speechEndpoint && config.speechModel !== "off") return endpointEngine(dependencies, language);
  for (const choice of choicesFor(config, language)) {
    const [detector, paths] = await Promise.all([findModel(WHISPER_TINY_MODEL), findModel(choice.model)]);
    if (detector && paths) return localEngine(dependencies, choice, { detector, paths });
  }
  return void 0;
}
async function fetchEngine(dependencies, language, options) {
  const { config, models } = dependencies;
  const choices = choicesFor(config, language);
  const [first] = choices;
  if (!first) throw new Error(`The speech model lacks ${languageName(language ?? "")}: ${remedyFor(config, language ?? "").advice}.`);
  const fetchChoice = async (choice) => {
    const recognizer = await models.ensure(choice.model, options);
    if ("pending" in recognizer) return recognizer;
    const detector = await models.ensure(WHISPER_TINY_MODEL, options);
    if ("pending" in detector) return detector;
    return localEngine(dependencies, choice, { detector: detector.paths, paths: recognizer.paths });
  };
  return fetchChoice(first).catch((error) => {
    const fallback = choices.find(({ model }) => model === first.model.fallback);
    if (fallback && isRefusal(error)) return fetchChoice(fallback);
    throw error;
  });
}
function remedyFor(config, language) {
  if (!WHISPER_SMALL.languages.includes(modelCode(language))) return { advice: `the user can ${USE_ENDPOINT}`, canRetry: false };
  if (config.speechModel !== "auto") return { advice: `the user can set speechModel to auto, or ${USE_ENDPOINT}`, canRetry: false };
  const size = formatMegabytes(modelBytes(WHISPER_SMALL_MODEL));
  return { advice: `a call with language "${language}" uses ${WHISPER_SMALL.title}, a download of ${size} the first time`, canRetry: true };
}
function choicesFor({ speechModel }, language) {
  return CHOICES[speechModel].filter(({ languages }) => language === void 0 || languages.includes(modelCode(language)));
}
function modelCode(language) {
  return WHISPER_CODES[language] ?? language;
}
function localEngine({ speechJobs }, { model: { name }, title, speed, languages }, { detector, paths }) {
  const settings = { detector, model: { name, paths }, languages };
  return {
    id: name,
    title,
    speed,
    transcribe: (step, signal) => speechJobs.run("transcribe", { ...step, ...settings }, inSharedProcess(name, signal))
  };
}
function endpointEngine({ ctx, config, speechJobs }, language) {
  return {
    id: JSON.stringify([config.speechEndpoint, config.speechEndpointModel, language]),
    title: endpointName(config),
    speed: ENDPOINT_SPEED,
    async transcribe(step, signal) {
      const upload = await speechJobs.run("readForUpload", step, { signal });
      return transcribeRemotely(upload, { ctx, config, language: language && modelCode(language), signal });
    }
  };
}
function inSharedProcess(key, signal) {
  return { key, conversation: "all", signal };
}
export {
  fetchEngine,
  findEngine,
  remedyFor
};
