// src/feature-map/shared/plan.ts
import { byteLength, clip, plural } from "../../core/reply.js";
import { lines, bulletList, cleanName, paragraphs, listNames } from "./replies.js";
var MAX_NAMED_WRITES = 12;
var MAX_FILES_IN_CARD = 200;
async function applyPlan({ value, writes }, maxBytes, write) {
  if (!writes) return { wrote: [], refused: [], ...value };
  const wrote = [];
  const refused = [...writes.refused];
  for (const file of writes.files) {
    const reason = file.after === void 0 || wrote.includes(file.after) ? await write(file) : `${file.after} could not be written first`;
    if (reason === void 0) wrote.push(file.name);
    else refused.push({ name: file.name, reason });
  }
  const report = lines(
    wrote.length > 0 ? `Wrote ${plural(wrote.length, "file")}: ${listNames(wrote, MAX_NAMED_WRITES)}.` : "Wrote nothing.",
    describeRefusals(refused)
  );
  const text = paragraphs(report, value.text, (wrote.length > 0 || refused.length === 0) && writes.onSuccess);
  const card = wrote.length > 0 && refused.length === 0 && filesCard(value.root, wrote, true);
  return { ...value, text: clipReport(text, maxBytes, writes.more), wrote, refused, ...card && { card } };
}
function filesCard(root, files, written = false) {
  return { kind: "files", root, written, files: files.slice(0, MAX_FILES_IN_CARD) };
}
function describeRefusals(refused) {
  return bulletList(
    `Refused ${plural(refused.length, "file")}:`,
    refused.map(({ name, reason }) => `${cleanName(name)}: ${cleanName(reason)}`)
  );
}
function clipReport(text, maxBytes, more) {
  const ending = `
${clip(more, maxBytes / 2)}`;
  return byteLength(text) <= maxBytes ? text : clip(text, maxBytes - byteLength(ending)) + ending;
}
export {
  applyPlan,
  describeRefusals,
  filesCard
};
