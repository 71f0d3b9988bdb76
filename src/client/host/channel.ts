/** A channel on the host's own connection, which checks each request's origin, and on DSH 0.2 its login. */
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '../../core/errors.ts'
import type { Answer } from '../shared/protocol.ts'

export interface ChannelRequest {
  endpoint: string
  payload: unknown
  signal: AbortSignal
}

/** Who DSH 0.1 lets in. DSH 0.2 ignores this and passes the caller as `peer`. */
type Authority = 'trusted-host' | 'loopback'

interface Peer {
  principal?: { kind: string }
}

interface Connection {
  rpc: {
    handle(
      channel: string,
      handler: (endpoint: string, payload: unknown, signal: AbortSignal, peer?: Peer) => Promise<{ ok: true; value: Answer<unknown> }>,
      options: { authority: Authority },
    ): unknown
  }
}

export function serveChannel(
  ctx: Context,
  channel: string,
  authority: Authority,
  answer: (request: ChannelRequest) => Promise<unknown>,
): void {
  async function respond(request: ChannelRequest, peer: Peer | undefined): Promise<Answer<unknown>> {
    if (peer?.principal && peer.principal.kind !== 'owner') return { refusal: 'Only the owner of this DSH may do that.' }
    try {
      return { output: await answer(request) }
    } catch (error) {
      return { refusal: messageOf(error) }
    }
  }

  const { rpc } = ctx.get('connection') as Connection
  rpc.handle(
    channel,
    async (endpoint, payload, signal, peer) => ({ ok: true, value: await respond({ endpoint, payload, signal }, peer) }),
    {
      authority,
    },
  )
}
