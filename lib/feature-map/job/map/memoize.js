// src/feature-map/job/map/memoize.ts
function memoize(derive) {
  const values = /* @__PURE__ */ new WeakMap();
  return (key) => {
    if (!values.has(key)) values.set(key, derive(key));
    return values.get(key);
  };
}
export {
  memoize
};
