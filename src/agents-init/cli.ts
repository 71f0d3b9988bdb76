export function run(args: string[]): Promise<number> {
  return Promise.reject(new Error(`Unknown action "${args.join(' ')}".`))
}
