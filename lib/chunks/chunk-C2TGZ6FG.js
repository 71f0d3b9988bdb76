import {
  codeOf,
  messageOf
} from "./chunk-CIWIQ4UT.js";

// src/core/http.ts
var LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
function isHttpsOrLoopback(address) {
  const url = URL.parse(address);
  return url?.protocol === "https:" || url?.protocol === "http:" && LOOPBACK.test(url.hostname);
}
function networkReason(error) {
  const inner = error instanceof AggregateError ? error.errors[0] : error instanceof Error ? error.cause : void 0;
  if (inner instanceof Error) return networkReason(inner);
  return messageOf(error).trim() || (codeOf(error) ?? "unknown network error");
}

export {
  isHttpsOrLoopback,
  networkReason
};
