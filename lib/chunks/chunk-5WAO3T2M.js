// src/video/shared/speech.ts
var SAMPLES_PER_MS = 16;
var ANNOTATION = /[[(（【][^[\]()（）【】]*[\])）】]|\*[^*]+\*|[♪♫]+/g;
function withoutAnnotations(text, filler = "") {
  return text.replaceAll(ANNOTATION, (note) => filler.repeat(note.length));
}

export {
  SAMPLES_PER_MS,
  withoutAnnotations
};
