// faster-whisper, installed on first use into the ignored cache, on the same weights converted by its own converter.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../test/host/dsh.js'

const CACHE = join(ROOT, 'node_modules', '.cache', 'faster-whisper')
const PACKAGES = ['faster-whisper==1.2.1', 'torch==2.13.0', 'transformers==5.27.1', 'opencc-python-reimplemented==0.1.7']
const program = name => join(CACHE, 'venv', process.platform === 'win32' ? 'Scripts' : 'bin', name)
const run = (command, ...args) => execFileSync(command, args, { encoding: 'utf8', stdio: 'pipe' })

/** The time covers loading the model and transcribing, and not Python's start. Traditional characters are not held against it. */
const SCRIPT = `
import json, os, sys, time
from faster_whisper import WhisperModel
from opencc import OpenCC
folder, file = sys.argv[1:]
start, cpu_start = time.perf_counter(), time.process_time()
model = WhisperModel(folder, compute_type='int8', cpu_threads=os.cpu_count())
# Conditioned on the English before it, it loses the Mandarin, and is slower.
options = dict(vad_filter=True, multilingual=True, condition_on_previous_text=False)
segments = list(model.transcribe(file, **options)[0])
ms = 1000 * (time.perf_counter() - start)
cpu = time.process_time() - cpu_start
simplified = OpenCC('t2s').convert
print(json.dumps({'ms': ms, 'cpuSeconds': cpu, 'cues': [{'startMs': 1000 * s.start, 'endMs': 1000 * s.end, 'text': simplified(s.text)} for s in segments]}))
`

/** Gives `{ ms, cpuSeconds, cues }`. */
export function fasterWhisper(size, file) {
  if (!existsSync(program('ct2-transformers-converter'))) {
    run('python3', '-m', 'venv', join(CACHE, 'venv'))
    run(program('pip'), 'install', '--quiet', ...PACKAGES)
  }
  const folder = join(CACHE, size)
  if (!existsSync(join(folder, 'tokenizer.json'))) {
    const options = ['--quantization', 'int8', '--force', '--copy_files', 'tokenizer.json', 'preprocessor_config.json']
    run(program('ct2-transformers-converter'), '--model', `openai/whisper-${size}`, '--output_dir', folder, ...options)
  }
  return JSON.parse(run(program('python'), '-c', SCRIPT, folder, file))
}
