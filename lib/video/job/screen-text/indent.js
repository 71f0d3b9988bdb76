// src/video/job/screen-text/indent.ts
import { rightOf } from "./boxes.js";
import { splitAtGaps } from "./layout.js";
var PITCH_TOLERANCE = 0.06;
var MAX_INDENT = 32;
function indentOf(line, onScreen) {
  const pitch = line.pitch ?? nearestPitch(line, onScreen);
  if (pitch === void 0) return 0;
  const alike = onScreen.filter((other) => other === line || Math.abs((other.pitch ?? 0) - pitch) < PITCH_TOLERANCE * pitch);
  const column = splitAtGaps(alike, ({ box }) => [box.x, rightOf(box)]).find((group) => group.includes(line)) ?? [];
  const pitches = column.flatMap((other) => other.pitch ?? []).sort((a, b) => a - b);
  const indent = Math.round((line.inkLeft - Math.min(...column.map((other) => other.inkLeft))) / (pitches[pitches.length >> 1] ?? pitch));
  return indent > 1 && indent <= MAX_INDENT ? indent : 0;
}
function nearestPitch({ box }, onScreen) {
  const distance = (other) => Math.abs(other.box.y - box.y) + Math.abs(other.box.x - box.x) / 4;
  const [nearest] = onScreen.filter((other) => other.pitch !== void 0 && distance(other) < 3 * box.h).sort((a, b) => distance(a) - distance(b));
  return nearest?.pitch;
}
export {
  indentOf
};
