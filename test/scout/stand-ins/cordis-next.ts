// Cordis 4.2, as our plugins see it: the root is under a symbol, and reading `ctx.root` throws. The host's own code, which is older, may still read it.
import type { Context } from '@deepseek-ai/cordis'

const OUR_CODE = /dsh-fieldkit[\\/]lib[\\/]/

export function apply(ctx: Context): void {
  const { root } = ctx
  Object.defineProperty(root, Symbol.for('cordis.root'), { value: root })
  Object.defineProperty(root, 'root', {
    get(): Context {
      const caller = new Error('trace').stack
        ?.split('\n')
        .slice(2)
        .find(frame => !/[\\/]cordis[\\/]/.test(frame) && /file:/.test(frame))
      if (OUR_CODE.test(caller ?? '')) throw new Error('cannot get property "root" without inject')
      return root
    },
  })
}
