// src/client/host/endpoints.ts
import * as z from "zod";
import { progressOf } from "../../core/host/progress.js";
import { mountedRows } from "../../core/host/registry.js";
import { buildReport, hasRowSwitches, reportBehind } from "../../core/host/report.js";
import { profileOf } from "../../core/host/profile.js";
import { describeForm, editField } from "./forms.js";
import { createModelActions } from "./models.js";
var id = z.string().max(200);
var text = z.string().max(4096);
function endpoint(input, run) {
  const handle = (payload, signal) => {
    const parsed = input.safeParse(payload);
    if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
    return run(parsed.data, signal);
  };
  return { input, handle };
}
function dispatch(handlers) {
  const byName = new Map(Object.entries(handlers));
  return ({ endpoint: name, payload, signal }) => {
    const handler = byName.get(name);
    if (!handler) throw new Error("This page and DSH have different versions of dsh-fieldkit. Reload the page.");
    return handler.handle(payload, signal);
  };
}
function createEndpoints(ctx) {
  const models = createModelActions();
  const conversation = {
    progress: endpoint(z.object({ sessionId: id, callId: id }), ({ sessionId, callId }) => progressOf(sessionId, callId) ?? null),
    report: endpoint(z.object({ text: z.string() }), (input) => reportBehind(input.text) ?? null)
  };
  const settings = {
    view: endpoint(z.object({ sessionId: id.optional() }), ({ sessionId }, signal) => view(ctx, sessionId, signal)),
    edit: endpoint(z.object({ row: id, field: id, value: z.union([text, z.boolean(), z.array(text), z.null()]) }), async (input) => {
      await editField(ctx, rowNamed(input.row), input.field, input.value ?? void 0);
      return null;
    }),
    test: endpoint(z.object({ row: id }), ({ row }, signal) => {
      const running = rowNamed(row).running();
      if (!running?.test) throw new Error(`${row} has nothing to test just now.`);
      return running.test(signal);
    }),
    models: endpoint(z.object({}), () => models.list()),
    download: endpoint(z.object({ model: id }), ({ model }) => models.download(model)),
    delete: endpoint(z.object({ model: id }), ({ model }) => models.delete(model))
  };
  return { conversation: dispatch(conversation), settings: dispatch(settings), close: () => models.close() };
}
function rowNamed(name) {
  const row = mountedRows.get(name);
  if (!row) throw new Error(`${name} is switched off.`);
  return row;
}
async function view(ctx, sessionId, signal) {
  const agent = sessionId === void 0 ? void 0 : ctx.get("agents")?.get(sessionId);
  const report = await buildReport(ctx, { agent, signal });
  const forms = await Promise.all([...mountedRows.values()].map(async (row) => [row.id, await describeForm(ctx, row)]));
  return { report, forms: Object.fromEntries(forms), patchFile: hasRowSwitches(ctx) ? void 0 : profileOf(ctx).patchFile };
}
export {
  createEndpoints
};
