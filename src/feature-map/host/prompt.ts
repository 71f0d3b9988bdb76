/** The standing instruction in the system prompt. */
export const INSTRUCTION = [
  'If this project has docs/features/README.md, that is the index of its feature map:',
  "one page per feature, with that area's files, types, tests and traps. Work from the map before the source.",
  'Ask feature_map for your topic, or for a file before you change it, then open only the files that it names.',
  'Where the map and the code differ, the code is right. When you change a feature, update its page.',
].join(' ')
