// src/core/json.ts
function tableAt(value, ...keys) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return {};
  const table = value;
  const [key, ...rest] = keys;
  return key === void 0 ? table : tableAt(table[key], ...rest);
}
function listOf(value) {
  return Array.isArray(value) ? value : [];
}
function stringsOf(value) {
  return [value].flat().filter((item) => typeof item === "string");
}
function stringOf(value) {
  return typeof value === "string" ? value : void 0;
}
function numberOf(value) {
  const number = typeof value === "string" ? Number.parseFloat(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : void 0;
}
export {
  listOf,
  numberOf,
  stringOf,
  stringsOf,
  tableAt
};
