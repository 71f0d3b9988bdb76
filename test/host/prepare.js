// Installs the dependencies once, before test files that would each do it at the same time.
import { dropOldBundles, overlaidHome } from './dsh.js'

dropOldBundles()
await overlaidHome()
