// src/core/models/catalog/screen-text.ts
var DETECTOR = { repository: "PaddlePaddle/PP-OCRv6_small_det_onnx", revision: "28fe5895c24fd108c19eb3e8479f4ab385fbfc62" };
var RECOGNIZER = { repository: "PaddlePaddle/PP-OCRv6_small_rec_onnx", revision: "b8f84f0b80c529de40b4fbb3544b84fa7233a513" };
var SCREEN_TEXT_MODEL = {
  name: "pp-ocrv6-small",
  purpose: { en: "reading text on screen", zh: "识别屏幕上的文字" },
  licence: "Apache-2.0",
  isDefault: true,
  files: {
    detector: {
      ...DETECTOR,
      name: "det.onnx",
      path: "inference.onnx",
      bytes: 9880512,
      sha256: "d73e0058b7a8086bbd57f3d10b8bcd4ff95363f67e06e2762b5e814fe9c9410e"
    },
    recognizer: {
      ...RECOGNIZER,
      name: "rec.onnx",
      path: "inference.onnx",
      bytes: 21159378,
      sha256: "5435fd747c9e0efe15a96d0b378d5bd157e9492ed8fd80edf08f30d02fa24634"
    },
    alphabet: {
      ...RECOGNIZER,
      name: "rec.yml",
      path: "inference.yml",
      bytes: 150579,
      sha256: "ab078671bb49f06228eadccd34f1bb501e157f7a047095ffb943ba81512c77d1"
    }
  }
};
export {
  SCREEN_TEXT_MODEL
};
