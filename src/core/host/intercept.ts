import type { Context } from '@deepseek-ai/cordis'

type Method = (...args: never[]) => unknown

/**
 * Puts `handler` in front of a service's method until `ctx` is disposed; `next` is the method as it was.
 * Does nothing where the host has no such method.
 */
export function intercept<Service extends object, Name extends keyof Service, Fn extends Method = Extract<Service[Name], Method>>(
  ctx: Context,
  service: Service,
  name: Name,
  handler: (next: (...args: Parameters<Fn>) => ReturnType<Fn>, ...args: Parameters<Fn>) => ReturnType<Fn>,
): void {
  const inner = service[name]
  if (typeof inner !== 'function') return
  // A service is a proxy that wraps each method read from it, so only the descriptor tells whose method is in place.
  const ownProperty = () => Object.getOwnPropertyDescriptor(service, name)

  ctx.effect(() => {
    const previous = ownProperty()
    let isActive = true
    function wrapper(this: unknown, ...args: Parameters<Fn>): ReturnType<Fn> {
      // `this` carries the caller's context, to which the host ties whatever the call registers.
      const next = (...passed: Parameters<Fn>) => Reflect.apply(inner as Fn, this ?? service, passed) as ReturnType<Fn>
      return isActive ? handler(next, ...args) : next(...args)
    }
    Object.defineProperty(service, name, { value: wrapper, writable: true, configurable: true })
    return () => {
      isActive = false
      // A plugin that wrapped this one still calls it, so it stays, and passes everything on.
      if (ownProperty()?.value !== wrapper) return
      if (previous) Object.defineProperty(service, name, previous)
      else Reflect.deleteProperty(service, name)
    }
  })
}
