// A scripted model that speaks DeepSeek's streaming protocol, and DeepSeek's own web search beside it.
import { json } from 'node:stream/consumers'
import { serve } from './loopback.js'

/** @import { IncomingHttpHeaders, ServerResponse } from 'node:http' */
/** @import { ChatBody, ModelRequest, ModelStep } from './types.ts' */

export const HOST_SEARCH_URL = 'https://host-search.example/result'

/** A conversation's queued steps come first, then `model.script(request)`, then the text "Done." */
export async function startModel() {
  /** @type {Map<string, ModelStep[]>} */
  const queues = new Map()
  let lastCallId = 0
  const model = {
    /** @type {ModelRequest[]} */
    requests: [],
    /**
     * The queries that the host's own search provider was asked.
     * @type {string[]}
     */
    searches: [],
    /** @type {((request: ModelRequest) => ModelStep | undefined | Promise<ModelStep | undefined>) | undefined} */
    script: undefined,
    /** @type {(sessionId: string, ...steps: ModelStep[]) => unknown} */
    queue: (sessionId, ...steps) => queues.set(sessionId, steps),
  }

  /**
   * @param {ChatBody} body
   * @param {IncomingHttpHeaders} headers
   * @param {ServerResponse} response
   */
  async function chat(body, headers, response) {
    const request = {
      sessionId: /** @type {string} */ (headers['x-deepseek-harness-session-id']),
      bytes: Number(headers['content-length']),
      body,
      system: body.messages.find(message => message.role === 'system')?.content ?? '',
      tools: (body.tools ?? []).map(tool => tool.function),
      messages: body.messages,
    }
    model.requests.push(request)
    const step = queues.get(request.sessionId)?.shift() ?? (await model.script?.(request)) ?? { text: 'Done.' }
    if (step.status) return response.writeHead(step.status).end('{"error":{"message":"scripted failure"}}')
    const toolCalls = step.calls?.map(([name, args], index) => ({
      index,
      id: `call_${++lastCallId}`,
      type: 'function',
      function: { name, arguments: JSON.stringify(args ?? {}) },
    }))
    const chunks = [
      { choices: [{ index: 0, delta: { role: 'assistant', content: step.text, tool_calls: toolCalls } }] },
      { choices: [{ index: 0, delta: {}, finish_reason: toolCalls ? 'tool_calls' : 'stop' }] },
      { choices: [], usage: { prompt_tokens: 1, completion_tokens: 1 } },
    ]
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end([...chunks.map(chunk => JSON.stringify(chunk)), '[DONE]'].map(data => `data: ${data}\n\n`).join(''))
  }

  /**
   * @param {ChatBody} body
   * @param {ServerResponse} response
   */
  function search(body, response) {
    const [question] = partsOf(body.messages)
    model.searches.push(question?.text?.replace(/^.*?query: /, '') ?? '')
    const result = { type: 'web_search_result', url: HOST_SEARCH_URL, title: 'From the host provider' }
    response.end(JSON.stringify({ content: [{ type: 'web_search_tool_result', content: [result] }] }))
  }

  const { url, close } = await serve(async (request, response) => {
    const body = /** @type {ChatBody | undefined} */ (await json(request).catch(() => undefined))
    if (!body) response.destroy()
    else if (request.url?.endsWith('/messages')) search(body, response)
    else if (request.url?.endsWith('/chat/completions')) await chat(body, request.headers, response)
    else response.writeHead(404).end()
  })
  const env = { DEEPSEEK_API_KEY: 'scripted', DEEPSEEK_BASE_URL: url, DEEPSEEK_SEARCH_BASE_URL: url }
  return Object.assign(model, { env, close })
}

/**
 * What a request adds since the model last spoke.
 * @param {ModelRequest} request
 */
export function latestMessages({ messages }) {
  return messages.slice(messages.findLastIndex(message => message.role === 'assistant') + 1)
}

/**
 * What a request tells the model of its latest tool calls: each result's text, and the PNGs that came with them.
 * @param {ModelRequest} request
 */
export function latestResults(request) {
  const fresh = latestMessages(request)
  const urls = partsOf(fresh).flatMap(part => part.image_url?.url ?? [])
  return {
    texts: fresh.filter(message => message.role === 'tool').map(message => message.content),
    images: urls.map(url => Buffer.from(url.slice(url.indexOf(',') + 1), 'base64')),
  }
}

/** @param {ChatBody['messages']} messages */
function partsOf(messages) {
  return messages.flatMap(message => (Array.isArray(message.content) ? message.content : []))
}
