// The tool service after DSH 0.2.3-alpha.2, in Code Mode: `get` knows only `run_code`, and throws when the scope has no registry.
import type { Context } from '@deepseek-ai/cordis'
import type { ToolLookup } from '../../../src/core/host/tools.ts'

export const inject = ['tools']

interface Config {
  /** Whether the private look-up is still there. */
  registered?: boolean
  unavailable?: boolean
}

export function apply(ctx: Context, config: Config): void {
  const service = Object.getPrototypeOf(ctx.tools) as ToolLookup
  const { get } = service
  const newer: ToolLookup = {
    setRoot() {},
    get(name, scope) {
      // The old host's own calls need the old answers.
      const isOurCall = new Error().stack?.includes('hasTool')
      if (isOurCall && config.unavailable) throw new Error('TOOL_REGISTRY_UNAVAILABLE')
      return isOurCall && name !== 'run_code' ? undefined : get.call(this, name, scope)
    },
    ...(config.registered && { registered: get }),
  }
  ctx.effect(() => {
    Object.assign(service, newer)
    return () => void Object.assign(service, { get, setRoot: undefined, registered: undefined })
  })
}
