// Keeps the marketplace branch, which needs no registry.
import { parseArgs } from 'node:util'

import { fetchBranch, publishBranch } from './branch.ts'
import { aloud, fail } from './workspace.ts'

async function keepBranch(): Promise<void> {
  const { remote } = parseArgs({ options: { remote: { type: 'string' } } }).values
  if (!remote) throw new Error('Usage: pnpm release:branch --remote <git remote or URL>')
  const parent = await fetchBranch(remote)
  await aloud`pnpm run build`
  await publishBranch(remote, parent)
}

await keepBranch().catch(fail)
