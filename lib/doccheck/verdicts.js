// src/doccheck/verdicts.ts
function unverifiable(note) {
  return { status: "unverifiable", note };
}
function worstOf(verdicts) {
  return ["missing", "warn", "unverifiable", "ok"].flatMap((status) => verdicts.find((verdict) => verdict?.status === status) ?? [])[0];
}
export {
  unverifiable,
  worstOf
};
