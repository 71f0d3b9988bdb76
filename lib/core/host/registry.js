// src/core/host/registry.ts
var rows = /* @__PURE__ */ new Map();
var mountedRows = rows;
function registerRow(ctx, row) {
  ctx.effect(() => {
    rows.set(row.id, row);
    return () => {
      if (rows.get(row.id) === row) rows.delete(row.id);
    };
  });
}
export {
  mountedRows,
  registerRow
};
