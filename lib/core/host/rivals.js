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
  ctx.on("loader/patch-context", async (entry, next) => {
    if (rival.test(entry.options.name)) await reconsider();
    await next();
  });
  ctx.on("loader/partial-dispose", (entry) => {
    if (rival.test(entry.options.name)) void reconsider();
  });
}
export {
  findRival,
  packageNamed,
  watchRivals
};
