// src/feature-map/job/search/segment.ts
import { isUnspaced } from "../../../core/search/tokenize.js";
var MAX_WORD_LENGTH = 6;
var FUNCTION_WORDS = new Set(
  `如何 怎么 怎样 怎么样 怎么办 为什么 什么 什么时候 哪里 哪些 哪个 哪儿 在哪 在哪里 是否 能否 可以 有没有 是不是 能不能 多少 某个 一个 这个 那个 相关 进行 使用 直接
  的 了 吗 呢 吧 是 在 有 和 与 或 及 会 能 要 把 被 从 由 对 给 让 用 到 时 后 上 下 中 里 我 不 都 也 还 就`.split(/\s+/)
);
var segmenter;
function segment(run, glossary) {
  const isKnown = (word) => glossary.has(word) || FUNCTION_WORDS.has(word);
  const words = [];
  let unknown = "";
  const flush = () => {
    words.push(...joinSingles(systemWords(unknown)));
    unknown = "";
  };
  for (let at = 0; at < run.length; ) {
    const word = longestAt(run, at, isKnown);
    if (word === void 0) unknown += run.charAt(at);
    else {
      flush();
      words.push(word);
    }
    at += word?.length ?? 1;
  }
  flush();
  return words.filter((word) => word.length > 1 || !FUNCTION_WORDS.has(word));
}
function isFunctionWord(word) {
  return FUNCTION_WORDS.has(word) || word.length === 1 && isUnspaced(word);
}
function longestAt(run, at, isKnown) {
  for (let length = Math.min(MAX_WORD_LENGTH, run.length - at); length > 1; length--) {
    const word = run.slice(at, at + length);
    if (isKnown(word)) return word;
  }
  return void 0;
}
function systemWords(text) {
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  return Array.from(segmenter.segment(text), (piece) => piece.segment);
}
function joinSingles(pieces) {
  const isStray = (piece = "") => piece.length === 1 && !FUNCTION_WORDS.has(piece);
  const words = [];
  for (const [position, piece] of pieces.entries()) {
    words.push(isStray(piece) && isStray(pieces[position - 1]) ? `${words.pop() ?? ""}${piece}` : piece);
  }
  return words;
}
export {
  isFunctionWord,
  segment
};
