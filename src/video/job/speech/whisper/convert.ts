/** Turns OpenAI's Whisper weights into 8-bit ONNX files. It takes seconds, once. */
import { constants } from 'node:fs'
import { access, mkdir, open, rename, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { exists } from '../../../../core/files.ts'
import { fieldkitHome } from '../../../../core/home.ts'
import type { Graph } from './onnx.ts'
import { readWeights, type Weights } from './weights.ts'

/** Raise it when a graph changes. */
const VERSION = 3

/** The file of the graph that `build` makes from the weights. */
export async function convertOnce(weightsFile: string, name: string, build: (weights: Weights) => Graph): Promise<string> {
  const file = join(await outputFolder(dirname(weightsFile)), `v${VERSION}-${name}.onnx`)
  if (await exists(file)) return file
  const draft = `${file}.${process.pid}.draft`
  const handle = await open(weightsFile)
  try {
    await writeFile(draft, build(readWeights(handle.fd)).encode(), { flush: true })
    await rename(draft, file)
    return file
  } finally {
    await handle.close()
    await rm(draft, { force: true })
  }
}

/** Beside the weights, so that deleting the model deletes these too. A shared folder of models may be read-only. */
async function outputFolder(modelFolder: string): Promise<string> {
  try {
    await access(modelFolder, constants.W_OK)
    return modelFolder
  } catch {
    const folder = join(fieldkitHome(), 'cache', basename(modelFolder))
    await mkdir(folder, { recursive: true, mode: 0o700 })
    return folder
  }
}
