// src/doccheck/extract/tree.ts
import { parseReference, shapeOf } from "./reference.js";
var ROW = new RegExp("^((?:[\\s│├└┣┗┃╰┬─━|]|\\uFE0F|[`+\\\\]-|(?<=-)-|-[- ]|\\p{Extended_Pictographic})*)(.*)$", "u");
var BRANCH = /[├└┣┗╰]|[|`+\\]--/;
var NAME = /^[\p{L}\p{N}_.@+\-/*[\]{}<>(),$…~%]+(?=$|[\s:#（])/u;
var OUTSIDE = /^[~$%].*\//;
var MAX_TRUNK_INDENT = 4;
function parseTrees(block) {
  const lines = block.flatMap(parseLine);
  const paths = lines.filter((line) => line.isPath);
  const isDrawn = paths.length > 0 && lines.some((line) => line.isDrawn);
  const isIndented = paths.some((line) => line.name.endsWith("/")) && paths.length > 1 && paths.length >= lines.length * 0.6;
  if (!isDrawn && !isIndented) return [];
  const diagrams = [[]];
  for (const line of lines) {
    if (line.isDrawn || line.isPath && (!isDrawn || line.depth <= MAX_TRUNK_INDENT)) diagrams.at(-1)?.push(line);
    else if (line.depth === 0) diagrams.push([]);
  }
  return diagrams.filter((diagram) => diagram.length > 0).map((diagram) => nest(diagram).filter((row) => !OUTSIDE.test(row.ref)));
}
function parseLine(text, offset) {
  const [, drawing = "", rest = ""] = ROW.exec(text) ?? [];
  const name = NAME.exec(rest)?.[0].replace(/,$/, "");
  if (name === void 0) return [];
  const isPath = parseReference(name) !== void 0 || OUTSIDE.test(name);
  return [{ offset, depth: drawing.length, name, remark: rest.slice(name.length), isDrawn: BRANCH.test(drawing), isPath }];
}
function nest(lines) {
  const open = [];
  return lines.flatMap(({ offset, depth, name, remark }, index) => {
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    const parent = open.at(-1)?.ref ?? "";
    if (index === 0 && shapeOf(name) === "data" && lines.slice(1).every((line) => line.depth > depth)) return [];
    if (parent !== "" && !parent.endsWith("/")) return [];
    const isUnmarkedFolder = (lines[index + 1]?.depth ?? 0) > depth && shapeOf(name) === "unknown";
    const ref = parent + (parent ? name.replace(/^\//, "") : name) + (isUnmarkedFolder ? "/" : "");
    open.push({ depth, ref });
    return [{ offset, ref, remark }];
  });
}
export {
  parseTrees
};
