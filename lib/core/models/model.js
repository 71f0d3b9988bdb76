// src/core/models/model.ts
function modelBytes(model) {
  return Object.values(model.files).reduce((sum, file) => sum + file.bytes, 0);
}
function formatMegabytes(bytes) {
  return `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;
}
export {
  formatMegabytes,
  modelBytes
};
