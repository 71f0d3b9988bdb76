// src/core/http.ts
import { codeOf, messageOf } from "./errors.js";
var LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
function isHttpsOrLoopback(address) {
  const url = URL.parse(address);
  return url?.protocol === "https:" || url?.protocol === "http:" && LOOPBACK.test(url.hostname);
}
async function readBody(response, maxBytes) {
  const chunks = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes) return void 0;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
function networkReason(error) {
  const inner = error instanceof AggregateError ? error.errors[0] : error instanceof Error ? error.cause : void 0;
  if (inner instanceof Error) return networkReason(inner);
  return messageOf(error).trim() || (codeOf(error) ?? "unknown network error");
}
export {
  isHttpsOrLoopback,
  networkReason,
  readBody
};
