import type { Model, ModelPaths } from '../model.ts'

type Role = 'detector' | 'quickRecognizer' | 'quickAlphabet' | 'carefulRecognizer' | 'carefulAlphabet'

export type ScreenTextPaths = ModelPaths<Role>

const TINY_DETECTOR = { repository: 'PaddlePaddle/PP-OCRv6_tiny_det_onnx', revision: '2ba1506c0380b8f0b03dd142459aac66d4421f6c' }
const TINY_RECOGNIZER = { repository: 'PaddlePaddle/PP-OCRv6_tiny_rec_onnx', revision: '2612ab37152ae0a677521bae4e1e3d4fb4cf7c30' }
const SMALL_RECOGNIZER = { repository: 'PaddlePaddle/PP-OCRv6_small_rec_onnx', revision: 'b8f84f0b80c529de40b4fbb3544b84fa7233a513' }

export const SCREEN_TEXT_MODEL: Model<Role> = {
  name: 'pp-ocrv6',
  purpose: { en: 'reading text on screen', zh: '识别屏幕上的文字' },
  licence: 'Apache-2.0',
  isDefault: true,
  files: {
    detector: {
      ...TINY_DETECTOR,
      name: 'tiny-det.onnx',
      path: 'inference.onnx',
      bytes: 1_780_590,
      sha256: '193bab7a04fca699a6c82e6abb5b81bdb28177f0abd4062552b04908dafb19f8',
    },
    quickRecognizer: {
      ...TINY_RECOGNIZER,
      name: 'tiny-rec.onnx',
      path: 'inference.onnx',
      bytes: 4_462_639,
      sha256: '9ef676d6ed3c88256a2d92c640c44f25b0c40947e111b14b8be8f594091563e6',
    },
    quickAlphabet: {
      ...TINY_RECOGNIZER,
      name: 'tiny-rec.yml',
      path: 'inference.yml',
      bytes: 55_571,
      sha256: '66170210bad538e83fff3c4a3867e547d6bf20b50d64b20347c4b913f3034ea1',
    },
    carefulRecognizer: {
      ...SMALL_RECOGNIZER,
      name: 'small-rec.onnx',
      path: 'inference.onnx',
      bytes: 21_159_378,
      sha256: '5435fd747c9e0efe15a96d0b378d5bd157e9492ed8fd80edf08f30d02fa24634',
    },
    carefulAlphabet: {
      ...SMALL_RECOGNIZER,
      name: 'small-rec.yml',
      path: 'inference.yml',
      bytes: 150_579,
      sha256: 'ab078671bb49f06228eadccd34f1bb501e157f7a047095ffb943ba81512c77d1',
    },
  },
}
