// src/video/shared/sidecars.ts
import path from "node:path";
import { languagesIn } from "./language.js";
var SUBTITLE_TYPE = /\.(srt|vtt|ass|ssa|sbv)$/;
var MEDIA_TYPE = /\.(mp4|m4v|mov|mkv|webm|avi|ts|m2ts|mts|mpe?g|flv|wmv|ogv|3gp|mp3|m4a|wav|ogg|opus|flac|aac)$/;
var SUBTITLE_WORD = /^(captions?|subtitles?|subs?|cc|sdh|transcript|字幕)$/;
var SEPARATOR = /^[^\p{L}\p{N}]/u;
function sidecarsOf(videoName, names) {
  const video = fold(videoName);
  const stem = path.parse(video).name;
  const related = names.filter((name) => fold(name).startsWith(stem));
  const otherMedia = related.map(fold).filter((name) => MEDIA_TYPE.test(name) && name !== video);
  const otherPrefixes = new Set(otherMedia.flatMap((name) => [name, path.parse(name).name]));
  return related.sort().flatMap((name) => {
    if (!SUBTITLE_TYPE.test(fold(name))) return [];
    const base = fold(name).replace(SUBTITLE_TYPE, "");
    const prefixes = prefixesOf(base);
    const own = prefixes.find((prefix) => prefix === video || prefix === stem);
    if (own === void 0 || prefixes.some((prefix) => prefix.length > own.length && otherPrefixes.has(prefix))) return [];
    const label = base.slice(own.length);
    return isLabel(label) ? [{ name, label }] : [];
  });
}
function fold(name) {
  return name.normalize().toLowerCase();
}
function prefixesOf(base) {
  const ends = Array.from({ length: base.length }, (_, index) => base.length - index);
  return ends.filter((end) => end === base.length || SEPARATOR.test(base.slice(end))).map((end) => base.slice(0, end));
}
function isLabel(label) {
  const firstWord = /[\p{L}\p{N}]+/u.exec(label)?.[0];
  if (firstWord === void 0 || SUBTITLE_WORD.test(firstWord) || languagesIn(firstWord).length > 0) return true;
  return label.startsWith(".") && !/\d/.test(firstWord);
}
export {
  MEDIA_TYPE,
  sidecarsOf
};
