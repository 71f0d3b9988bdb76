// src/tavily/domains.ts
import { domainToASCII } from "node:url";
var MAX_INCLUDED = 300;
var MAX_EXCLUDED = 150;
var ADDRESS = /^(?:https?:\/\/)?(\*?\.)?([\p{L}\p{M}\p{N}_.-]{1,253})(?::\d+)?(\/[^\s?#]{0,500})?(?:[?#]\S*)?$/iu;
var HOST = /^([\w-]+\.)*[a-z][a-z\d-]+$/;
var TOP_LEVEL = /^(com|org|net|edu|gov|mil|int|[a-z]{2})$/;
function toDomain(text) {
  const [, wildcard, name = "", path = ""] = ADDRESS.exec(text?.trim() ?? "") ?? [];
  const host = domainToASCII(name.replace(/\.$/, ""));
  if (!HOST.test(host)) return void 0;
  const isOneWord = !host.includes(".");
  if (isOneWord && !wildcard && !TOP_LEVEL.test(host)) return void 0;
  return (wildcard || isOneWord ? "*." : "") + host + path.replace(/\/?\*?$/, "");
}
function covers(outer, inner) {
  const [outerHost, outerPath] = split(outer);
  const [innerHost, innerPath] = split(inner);
  return `.${innerHost}`.endsWith(`.${outerHost.replace("*.", "")}`) && innerPath.startsWith(outerPath);
}
function split(domain) {
  const slash = domain.indexOf("/");
  return slash < 0 ? [domain, "/"] : [domain.slice(0, slash), `${domain.slice(slash)}/`];
}
function intersect(first, second) {
  if (first.length === 0 || second.length === 0) return [...first, ...second];
  const within = (inner, outer) => inner.filter((domain) => outer.some((other) => covers(other, domain)));
  return [.../* @__PURE__ */ new Set([...within(first, second), ...within(second, first)])];
}
export {
  MAX_EXCLUDED,
  MAX_INCLUDED,
  covers,
  intersect,
  toDomain
};
