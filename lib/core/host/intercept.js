// src/core/host/intercept.ts
function intercept(ctx, service, name, handler) {
  const inner = service[name];
  if (typeof inner !== "function") return;
  const ownProperty = () => Object.getOwnPropertyDescriptor(service, name);
  ctx.effect(() => {
    const previous = ownProperty();
    let isActive = true;
    function wrapper(...args) {
      const next = (...passed) => Reflect.apply(inner, this ?? service, passed);
      return isActive ? handler(next, ...args) : next(...args);
    }
    Object.defineProperty(service, name, { value: wrapper, writable: true, configurable: true });
    return () => {
      isActive = false;
      if (ownProperty()?.value !== wrapper) return;
      if (previous) Object.defineProperty(service, name, previous);
      else Reflect.deleteProperty(service, name);
    };
  });
}
export {
  intercept
};
