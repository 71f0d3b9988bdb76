/** The far side of `createWorker`: loads one module and answers calls to its exports. */
import { parentPort, workerData } from 'node:worker_threads'
import type { JobRequest, JobResponse } from './worker.ts'

const jobs = (await import(String(workerData))) as Partial<Record<string, (input: unknown, signal: AbortSignal) => unknown>>
const running = new Map<number, AbortController>()

async function answer(id: number, name: string, input: unknown): Promise<void> {
  const controller = new AbortController()
  running.set(id, controller)
  try {
    const job = jobs[name]
    if (!job) throw new Error(`The worker has no job "${name}".`)
    parentPort?.postMessage({ id, output: await job(input, controller.signal) } satisfies JobResponse)
  } catch (error) {
    parentPort?.postMessage({ id, error } satisfies JobResponse)
  } finally {
    running.delete(id)
  }
}

parentPort?.on('message', (request: JobRequest) => {
  if ('exit' in request) process.exit()
  else if ('abort' in request) running.get(request.id)?.abort()
  else void answer(request.id, request.job, request.input)
})
