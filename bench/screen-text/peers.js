// What people do today: one frame a second through an OCR program, on every core.
import { execFile, execFileSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { createLimiter } from '../../src/core/limit.ts'
import { ROOT } from '../../test/host/dsh.js'
import { makeFolder } from '../../test/host/index.js'

const execute = promisify(execFile)
const VENV = join(ROOT, '.tools', 'rapidocr')
const RAPID_OCR = `
import sys
from rapidocr import RapidOCR
engine = RapidOCR(params={'Global.use_cls': False, 'Global.log_level': 'error'})
for frame in sys.argv[1:]: print('\\n'.join(engine(frame).txts or []))`

async function timed(video, read) {
  const folder = makeFolder()
  const start = performance.now()
  await execute('ffmpeg', ['-nostdin', '-v', 'error', '-i', video, '-vf', 'fps=1', '-compression_level', '1', join(folder, '%05d.png')])
  const text = await read(readdirSync(folder).map(name => join(folder, name)))
  return { text, ms: performance.now() - start }
}

/** Chinese is loaded only for a recording that has it, since it halves tesseract's speed. */
export function tesseract(video, hasChinese) {
  const limit = createLimiter(availableParallelism())
  const options = { env: { ...process.env, OMP_THREAD_LIMIT: '1' } }
  const read = frame => limit(() => execute('tesseract', [frame, '-', '-l', hasChinese ? 'eng+chi_sim' : 'eng'], options))
  return timed(video, async frames => (await Promise.all(frames.map(read))).map(({ stdout }) => stdout).join('\n'))
}

export function installPeers() {
  if (!execFileSync('tesseract', ['--list-langs'], { encoding: 'utf8' }).includes('chi_sim')) {
    throw new Error('The baseline needs Chinese for tesseract: sudo apt-get install tesseract-ocr-chi-sim')
  }
  if (existsSync(join(VENV, 'bin', 'rapidocr'))) return
  execFileSync('python3', ['-m', 'venv', VENV])
  execFileSync(join(VENV, 'bin', 'pip'), ['install', '--quiet', 'rapidocr==3.10.0', 'onnxruntime'])
}

export function rapidOcr(video) {
  const options = { env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' }, maxBuffer: 2 ** 26 }
  return timed(video, async frames => (await execute(join(VENV, 'bin', 'python'), ['-c', RAPID_OCR, ...frames], options)).stdout)
}
