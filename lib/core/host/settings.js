// src/core/host/settings.ts
import { isDeepStrictEqual } from "node:util";
import Schema from "@deepseek-ai/schemastery";
import { problem } from "../display/notes.js";
import { messageOf } from "../errors.js";
import { parseConfig } from "./config.js";
function createSettings(ctx, spec, patched, restart) {
  const editable = spec.editable ?? [];
  const editor = () => ctx.get("configEditor");
  const store = () => ctx.get("settings");
  let section;
  let config = patched;
  let refusal;
  function withEdits(edits) {
    if (Object.keys(edits).some((name) => !editable.includes(name))) throw new Error(`only ${editable.join(", ")} can be set there`);
    const next = parseConfig(spec.Config, { ...patched, ...edits });
    spec.validate?.(next);
    return next;
  }
  async function applyStoredEdits() {
    const previous = config;
    try {
      config = withEdits(section?.get() ?? {});
      refusal = void 0;
    } catch (error) {
      config = patched;
      refusal = messageOf(error);
    }
    if (!isDeepStrictEqual(config, previous)) await restart();
  }
  if (editable.length > 0) {
    ctx.inject(["settings"], async (settingsCtx) => {
      section = settingsCtx.get("settings").register?.(spec.id, Schema.dict(Schema.any()));
      section?.watch(applyStoredEdits);
      settingsCtx.effect(() => () => void (section = void 0));
      await applyStoredEdits();
    });
  }
  async function edit(name, value) {
    if (!editable.includes(name)) throw new Error(`${name} can be changed only in a patch file.`);
    const change = ({ [name]: _old, ...others }) => value === void 0 ? others : { ...others, [name]: value };
    const edits = change(refusal === void 0 ? section?.get() ?? {} : {});
    const next = withEdits(edits);
    if (value !== void 0) await spec.checkEdit?.(next);
    const { entry } = ctx.fiber;
    const patchEditor = editor();
    if (patchEditor && entry) return patchEditor.edit(entry, change);
    if (!section) throw new Error("This profile has nowhere to store settings. Edit its patch file.");
    await section.replace(edits);
    await applyStoredEdits();
  }
  function fields() {
    const stored = (editor() ? ctx.fiber.entry?.options.config : section?.get()) ?? {};
    return Object.entries(spec.Config.dict ?? {}).filter(([name]) => editable.includes(name)).map(([name, schema]) => ({ name, schema, value: config[name], isEdited: name in stored })).sort((a, b) => editable.indexOf(a.name) - editable.indexOf(b.name));
  }
  function problems() {
    if (refusal === void 0) return [];
    const file = store()?.documentPath ?? "settings.yaml";
    return [problem(`The section ${spec.id} of ${file} is ignored: ${refusal}`, `${file} 中的 ${spec.id} 一节已被忽略：${refusal}`)];
  }
  return { current: () => config, fields, isWritable: () => Boolean(editor() ?? section), edit, problems };
}
export {
  createSettings
};
