// One host for a test file, and short ways to call the tool in it.
import { after } from 'node:test'
import { startHost } from '../host/index.js'
import { clipMaker } from './clips.js'
import { TOOL, walk } from './replies.js'

export async function setUp(options) {
  const { folder, clip } = clipMaker()
  const host = await startHost(options)
  after(() => host.stop())

  /** A new conversation in the clips' folder. `ask` gives what the model is sent, and `run` what a program gets. */
  async function open(conversationOptions) {
    const conversation = await host.conversation({ cwd: folder, ...conversationOptions })
    return {
      ...conversation,
      follow: (video_path, args) => walk((tool, next) => conversation.call(tool, next), { video_path, ...args }),
      ask: (video_path, args) => conversation.call(TOOL, { video_path, ...args }),
      run: (video_path, args, runOptions) => conversation.execute(TOOL, { video_path, ...args }, runOptions),
    }
  }

  const ask = async (video_path, args) => (await open()).ask(video_path, args)

  /** Streams to the end in a new conversation: every reply's text, and all the images. */
  async function watch(video_path, args) {
    const replies = await (await open()).follow(video_path, args)
    return { replies, text: replies.map(reply => reply.text).join('\n'), images: replies.flatMap(reply => reply.images) }
  }

  return { host, folder, clip, open, ask, watch }
}
