// src/doccheck/project/search.ts
import { append } from "./project.js";
var NOT_CODE = /\.(?:md|mdx|mdc|rst|adoc|cursorrules|bak[^/]*|lock|sum|map|min\.js|svg|png|jpe?g|gif|webp|ico|pdf|mp[34]|wav|woff2?|[ot]tf|zip|gz|jar|wasm)$|-lock\.\w+$|(?:^|\/)(?:CHANGE(?:LOG|S)|NEWS|HISTORY)[^/]*$/;
var IS_WORD_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))));
var BINARY_SNIFF_BYTES = 8e3;
var HYPHEN = 45;
var FILTER_MASK = 65535;
var FEW_NAMES = 8;
function isCode(file) {
  return !NOT_CODE.test(file);
}
var NameSearch = class {
  /** A caller deletes the names that it needs no more. */
  wanted;
  /** By the hash of their longest word, with where that starts. */
  #byHash = /* @__PURE__ */ new Map();
  /** Spares nearly every word of the code a look-up in the map. */
  #filter = new Uint8Array(FILTER_MASK + 1);
  constructor(names) {
    this.wanted = new Set(names);
    for (const name of this.wanted) {
      const word = name.split(/\W+/).reduce((a, b) => b.length > a.length ? b : a);
      const hash = Buffer.from(word).reduce(extendHash, 0);
      append(this.#byHash, hash, { name, offset: Buffer.from(name).indexOf(word) });
      this.#filter[hash & FILTER_MASK] = 1;
    }
  }
  /** The wanted names that `text` holds as whole words. */
  namesIn(text) {
    if (text.subarray(0, BINARY_SNIFF_BYTES).includes(0)) return [];
    if (this.wanted.size <= FEW_NAMES) return [...this.wanted].filter((name) => holds(text, name));
    const found = /* @__PURE__ */ new Set();
    const filter = this.#filter;
    const { length } = text;
    for (let index = 0; index < length; index++) {
      const start = index;
      let hash = 0;
      for (let byte; index < length && IS_WORD_BYTE[byte = text[index] ?? 0]; index++) hash = extendHash(hash, byte);
      if (!filter[hash & FILTER_MASK]) continue;
      for (const { name, offset } of this.#byHash.get(hash) ?? []) {
        if (this.wanted.has(name) && !found.has(name) && standsAt(text, start - offset, name)) found.add(name);
      }
    }
    return [...found];
  }
};
function extendHash(hash, byte) {
  return Math.imul(hash, 31) + byte | 0;
}
function holds(text, name) {
  let start = text.indexOf(name);
  while (start >= 0 && !standsAt(text, start, name)) start = text.indexOf(name, start + 1);
  return start >= 0;
}
function standsAt(text, start, name) {
  const end = start + Buffer.byteLength(name);
  const continues = (byte = 0) => IS_WORD_BYTE[byte] === 1 || byte === HYPHEN && /\W/.test(name);
  return start >= 0 && !continues(text[start - 1]) && !continues(text[end]) && text.toString("utf8", start, end) === name;
}
export {
  NameSearch,
  isCode
};
