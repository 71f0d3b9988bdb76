// src/doccheck/project/search.ts
import { append } from "./project.js";
var NOT_CODE = /\.(?:md|mdx|mdc|rst|adoc|cursorrules|bak[^/]*|lock|sum|map|min\.js|svg|png|jpe?g|gif|webp|ico|pdf|mp[34]|wav|woff2?|[ot]tf|zip|gz|jar|wasm)$|-lock\.\w+$|(?:^|\/)(?:CHANGE(?:LOG|S)|NEWS|HISTORY)[^/]*$/;
var IS_WORD_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))));
var HYPHEN = 45;
var FILTER_MASK = 65535;
function isCode(file) {
  return !NOT_CODE.test(file);
}
var NameSearch = class {
  remaining;
  /** By the hash of their longest word. */
  #wanted = /* @__PURE__ */ new Map();
  /** Spares nearly every word of the code a look-up in the map. */
  #filter = new Uint8Array(FILTER_MASK + 1);
  constructor(names) {
    this.remaining = new Set(names);
    for (const name of this.remaining) {
      const word = name.split(/\W+/).reduce((a, b) => b.length > a.length ? b : a);
      const bytes = Buffer.from(name);
      const hash = Buffer.from(word).reduce(extendHash, 0);
      append(this.#wanted, hash, { name, bytes, offset: bytes.indexOf(word) });
      this.#filter[hash & FILTER_MASK] = 1;
    }
  }
  /** The names that `text` holds as whole words. They are not looked for again. */
  take(text) {
    const found = [];
    const filter = this.#filter;
    const { length } = text;
    for (let index = 0; index < length; index++) {
      const start = index;
      let hash = 0;
      for (let byte; index < length && IS_WORD_BYTE[byte = text[index] ?? 0]; index++) hash = extendHash(hash, byte);
      if (index > start && filter[hash & FILTER_MASK]) this.#confirm(text, start, hash, found);
    }
    return found;
  }
  #confirm(text, wordStart, hash, found) {
    const candidates = this.#wanted.get(hash) ?? [];
    const matches = candidates.filter((candidate) => standsAt(text, wordStart - candidate.offset, candidate));
    if (matches.length === 0) return;
    for (const { name } of matches) {
      found.push(name);
      this.remaining.delete(name);
    }
    const rest = candidates.filter((candidate) => !matches.includes(candidate));
    this.#wanted.set(hash, rest);
  }
};
function extendHash(hash, byte) {
  return Math.imul(hash, 31) + byte | 0;
}
function standsAt(text, start, { name, bytes }) {
  if (start < 0 || !bytes.every((byte, index) => text[start + index] === byte)) return false;
  const continues = (byte = 0) => IS_WORD_BYTE[byte] === 1 || byte === HYPHEN && /\W/.test(name);
  return !continues(text[start - 1]) && !continues(text[start + bytes.length]);
}
export {
  NameSearch,
  isCode
};
