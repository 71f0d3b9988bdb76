// src/doccheck/runners/cargo.ts
import { nearestName } from "../../core/nearest.js";
import { words } from "../reference.js";
import { parseOptions } from "../shell.js";
import { unverifiable, worstOf } from "../verdicts.js";
import { allManifests, definitionsOf, isPlaceholder, lookUp, notFound, ownManifests, readToml, tableAt, tasksIn } from "./tasks.js";
var BUILT_IN = words(`
  add b bench build c check clean clippy d doc fetch fix fmt generate-lockfile help info init install login metadata miri new package pkgid
  publish r remove run rustc rustdoc search t test tree uninstall update vendor version yank`);
var WELL_KNOWN = words(
  "audit binstall bloat deny expand flamegraph fuzz hack insta llvm-cov machete make nextest release shear sort tauri udeps watch"
);
var VALUED = words("-p --package --manifest-path --config -Z --color");
var CRATES = { manifests: ["Cargo.toml"] };
var CARGO_ALIASES = {
  noun: "alias",
  manifests: [".cargo/config.toml", ".cargo/config"],
  climbs: true,
  read: async (project, file) => ({ defined: definitionsOf(tableAt(await readToml(project, file), "alias")) })
};
async function checkCargo(invocation) {
  const options = parseOptions(invocation.args, VALUED);
  const name = options.operands.find((word) => !word.startsWith("+"));
  if (name === void 0) return {};
  const crates = /^(?:update|tree|clean|pkgid|doc)$/.test(name) ? [] : options.values("-p", "--package");
  const isStandard = BUILT_IN.has(name) || WELL_KNOWN.has(name);
  const verdicts = [checkSubcommand(invocation, name), ...(isStandard ? crates : []).map((crate) => checkCrate(invocation, crate))];
  return { verdict: worstOf(await Promise.all(verdicts)), passes: options.values("--manifest-path") };
}
async function checkSubcommand(invocation, name) {
  if (BUILT_IN.has(name)) return { status: "ok", note: "built into cargo" };
  const verdict = await lookUp(invocation, CARGO_ALIASES, name);
  if (verdict.status !== "missing") return verdict;
  const lists = await Promise.all(ownManifests(invocation, CARGO_ALIASES).map((file) => tasksIn(invocation.project, CARGO_ALIASES, file)));
  const isNearAlias = !WELL_KNOWN.has(name) && nearestName(
    name,
    lists.flatMap((list) => [...list.defined.keys()])
  ) !== void 0;
  return isNearAlias || name === "xtask" ? verdict : unverifiable("no alias, but it may be an installed subcommand");
}
async function checkCrate({ project }, crate) {
  if (isPlaceholder(crate)) return unverifiable("a made-up name");
  const texts = await Promise.all(allManifests(project, CRATES).map((file) => project.read(file)));
  const names = texts.flatMap((text) => /^\[package\][^]*?^name\s*=\s*["'](.+?)["']/m.exec(text)?.[1] ?? []);
  const name = crate.replace(/@.*/, "");
  if (names.includes(name)) return { status: "ok", note: "a crate of this workspace" };
  const isDependency = (await project.read("Cargo.lock")).includes(`name = "${name}"`);
  return isDependency || names.length === 0 ? unverifiable("not a crate of this project") : notFound(`no crate "${name}"`, name, names);
}
export {
  CARGO_ALIASES,
  checkCargo
};
