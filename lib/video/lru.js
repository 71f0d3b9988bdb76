// src/video/lru.ts
var Lru = class {
  #entries = /* @__PURE__ */ new Map();
  #capacity;
  constructor(capacity) {
    this.#capacity = capacity;
  }
  get(key) {
    const value = this.#entries.get(key);
    if (value !== void 0) this.set(key, value);
    return value;
  }
  set(key, value) {
    this.#entries.delete(key);
    this.#entries.set(key, value);
    const [oldest] = this.#entries.keys();
    if (this.#entries.size > this.#capacity && oldest !== void 0) this.#entries.delete(oldest);
  }
};
export {
  Lru
};
