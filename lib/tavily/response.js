// src/tavily/response.ts
import * as z from "zod";
import { redact } from "../core/host/credentials.js";
import { oneLine } from "../core/reply.js";
import { unreadable } from "./failure.js";
var MAX_SOURCES = 50;
var MAX_URL_LENGTH = 4e3;
var MAX_TITLE_BYTES = 500;
var MAX_SNIPPET_BYTES = 5e3;
var MAX_REASON_BYTES = 400;
var text = z.string().catch("");
var Reply = z.object({ results: z.custom(Array.isArray) });
var Result = z.object({ url: z.string().trim().max(MAX_URL_LENGTH), title: text, content: text, published_date: text });
var Complaint = z.object({ loc: z.array(z.string().or(z.number())), msg: z.string() }).transform(({ loc, msg }) => `${loc.join(".")}: ${msg}`);
var Detail = z.union([
  z.string(),
  z.array(Complaint).transform((complaints) => complaints.join("; ")),
  z.object({ error: z.string() }).transform((detail) => detail.error),
  z.object({ message: z.string() }).transform((detail) => detail.message)
]);
var Reason = z.union([
  z.object({ detail: Detail }).transform((body) => body.detail),
  z.object({ error: Detail }).transform((body) => body.error),
  Detail
]);
var CapError = z.object({
  error: z.object({ code: z.string(), retry_after_seconds: z.number().nonnegative().max(1e8).optional().catch(void 0) })
});
function parseCap(body) {
  const error = CapError.safeParse(parseJson(body)).data?.error;
  const period = /^([a-z]{1,12})_cap_reached/.exec(error?.code ?? "")?.[1];
  if (!error || period === void 0) return void 0;
  return { period, retryAfterMs: error.retry_after_seconds === void 0 ? void 0 : error.retry_after_seconds * 1e3 };
}
function parseSources(body, key) {
  const json = parseJson(body);
  if (json === void 0) throw unreadable("is not JSON");
  const results = Reply.safeParse(json).data?.results;
  if (!results) throw unreadable("has no list of results");
  const sources = /* @__PURE__ */ new Map();
  for (const entry of results.slice(0, MAX_SOURCES)) {
    const result = Result.safeParse(entry).data;
    const url = result && URL.parse(result.url);
    if (!result || !url || !/^https?:$/.test(url.protocol) || sources.has(url.href)) continue;
    const title = clean(result.title, key, MAX_TITLE_BYTES);
    const snippet = clean(result.content, key, MAX_SNIPPET_BYTES);
    const publishedAt = toIsoDate(result.published_date);
    const address = /[\s\p{C}]/u.test(result.url) ? url.href : result.url;
    sources.set(url.href, {
      url: redact(address, key),
      ...title && { title },
      ...snippet && { snippet },
      ...publishedAt && { publishedAt }
    });
  }
  if (sources.size === 0 && results.length > 0) throw unreadable("has results, but none with a web address");
  return [...sources.values()];
}
function parseReason(body, key) {
  const json = parseJson(body);
  const reason = json === void 0 ? body.includes("<") ? "" : body : Reason.safeParse(json).data;
  return clean(reason ?? "", key, MAX_REASON_BYTES) || void 0;
}
function toIsoDate(date) {
  const iso = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d[\d:.]*)(Z|[+-]\d\d:?\d\d)?)?$/.exec(date);
  const http = /^(?:\w{3}, )?(\d\d? \w{3} \d{4}(?: [\d:]{5,8})?)( [A-Z]{2,3}| [+-]\d{4})?$/.exec(date);
  const zoned = iso ? `${iso[1]}T${iso[2] ?? "00:00"}${iso[3] ?? "Z"}` : http ? `${http[1]}${http[2] ?? " GMT"}` : "";
  const time = Date.parse(zoned);
  return Number.isNaN(time) ? void 0 : new Date(time).toISOString();
}
function clean(outside, key, maxBytes) {
  return oneLine(redact(outside, key).slice(0, maxBytes * 2), maxBytes).toWellFormed();
}
function parseJson(body) {
  try {
    return JSON.parse(body);
  } catch {
    return void 0;
  }
}
export {
  parseCap,
  parseReason,
  parseSources
};
