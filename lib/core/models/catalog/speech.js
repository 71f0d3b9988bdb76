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
export {
  SENSE_VOICE_MODEL,
  WHISPER_SMALL_MODEL,
  WHISPER_TINY_MODEL
};
