// src/video/shared/lru.ts
var Lru = class {
  #entries = /* @__PURE__ */ new Map();
  #capacity;
  #weight = 0;
  constructor(capacity) {
    this.#capacity = capacity;
  }
  get(key) {
    const entry = this.#entries.get(key);
    if (entry) this.set(key, entry.value, entry.weight);
    return entry?.value;
  }
  set(key, value, weight = 1) {
    this.delete(key);
    this.#entries.set(key, { value, weight });
    this.#weight += weight;
    for (const oldest of this.#entries.keys()) {
      if (this.#weight <= this.#capacity) break;
      this.delete(oldest);
    }
  }
  delete(key) {
    this.#weight -= this.#entries.get(key)?.weight ?? 0;
    this.#entries.delete(key);
  }
};
export {
  Lru
};
