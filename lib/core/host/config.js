// src/core/host/config.ts
import { suggestName } from "../nearest.js";
function omitValuesFromErrors(schema) {
  const standard = schema["~standard"];
  function validate(input) {
    const result = standard.validate(input);
    return result.issues ? { issues: result.issues.map((issue) => ({ ...issue, message: issue.message.replace(/ but got .*/s, "") })) } : result;
  }
  return Object.defineProperty(schema, "~standard", { value: { ...standard, validate }, configurable: true });
}
function parseConfig(schema, input) {
  const result = schema["~standard"].validate(structuredClone(input));
  if (result.issues) throw new Error(result.issues.map((issue) => issue.message.replace(/^\$\./, "")).join("; "));
  return result.value;
}
function rejectUnknownFields(rowId, schema, config, prefix = "") {
  if (!schema.dict || typeof config !== "object" || config === null) return;
  const fields = new Map(Object.entries(schema.dict));
  for (const [name, value] of Object.entries(config)) {
    const field = fields.get(name);
    if (!field) throw new Error(`${rowId}: unknown config field "${prefix}${firstWord(name)}". ${suggestName(name, [...fields.keys()])}`);
    rejectUnknownFields(rowId, field, value, `${prefix}${name}.`);
  }
}
function firstWord(name) {
  return name.replace(/\W.*/s, "…");
}
export {
  omitValuesFromErrors,
  parseConfig,
  rejectUnknownFields
};
