import assert, { AssertionError } from 'node:assert/strict'
import { runInThisContext } from 'node:vm'
import { parentPort, workerData } from 'node:worker_threads'

const CRASHES = [TypeError, RangeError, SyntaxError, ReferenceError, AssertionError]

const module = await import(workerData.module)
const call = runInThisContext(`assert => (${workerData.call})`)(assert)

parentPort?.on('message', async text => {
  try {
    await call(module, text, workerData.data)
    parentPort?.postMessage('accepted')
  } catch (error) {
    // An uncaught error reaches the test as the worker's `error` event.
    if (!(error instanceof Error) || CRASHES.some(kind => error instanceof kind)) throw error
    parentPort?.postMessage('refused')
  }
})
parentPort?.postMessage('ready')
