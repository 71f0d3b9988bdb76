// What the bundle costs a DSH that never calls it, and how its calls bear on each other.
import { dsh, installedHome } from '../../test/host/dsh.js'
import { makeFolder, startHost } from '../../test/host/index.js'
import { costOf, median } from '../measure.js'
import { measureIsolation } from './isolation.js'

const BOOTS = 15

export const METHOD = `The real host, on generated inputs. A first call is on a host that has just booted, with no cache of compiled code, and is compared
with the same call repeated. Each stream has a conversation of its own. A cancel is timed until its work has ended.`

export async function* measure() {
  const homes = { bundle: await installedHome(), bare: await installedHome() }
  await dsh(homes.bare, ['plugin', '--profile', 'headless', 'remove', 'dsh-fieldkit'])

  const bootMs = { bundle: [], bare: [] }
  // In turn, so that drift in the machine's speed falls on both.
  for (let run = 0; run < BOOTS; run++) {
    for (const [name, home] of Object.entries(homes)) bootMs[name].push(await withHost(home, host => host.bootMs))
  }
  const [ms, bareMs] = [median(bootMs.bundle), median(bootMs.bare)]
  yield {
    what: 'Host boot',
    input: `headless profile, median of ${BOOTS}`,
    ms,
    baseline: { name: 'without the bundle', ms: bareMs },
    result: `${(ms - bareMs).toFixed(0)} ms more`,
    target: 'at most 1.10x',
    met: ms <= bareMs * 1.1,
  }

  const cwd = makeFolder()
  const requestBytes = home => withHost(home, async host => (await (await host.conversation({ cwd })).say()).bytes)
  const added = (await requestBytes(homes.bundle)) - (await requestBytes(homes.bare))
  yield {
    what: 'Added to each model request',
    input: 'every row',
    result: `${added} bytes`,
    target: 'at most 9,000',
    met: added <= 9000,
  }

  const status = await withHost(homes.bundle, async host => {
    const conversation = await host.conversation({ cwd })
    return costOf(await conversation.command('/fieldkit'))
  })
  yield { what: '/fieldkit', input: 'first call', ...status, tokens: 0 }

  yield* measureIsolation()
}

async function withHost(home, use) {
  const host = await startHost({ home })
  try {
    return await use(host)
  } finally {
    await host.stop()
  }
}
