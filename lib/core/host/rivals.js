// src/core/host/rivals.ts
var OWN_MODULE = /^dsh-fieldkit\//;
function packageNamed(name) {
  return new RegExp(String.raw`(^|[/\\])${name}($|[/\\])`);
}
function findRival(ctx, rival) {
  for (const entry of ctx.get("loader")?.entries() ?? []) {
    const { name, group } = entry.options;
    if (!group && rival.test(name) && !OWN_MODULE.test(name) && !entry.disabled) return name;
  }
  return void 0;
}
function watchRivals(ctx, rival, reconsider) {
  const reconsiderFor = (entry) => entry && rival.test(entry.options.name) ? reconsider() : void 0;
  ctx.on("loader/patch-context", async (entry, next) => {
    await Promise.all([reconsiderFor(entry), next()]);
  });
  ctx.on("loader/partial-dispose", (entry) => void reconsiderFor(entry));
  ctx.on("internal/status", (fiber) => {
    if (fiber.uid === null && !fiber.inertia) void reconsiderFor(fiber.entry);
  });
}
export {
  findRival,
  packageNamed,
  watchRivals
};
