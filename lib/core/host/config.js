// src/core/host/config.ts
import { suggestName } from "../nearest.js";
function rejectUnknownFields(rowId, schema, config, prefix = "") {
  if (!schema.dict || typeof config !== "object" || config === null) return;
  const fields = new Map(Object.entries(schema.dict));
  for (const [name, value] of Object.entries(config)) {
    const field = fields.get(name);
    if (!field) throw new Error(`${rowId}: unknown config field "${prefix}${name}". ${suggestName(name, [...fields.keys()])}`);
    rejectUnknownFields(rowId, field, value, `${prefix}${name}.`);
  }
}
export {
  rejectUnknownFields
};
