// Installs the bundle once, before test files that would each do it at the same time.
import { dropOldBundles, installedHome } from './dsh.js'

await dropOldBundles()
await installedHome()
