// src/core/child/lines.ts
function linesNotIn(text, other) {
  const unmatched = Map.groupBy(trimmedLines(other), (line) => line);
  const lines = [];
  for (const [index, line] of trimmedLines(text).entries()) {
    const match = unmatched.get(line)?.pop();
    if (match === void 0 && line !== "") lines.push({ line: index + 1, text: line });
  }
  return lines;
}
function trimmedLines(text) {
  return text.split(/\r\n?|\n/).map((line) => line.trim());
}
export {
  linesNotIn
};
