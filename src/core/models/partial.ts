/** Unfinished downloads. Each process writes its own, named by its id, so that two hosts never share one. */
import { readdir, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { codeOf } from '../errors.ts'

interface PartialFile {
  path: string
  pid: number
  bytes: number
}

/** Those of `target`, the largest first. */
export async function listPartials(target: string): Promise<PartialFile[]> {
  const partials: PartialFile[] = []
  for (const name of await readdir(dirname(target)).catch(() => [])) {
    const [, of, pid] = /^(.+)\.(\d+)\.part$/.exec(name) ?? []
    const path = join(dirname(target), name)
    if (of === basename(target)) partials.push({ path, pid: Number(pid), bytes: await sizeOf(path) })
  }
  return partials.sort((a, b) => b.bytes - a.bytes)
}

/** Deletes what ended processes left of a file that another has finished. */
export async function removeAbandoned(target: string): Promise<void> {
  for (const { path, pid } of await listPartials(target)) if (!isRunning(pid)) await rm(path, { force: true }).catch(() => {})
}

/** This process's partial file for `target`. It takes over the largest that an ended process left. */
export async function claimPartial(target: string): Promise<string> {
  const own = `${target}.${process.pid}.part`
  const [largest, ...smaller] = (await listPartials(target)).filter(({ pid }) => pid === process.pid || !isRunning(pid))
  for (const { path } of smaller) await rm(path, { force: true })
  // This fails only if another host has just taken the file.
  if (largest) await rename(largest.path, own).catch(() => {})
  return own
}

export async function sizeOf(path: string): Promise<number> {
  return (await stat(path).catch(() => undefined))?.size ?? 0
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}
