// Scripts the child that `/agentinit` or `/featuremap` starts.
import { until } from '../host/index.js'
import { latestResults } from '../host/model.js'

export const REPORT = 'Wrote AGENTS.md: 12 lines.'

export function textOf(request) {
  return request.messages.map(({ content }) => (typeof content === 'string' ? content : JSON.stringify(content))).join('\n')
}

export function isChildRequest(request) {
  return request.tools.some(tool => ['agents_md', 'feature_map_survey'].includes(tool.name))
}

/**
 * Runs the command in `parent`. The child takes `steps`, each a `[tool, args]` call or a function that gives the model's answer, then reports.
 * Resolves once the parent has been woken, with the child's `requests` and the `results` of its steps.
 */
export async function runChild(host, parent, steps = [], line = '/agentinit') {
  const requests = []
  const seen = parent.requests().length
  host.model.script = request => {
    if (!isChildRequest(request)) return undefined
    const step = steps[requests.push(request) - 1]
    return typeof step === 'function' ? step(request) : step ? { calls: [step] } : { text: REPORT }
  }
  const receipt = await parent.command(line)
  if (receipt.kind !== 'success') throw new Error(`The command failed: ${receipt.text}`)
  const woken = await until(() => parent.requests()[seen], 'the report to wake the parent')
  await host.evaluate((ctx, id) => ctx.agents.get(id).whenIdle(), parent.id)
  return { receipt, woken, requests, results: requests.slice(1).map(request => latestResults(request).texts[0]) }
}

/** Starts a run whose child waits for its first answer until `release` is called. */
export async function holdChild(host, parent, line) {
  const held = Promise.withResolvers()
  const reached = Promise.withResolvers()
  const finished = runChild(host, parent, [request => (reached.resolve(request.sessionId), held.promise)], line)
  return { childId: await Promise.race([reached.promise, finished]), finished, release: () => held.resolve({ text: REPORT }) }
}
