// src/feature-map/job/map/containers.ts
import { offsetOf } from "./page.js";
var CODE_SPAN = /`[^`\n]*`/g;
var MARKER = /(?<math>\$\$)|^[ \t]*(?<colons>:{3,})(?![:])(?<label>[ \t]*[^\s:])?|<(?<slash>\/?)(?<tag>[A-Za-z][\w.-]{0,60})(?=[\s/>])|\/>/gm;
function findContainers(document) {
  const containers = [];
  const open = [];
  const depths = /* @__PURE__ */ new Map();
  const deepen = (name, step) => depths.set(name, (depths.get(name) ?? 0) + step);
  function close(name, end) {
    while (depths.get(name)) {
      const last = open.pop();
      deepen(last.name, -1);
      if (last.name === name) return void containers.push({ start: last.start, end });
    }
  }
  for (const { index, groups = {} } of withoutCode(document).matchAll(MARKER)) {
    const { math, colons, label, slash, tag } = groups;
    const name = math ?? (colons ? ":::" : tag ?? open.at(-1)?.name ?? "");
    const opens = math ? !depths.get(name) : colons ? label !== void 0 : tag !== void 0 && !slash;
    if (opens) {
      open.push({ name, start: index });
      deepen(name, 1);
    } else if ((math ?? colons ?? tag) !== void 0 || /^\w/.test(name)) close(name, index);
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
