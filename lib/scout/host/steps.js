// src/scout/host/steps.ts
import { oneLine, quoted } from "../../core/reply.js";
function nextStep({ name, action, obstacle }, host) {
  if (obstacle !== void 0) return { text: `none; ${oneLine(obstacle, 200)}` };
  if (!action) return { text: "none; it is already active" };
  const isManageable = host.hasManagerTool && !(action.type === "enable-row" && action.homePatchFile);
  return isManageable ? managerStep(name, action) : manualStep(name, action, host);
}
function stepForPerson({ name, action }, host) {
  if (!action) return void 0;
  if (action.type === "enable-bundle") return { file: host.profile.manifestFile, lines: `dsh.profile.bundles: add ${quoted(name)}` };
  const { text, patch } = manualStep(name, action, host);
  if (action.type === "install") return { command: text };
  return { file: action.homePatchFile ?? host.profile.patchFile, lines: `- ${JSON.stringify(patch)}` };
}
function patchInstruction(patchFile, entry) {
  return `end the list in ${patchFile} with this entry (drop a lone []): - ${JSON.stringify(entry)}`;
}
function managerStep(name, action) {
  const call = managerCall(name, action);
  const fields = Object.entries(call).map(([field, value]) => `${field}: ${typeof value === "string" ? quoted(value) : value}`);
  return { text: `plugin_manager { ${fields.join(", ")} }`, call };
}
function managerCall(name, action) {
  if (action.type === "enable-row") return { action: "set_plugin", target: action.entryId, enabled: true };
  if (action.type === "enable-bundle") return { action: "set_bundle", target: name, enabled: true };
  return { action: "install_bundle", target: action.spec, ...action.registry && { registry: action.registry } };
}
function manualStep(name, action, { profile, isWindows }) {
  if (action.type === "enable-row") {
    const patch = { id: action.patchId, disabled: false };
    return { text: patchInstruction(action.homePatchFile ?? profile.patchFile, patch), patch };
  }
  if (action.type === "enable-bundle") return { text: `add ${quoted(name)} to the list dsh.profile.bundles in ${profile.manifestFile}` };
  const spec = isWindows ? action.spec.replaceAll("&", "%26") : action.spec;
  const argv = ["plugin", "--profile", profile.name, "add", spec, ...action.registry ? ["--registry", action.registry] : []];
  return { text: ["dsh", ...argv.map(quote)].join(" "), argv };
}
function quote(argument) {
  return /^[\w@/.:+-]+$/.test(argument) ? argument : `"${argument.replaceAll(/["$`]/g, String.raw`\$&`)}"`;
}
export {
  nextStep,
  stepForPerson
};
