// src/core/host/settings.ts
import { isDeepStrictEqual } from "node:util";
import Schema from "@deepseek-ai/schemastery";
import { info, problem } from "../display/notes.js";
import { messageOf } from "../errors.js";
import { parseConfig } from "./config.js";
function createSettings(ctx, spec, patched, restart) {
  const editable = spec.editable ?? [];
  const editor = () => ctx.get("configEditor");
  const store = () => ctx.get("settings");
  const written = () => ctx.fiber.entry?.options.config ?? {};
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
      try {
        section = store()?.register?.(spec.id, Schema.dict(Schema.any()));
      } catch (error) {
        refusal = messageOf(error);
        return;
      }
      section?.watch(applyStoredEdits);
      settingsCtx.effect(() => () => void (section = void 0));
      await applyStoredEdits();
    });
  }
  async function check(next) {
    const faultOf = (candidate) => spec.checkEdit?.(candidate).then(() => void 0, messageOf);
    const fault = await faultOf(next);
    if (fault !== void 0 && fault !== await faultOf(config)) throw new Error(fault);
  }
  async function edit(name, value) {
    if (!editable.includes(name)) throw new Error(`${name} can be changed only in a patch file.`);
    const change = ({ [name]: _old, ...others }) => value === void 0 ? others : { ...others, [name]: value };
    const edits = change(refusal === void 0 ? section?.get() ?? {} : {});
    const next = withEdits(edits);
    if (value !== void 0) await check(next);
    const { entry } = ctx.fiber;
    const patchEditor = editor();
    if (patchEditor && entry) return patchEditor.edit(entry, change);
    if (!section) throw new Error("This profile has nowhere to store settings. Edit its patch file.");
    await section.replace(edits);
    await applyStoredEdits();
  }
  function fields() {
    const stored = (editor() ? written() : section?.get()) ?? {};
    return Object.entries(spec.Config.dict ?? {}).filter(([name]) => editable.includes(name)).map(([name, schema]) => ({ name, schema, value: config[name], isEdited: name in stored })).sort((a, b) => editable.indexOf(a.name) - editable.indexOf(b.name));
  }
  function notes() {
    const file = store()?.documentPath ?? "settings.yaml";
    if (refusal !== void 0) {
      return [problem(`The section ${spec.id} of ${file} is ignored: ${refusal}`, `${file} 中的 ${spec.id} 一节已被忽略：${refusal}`)];
    }
    const isHidden = (name) => name in written() && !isDeepStrictEqual(config[name], patched[name]);
    return editable.filter(isHidden).map((name) => info(`${name} in your patch is overridden by Settings, in ${file}.`, `补丁中的 ${name} 已被设置页（${file}）覆盖。`));
  }
  return { current: () => config, fields, isWritable: () => Boolean(editor() ?? section), edit, notes };
}
export {
  createSettings
};
