// src/core/host/credentials.ts
import { dirname, join } from "node:path";
import { profileOf } from "./profile.js";
var SHORTEST_SECRET = 8;
var SOURCES = {
  env: "the launch environment",
  process: "the launch environment",
  file: "the credential file",
  "project-env": "the project's .env file",
  "user-env": "the DSH home's .env file"
};
async function resolveSecret(ctx, name) {
  const launch = ctx.get("launchEnvironment");
  const stored = await ctx.get("credentials")?.resolve(name);
  const found = stored ?? (launch ? launch.get(name) : { value: process.env[name], source: "env" });
  return found && toSecret(found.value, `${name} in ${SOURCES[found.source] ?? `the "${found.source}" credential store`}`);
}
function toSecret(text, origin) {
  const value = text?.trim();
  return value ? { value, origin } : void 0;
}
function fitsHeader({ value }) {
  return /^[!-~]+$/.test(value);
}
function redact(text, { value }) {
  if (value.length < SHORTEST_SECRET) return text;
  const spellings = [JSON.stringify(value).slice(1, -1), encodeURIComponent(value.toWellFormed()), value];
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, "[redacted]"), text);
}
function credentialsFile(ctx) {
  return join(dirname(profileOf(ctx).homePatchFile), ".credentials.yaml");
}
function howToStore(ctx, name) {
  const exporting = `set ${name} in the environment that starts DSH`;
  return ctx.get("credentials") && ctx.get("connection") ? `paste it in Settings > Fieldkit, or ${exporting}` : exporting;
}
export {
  credentialsFile,
  fitsHeader,
  howToStore,
  redact,
  resolveSecret,
  toSecret
};
