// src/agents-init/job/inspect-file.ts
import { resolve } from "node:path";
import { followLinks, relativePath, staysInside } from "../../core/files.js";
import { asName } from "../../core/reply.js";
import { openProject } from "../../doccheck/index.js";
import { readDocument } from "../shared/instruction-files.js";
import { perform } from "./actions.js";
import { DOUBTS, toCard } from "./findings.js";
async function inspectFile({ place, action, label }, { signal }) {
  const { root, cwd } = place;
  const named = resolve(cwd, label);
  if (!await staysInside(root, named)) throw new Error(`${asName(label)} is outside this project. Name a file below ${asName(root)}.`);
  const source = await readDocument(named, label, root);
  const path = await followLinks(named);
  const file = relativePath(root, path);
  const project = () => openProject(root, signal);
  const { lines, data, check } = await perform(action, { source, label, file, project, shown: DOUBTS });
  return { path, lines, data, card: check && toCard(root, file, check) };
}
export {
  inspectFile
};
