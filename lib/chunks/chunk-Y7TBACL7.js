// src/video/shared/speech.ts
var SAMPLES_PER_MS = 16;
var ANNOTATION = /[[(（【][^[\]()（）【】]*[\])）】]|\*[^*]+\*|[♪♫]+/g;
function withoutAnnotations(text, filler = "") {
  return text.replaceAll(ANNOTATION, (note) => filler.repeat(note.length));
}

// src/video/job/speech/recognizer.ts
import { availableParallelism } from "node:os";
var THREADS = Math.min(availableParallelism(), 6);

export {
  SAMPLES_PER_MS,
  withoutAnnotations,
  THREADS
};
