// src/core/tool.ts
import * as z from "zod";
import { suggestName } from "./nearest.js";
import { oneLine } from "./reply.js";
var MAX_PROBLEMS = 4;
function toJsonSchema(args) {
  return z.toJSONSchema(args, { io: "input" });
}
function toParameters(args) {
  return toHostSubset(toJsonSchema(args));
}
function toHostSubset(schema) {
  if (typeof schema !== "object") return {};
  const { type, description, properties, required, items, enum: choices, const: constant } = schema;
  const branches = schema.anyOf ?? schema.oneOf ?? (Array.isArray(type) ? type.map((one) => ({ type: one })) : void 0);
  const advertised = Object.entries(properties ?? {}).filter(([, field]) => !isHidden(field));
  return {
    ...branches ? { oneOf: branches.map(toHostSubset) } : type && { type },
    ...description && { description },
    ...choices && { enum: choices },
    ...constant !== void 0 && { const: constant },
    ...properties && { properties: Object.fromEntries(advertised.map(([name, field]) => [name, toHostSubset(field)])) },
    ...required?.length && { required },
    ...items && !Array.isArray(items) && { items: toHostSubset(items) }
  };
}
function isHidden(schema) {
  return typeof schema === "object" && schema.hidden === true;
}
function parseArguments(spec, input) {
  const result = spec.args.safeParse(withoutNulls(input ?? {}), { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, MAX_PROBLEMS).map((issue) => describeIssue(issue, spec.args));
  throw new Error(`Invalid arguments for ${spec.name}. ${problems.join(" ")}`);
}
function withoutNulls(value, depth = 2) {
  if (depth < 0 || typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const given = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(given.map(([name, field]) => [name, withoutNulls(field, depth - 1)]));
}
function describeIssue(issue, args) {
  const where = issue.path.join(".") || "arguments";
  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    return `"${oneLine([...issue.path, key].join("."), 80)}" is not an argument. ${suggestName(key, fieldNames(args, issue.path))}`;
  }
  if (issue.code !== "custom" && issue.input === void 0) return `${where} is required.`;
  return `${where}: ${oneLine(describeUnion(issue) ?? issue.message, 300).replace(/\.$/, "")}.`;
}
function describeUnion(issue) {
  if (issue.code !== "invalid_union" || issue.message !== "Invalid input") return void 0;
  const wanted = issue.errors.flat().map((branch) => branch.code === "invalid_type" ? branch.expected : branch.message);
  return `expected ${[...new Set(wanted)].join(" or ")}`;
}
function fieldNames(args, path) {
  let schema = toJsonSchema(args);
  for (const step of path) schema = typeof schema === "object" ? schema.properties?.[String(step)] : void 0;
  return typeof schema === "object" ? Object.keys(schema.properties ?? {}) : [];
}
export {
  parseArguments,
  toJsonSchema,
  toParameters
};
