// src/video/config.ts
import Schema from "@deepseek-ai/schemastery";
import { isHttpsOrLoopback } from "../core/http.js";
var SPEECH_MODELS = ["auto", "sense-voice", "whisper-small", "whisper-tiny", "off"];
var whole = (min, max, fallback) => Schema.number().step(1).min(min).max(max).default(fallback);
var Config = Schema.object({
  ffmpegPath: Schema.string().default("").description("The ffmpeg program, or its folder. Empty: search for it."),
  ffprobePath: Schema.string().default("").description("The ffprobe program, or its folder. Empty: beside ffmpeg, or else search for it."),
  downloadModels: Schema.boolean().default(true).description("Fetch the speech and screen-text models at the first call that needs them."),
  speechModel: Schema.union(SPEECH_MODELS).default("auto").description("The local speech model. `auto`: SenseVoice, or Whisper small where that will not do. `off`: never transcribe."),
  speechEndpoint: Schema.string().default("").description("An OpenAI-compatible API, such as `https://api.openai.com/v1`, to send the sound to in place of the local model."),
  speechEndpointModel: Schema.string().default("whisper-1").description("The model that `speechEndpoint` is asked for."),
  speechApiKeyEnv: Schema.string().role("credential-ref").pattern(/^[A-Za-z_]\w*$/).default("SPEECH_API_KEY").description("Name of the credential or environment variable that holds the key for `speechEndpoint`, if it needs one."),
  renderVisualId: Schema.boolean().default(true).description("Draw a badge with the id and time above each unit."),
  maxPacketsPerCall: whole(1, 600, 64).description("Most canvases in one call. The host's own limit of 20 also applies."),
  maxFramesPerCall: whole(1, 512, 128).description("Most frames that one `timestamps`, `uniform` or `overview` call may ask for."),
  maxTokensBudgetPerCall: whole(274, 1e6, 65536).description(
    "Most image tokens in one call. The host's own limit of 12,500 with text also applies."
  ),
  maxRequestBytes: whole(2 ** 20, 2 ** 30, 56 * 2 ** 20).description(
    "Most image bytes in one call, counted as Base64. The host's own limit of 20 MiB also applies."
  ),
  maxColdRefs: whole(0, 16, 4).description("How many F units of older packets the history keeps."),
  defaultStreamWindowMs: whole(100, 864e5, 1e4).description("How far a streaming call with no window goes, in milliseconds."),
  streamWorkMaxEdge: whole(336, 8192, 2048).description(
    "Upper limit, in pixels, on the long edge at which streaming looks for changes and crops them. Other actions read the full resolution."
  ),
  epochCompactionWindow: whole(1, 64, 6).description("Accepted, and has no effect."),
  meteringProfile: Schema.object({
    imageCountTiersEnabled: Schema.boolean().default(false).description('Let a `size: "large"` picture exceed 4,096 px on a host that allows it. Requests of 15 or more images may not.')
  }).description("The provider's rules for images.")
});
function validateConfig({ speechEndpoint }) {
  if (speechEndpoint === "") return;
  if (!isHttpsOrLoopback(speechEndpoint)) {
    throw new Error("speechEndpoint must be an https address, or an http one on loopback, since the sound and the key are sent there.");
  }
  const { username, password } = new URL(speechEndpoint);
  if (username || password) throw new Error("speechEndpoint cannot hold a user name or password. Put the key in speechApiKeyEnv.");
}
export {
  Config,
  validateConfig
};
