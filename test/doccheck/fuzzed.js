// What the fuzzer's thread calls. The project is held in memory, since thousands of them are made.
import { parseMarkdown } from '../../src/core/markdown.ts'
import { checkDocuments } from '../../src/doccheck/index.ts'
import { Project } from '../../src/doccheck/project/project.ts'

export async function check(files, markdown) {
  const source = {
    files: Object.keys(files),
    read: async file => files[file] ?? Promise.reject(new Error('No such file.')),
    search: async () => new Map(),
    hasUnlisted: () => false,
    ignores: () => false,
  }
  const project = new Project('/no/such/project', source, undefined)
  return checkDocuments(project, [{ file: 'AGENTS.md', document: parseMarkdown(markdown) }])
}

export { openProject } from '../../src/doccheck/index.ts'
