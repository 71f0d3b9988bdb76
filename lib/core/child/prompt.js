// src/core/child/prompt.ts
import { basename } from "node:path";
import { readReference } from "../files.js";
import { oneLine } from "../reply.js";
import { today } from "./backup.js";
async function buildPrompt(task, subject, request) {
  const method = (await readReference(task.method)).trim();
  if (method === "") throw new Error(`dsh-fieldkit's references/${task.method} is empty. Reinstall the bundle.`);
  return [
    method,
    "# This run",
    `Project root: ${oneLine(task.root)}
Today: ${today()}`,
    describeReport(`Report on the ${subject} of ${oneLine(basename(task.root))}`),
    ...await task.briefing(),
    request === "" ? `The user made no particular request: ${task.defaultRequest}` : `The user's request, verbatim:

${request}`
  ].filter(Boolean).join("\n\n");
}
function describeReport(title) {
  return [
    "Your final message is the report, and it is delivered automatically: do not also send it through a tool.",
    `Its reader has not seen this task, so open with "${title}:" and the outcome in a few words.`,
    "Keep it to about ten lines, in the language of the user's request, and do not paste what you wrote or the method."
  ].join(" ");
}
export {
  buildPrompt
};
