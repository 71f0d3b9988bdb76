// src/video/job/subtitles/timed-text.ts
import { decodeHTML, DecodingMode } from "entities/decode";
import { CLOCK, spanOf } from "./caption.js";
var ARROW_TIMING = new RegExp(String.raw`^\s*${CLOCK}\s*[-–—]{1,3} ?>\s*${CLOCK}`);
var SBV_TIMING = new RegExp(String.raw`^\s*(?=\d+:\d+:\d+\.)${CLOCK},${CLOCK}\s*$`);
var VTT_BLOCK = /^(NOTE|STYLE|REGION)(\s|$)/;
var TAG = /<(\/?)([a-z][\w:-]{0,30}|\d[\d:.]{4,20})((?:[.\s/][^<>]{0,500})?)>/gi;
var KNOWN_TAG = /^([biuscvp]|font|span|lang|ruby|rb|em|strong|\d.*)$/;
var RUBY_READING = /<(rt|rp)\b[^<>]{0,200}>[^<]*(?:<\/\1>)?/gi;
var SRT_BRACES = /\{(?:\\[^{}]*|\/?[bius]|[ycfsp]:[^{}]*)\}/gi;
var SRT_ESCAPE = /\\[Nh](?![a-z])/g;
var WORD_TIME = /<\d[\d:.]{4,20}>/;
function readTimedText(lines) {
  const isVtt = lines.find((line) => line.trim() !== "")?.trimStart().startsWith("WEBVTT") ?? false;
  const timings = lines.map((line) => ARROW_TIMING.exec(line) ?? SBV_TIMING.exec(line));
  const captions = [];
  let open;
  for (const [index, line] of lines.entries()) {
    const timing = timings[index];
    const followsBlank = lines[index - 1]?.trim() === "";
    const isIdentifier = timings[index + 1] && (followsBlank || /^\d+$/.test(line.trim()));
    if (timing) {
      open = { ...spanOf(timing.slice(1, 5), timing.slice(5, 9)), lines: [] };
      captions.push(open);
    } else if (isVtt && followsBlank && VTT_BLOCK.test(line)) open = void 0;
    else if (!isIdentifier && line !== "") open?.lines.push(line);
  }
  return captions.map((caption) => {
    const markup = caption.lines.join("\n");
    return { ...caption, lines: visibleLines(markup, isVtt), hasWordTimes: WORD_TIME.test(markup) };
  });
}
function visibleLines(markup, isVtt) {
  const unbraced = isVtt ? markup.replaceAll(/\{\\an?\d+\}/g, "") : markup.replaceAll(SRT_BRACES, "").replaceAll(SRT_ESCAPE, (escape) => escape === "\\N" ? "\n" : " ");
  const text = withoutTags(unbraced.replaceAll(RUBY_READING, ""), isVtt);
  return text.split("\n").map((line) => decodeHTML(line, DecodingMode.Strict));
}
function withoutTags(markup, isVtt) {
  const closed = new Set([...markup.matchAll(TAG)].filter(([, slash]) => slash).map(([, , name = ""]) => name.toLowerCase()));
  return markup.replaceAll(TAG, (tag, slash, written, rest) => {
    const name = written.toLowerCase();
    const speaker = name === "v" && !slash ? /\s(.+)/.exec(rest)?.[1] : void 0;
    if (speaker) return ` ${speaker}: `;
    if (name === "br") return "\n";
    return isVtt || KNOWN_TAG.test(name) || closed.has(name) || /=|\/$/.test(rest) ? "" : tag;
  });
}
export {
  readTimedText
};
