// src/core/nearest.ts
var LONGEST_COMPARED = 200;
function nearestName(name, candidates, maxEdits) {
  if (name.length > LONGEST_COMPARED) return void 0;
  const wanted = fold(name);
  let limit = maxEdits ?? Math.max(1, Math.floor(wanted.length * 0.4));
  let nearest;
  for (const candidate of candidates) {
    const folded = fold(candidate);
    if (Math.abs(folded.length - wanted.length) > limit) continue;
    const distance = editDistance(wanted, folded);
    if (distance > limit) continue;
    nearest = candidate;
    limit = distance - 1;
  }
  return nearest;
}
function suggestName(name, valid) {
  const nearest = nearestName(name, valid);
  if (nearest !== void 0) return `Did you mean "${nearest}"?`;
  return valid.length > 0 ? `Valid names: ${valid.join(", ")}.` : "None is accepted.";
}
function fold(name) {
  return name.toLowerCase().replaceAll(/[-_]/g, "");
}
function editDistance(a, b) {
  let twoBack = [];
  let previous = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 1; row <= a.length; row++) {
    const current = [row];
    for (let column = 1; column <= b.length; column++) {
      const swapped = a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1];
      current[column] = Math.min(
        (previous[column] ?? 0) + 1,
        (current[column - 1] ?? 0) + 1,
        (previous[column - 1] ?? 0) + Number(a[row - 1] !== b[column - 1]),
        swapped ? (twoBack[column - 2] ?? 0) + 1 : Infinity
      );
    }
    twoBack = previous;
    previous = current;
  }
  return previous[b.length] ?? 0;
}

export {
  nearestName,
  suggestName
};
