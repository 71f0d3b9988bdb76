// src/tavily/keyless.ts
var KEYLESS = { value: "", origin: "keyless mode" };
function accessHeader(key) {
  return key === KEYLESS ? { "x-tavily-access-mode": "keyless" } : { authorization: `Bearer ${key.value}` };
}
export {
  KEYLESS,
  accessHeader
};
