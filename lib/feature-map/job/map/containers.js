// src/feature-map/job/map/containers.ts
import { offsetOf } from "./page.js";
var CODE_SPAN = /`[^`\n]*`/g;
var MATHS = /(?<maths>\$\$)/;
var DIRECTIVE = /^[ \t]*(?<colons>:{3,})(?!:)(?<label>[ \t]*[^\s:])?/;
var TAG = /<(?<slash>\/?)(?<tag>[A-Za-z][\w.-]{0,60})(?=[\s/>])|\/>/;
var MARKER = new RegExp([MATHS, DIRECTIVE, TAG].map((pattern) => pattern.source).join("|"), "gm");
function findContainers(document) {
  const containers = [];
  const open = [];
  const depths = /* @__PURE__ */ new Map();
  const deepen = (name, step) => depths.set(name, (depths.get(name) ?? 0) + step);
  function begin(name, start) {
    open.push({ name, start });
    deepen(name, 1);
  }
  function close(name, end) {
    while (depths.get(name)) {
      const last = open.pop();
      deepen(last.name, -1);
      if (last.name !== name) continue;
      containers.push({ start: last.start, end });
      return;
    }
  }
  for (const { index, groups = {} } of withoutCode(document).matchAll(MARKER)) {
    const { maths, colons, label, slash, tag } = groups;
    const mark = (name, opens) => opens ? begin(name, index) : close(name, index);
    const innermost = open.at(-1)?.name ?? "";
    if (maths) mark(maths, !depths.get(maths));
    else if (colons) mark(":::", label !== void 0);
    else if (tag) mark(tag, !slash);
    else if (/^\w/.test(innermost)) close(innermost, index);
  }
  return containers;
}
function withoutCode(document) {
  const { source, tokens } = document;
  const blank = (text) => " ".repeat(text.length);
  let [result, position] = ["", 0];
  for (const { type, map } of tokens) {
    if (type !== "fence" || !map) continue;
    const [start, end] = [offsetOf(document, map[0]), offsetOf(document, map[1]) - 1];
    result += source.slice(position, start) + blank(source.slice(start, end));
    position = end;
  }
  return (result + source.slice(position)).replaceAll(CODE_SPAN, blank);
}
export {
  findContainers
};
