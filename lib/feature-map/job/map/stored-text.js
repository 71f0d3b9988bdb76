// src/feature-map/job/map/stored-text.ts
import { LRUCache } from "lru-cache";
var decoded = new LRUCache({ max: 64, maxSize: 8e6, sizeCalculation: (text) => text.length + 1 });
var StoredText = class {
  #bytes;
  constructor(source) {
    this.#bytes = Buffer.from(source);
  }
  get source() {
    let text = decoded.get(this.#bytes);
    if (text === void 0) decoded.set(this.#bytes, text = this.#bytes.toString());
    return text;
  }
};
export {
  StoredText
};
