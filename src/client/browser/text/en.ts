export interface FieldText {
  label: string
  hint: string
  placeholder?: string
  choices?: Partial<Record<string, string>>
}

const count =
  (noun: string, nouns = `${noun}s`) =>
  (number: number) =>
    `${number} ${number === 1 ? noun : nouns}`

const fields: Partial<Record<string, FieldText>> = {
  apiKeyEnv: { label: 'API key', hint: 'Kept with DSH’s other credentials, and never shown again.', placeholder: 'Paste the key' },
  keyless: { label: 'Search without a key', hint: 'While no key is set, use Tavily’s free, rate-limited access.' },
  searchDepth: {
    label: 'Search depth',
    hint: 'Advanced costs 2 credits a search, the others 1.',
    choices: { basic: 'Basic', advanced: 'Advanced', fast: 'Fast', 'ultra-fast': 'Ultra-fast' },
  },
  select: {
    label: 'Use Tavily',
    hint: 'Automatic leaves a search provider that you chose yourself in place.',
    choices: { auto: 'Automatic', always: 'For every search', never: 'Only if selected in DSH' },
  },
  indexes: {
    label: 'Plugin indexes',
    hint: 'One https address or file path a line. With none, only the plugins of this profile are searched.',
  },
  mode: {
    label: 'Mode',
    hint: 'Whether the agent reads the map before it searches the source.',
    choices: { enforce: 'Require it', prompt: 'Suggest it', off: 'Leave it to the agent' },
  },
  ffmpegPath: { label: 'ffmpeg', hint: 'The program, or its folder.', placeholder: 'Found automatically' },
  speechModel: {
    label: 'Speech model',
    hint: 'Transcribes on this machine when a video has no subtitles.',
    choices: {
      auto: 'Automatic',
      'sense-voice': 'SenseVoice',
      'whisper-small': 'Whisper small',
      'whisper-tiny': 'Whisper tiny',
      off: 'None',
    },
  },
  speechEndpoint: {
    label: 'Speech service',
    hint: 'An OpenAI-style transcription address to use instead. The video’s sound is sent there.',
    placeholder: 'None',
  },
  speechEndpointModel: { label: 'Model of the speech service', hint: 'The name that the service knows it by.' },
  speechApiKeyEnv: { label: 'Key of the speech service', hint: 'Only if the service needs one.', placeholder: 'Paste the key' },
  downloadModels: { label: 'Download models when needed', hint: 'When this is off, a model is downloaded only when you ask for it below.' },
}

export const en = {
  language: 'en' as 'en' | 'zh',
  comma: ', ',
  copy: 'Copy',
  copied: 'Copied',
  close: 'Close',
  running: 'Running…',
  stopped: 'Stopped',
  failed: 'Failed',
  reply: 'What the model read',
  inspect: 'Inspect this call',
  markdownLabels: { code: { copyLabel: 'Copy', copiedLabel: 'Copied' }, footnotes: 'Footnotes' },
  andMore: (first: string, more: number) => (more > 0 ? `${first} and ${more} more` : first),
  notListed: (more: number) => `${more} more not listed.`,
  addTo: (file: string) => `Add these lines to ${file}:`,
  since: (ref: string) => `since ${ref}`,
  tools: {
    video: 'Video',
    scout: 'Plugin scout',
    map: 'Feature map',
    mapCheck: 'Check the map',
    mapInit: 'Start a map',
    mapAdopt: 'Adopt docs as a map',
    mapRegen: 'Tidy the map',
    agentsMd: 'AGENTS.md',
  },
  stages: { download: 'Downloading', watch: 'Watching', transcribe: 'Transcribing', 'screen-text': 'Reading the screen' },
  video: {
    pictures: count('picture'),
    frames: count('frame'),
    speechLines: count('line of speech', 'lines of speech'),
    screenLines: count('line on screen', 'lines on screen'),
    picture: (number: number) => `Picture ${number}`,
    length: (clock: string) => `${clock} long`,
    covers: (range: string) => `Covers ${range}`,
    enlarge: (caption: string) => `Enlarge ${caption}`,
    events: {
      cut: count('cut'),
      screen: count('new screen'),
      change: count('change on screen', 'changes on screen'),
      scroll: (_number: number) => 'scrolling' as string,
      motion: (_number: number) => 'movement' as string,
    },
    hasMore: 'with more to come',
    noPictures: 'no pictures',
    noWords: 'no words found',
    soundOnly: 'Sound only',
    speech: 'Speech',
    screenText: 'Text on screen',
    timeline: 'Timeline',
    notLoaded: 'The picture could not be loaded. Try again',
    previous: 'Previous picture',
    next: 'Next picture',
    actualSize: 'Actual size',
    fit: 'Fit',
    save: 'Save',
  },
  scout: {
    nothing: 'nothing fits',
    incomplete: 'nothing so far',
    nothingExplained: 'No plugin among those searched fits this task.',
    states: { active: 'Active', disabled: 'Switched off', installable: 'Not installed' },
  },
  map: { index: 'index', nothing: 'no match', stale: 'May be out of date', staleCount: (number: number) => `${number} may be out of date` },
  findings: {
    clean: 'no problems',
    line: (line: number) => `Line ${line}`,
    counts: { error: count('error'), warning: count('warning'), note: count('note') },
    severities: { error: 'Error', warning: 'Warning', note: 'Note' },
  },
  files: {
    nothing: 'nothing to change',
    written: (number: number) => `wrote ${count('file')(number)}`,
    planned: (number: number) => `would write ${count('file')(number)}`,
  },
  child: {
    started: 'Started a subagent',
    explained: 'It works in a conversation of its own, and reports here when it has finished.',
    open: 'Open the subagent',
  },
  models: {
    title: 'Local models',
    intro: (folder: string) => `They run on this machine, and are kept in ${folder}.`,
    group: (state: string, names: string[]) => `${state.charAt(0).toUpperCase()}${state.slice(1)}: ${names.join(', ')}.`,
    failed: (reason: string) => `The download failed: ${reason}. HF_ENDPOINT can name a mirror.`,
    states: { ready: 'downloaded', downloading: 'downloading', absent: 'not downloaded' },
    actions: { ready: 'Delete', downloading: 'Cancel', absent: 'Download' },
  },
  settings: {
    intro: 'Changes apply at once, to every conversation.',
    loading: 'Checking each part…',
    whereToChange: 'Keys, models and options are in Settings › Fieldkit.',
    unreachable: (reason: string) => `These settings could not be read. DSH may allow that only on its own machine. ${reason}`,
    health: { info: 'Working', tip: 'Could do more', problem: 'Needs fixing', off: 'Off' },
    save: 'Save',
    saved: 'Saved',
    reset: 'Reset',
    remove: 'Remove',
    refused: (reason: string) => `Not saved: ${reason}`,
    secretIsSet: 'A key is set. Paste another to replace it',
    fromEnvironment: (name: string) => `Change ${name} in the environment that starts DSH.`,
    test: 'Test search',
    testing: 'Searching…',
    testCost: 'Runs one real search, which uses credits.',
    switchOff: 'How to switch this off',
    hostSwitch: 'Use its switch in Plugins, on the Fieldkit page.',
  },
  fields,
}

export type Text = typeof en
