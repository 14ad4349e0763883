import { parseArgs } from 'node:util'

import { fetchBranch, publishBranch } from './branch.ts'
import { objectionsTo, SCOPE } from './checks.ts'
import { aloud, fail, publicPackages, quietly, waitingChangesets } from './workspace.ts'

type Target = { registry: string; remote: string; provenance: boolean }

const USAGE = `Usage: pnpm release --registry <http(s) URL> --remote <git remote or URL> [--provenance]
Neither has a default, so that nothing is published by accident.`

function targetOf(args: string[]): Target {
  const { values } = parseArgs({
    args,
    options: {
      registry: { type: 'string', default: '' },
      remote: { type: 'string' },
      provenance: { type: 'boolean', default: false },
    },
  })
  const { registry, remote, provenance } = values
  if (!remote || !/^https?:$/.test(URL.parse(registry)?.protocol ?? '')) throw new Error(USAGE)
  return { registry, remote, provenance }
}

async function assertReleasable(): Promise<void> {
  const objections = objectionsTo({
    uncommitted: (await quietly`git status --porcelain --untracked-files=normal`).stdout,
    changesets: waitingChangesets(),
    packages: await publicPackages(),
  })
  if (objections.length > 0) throw new Error(objections.join('\n'))
}

/** Each step skips what is already done, so a release that broke off is finished by running it again. */
async function release(args: string[]): Promise<void> {
  const { registry, remote, provenance } = targetOf(args)
  await assertReleasable()
  const parent = await fetchBranch(remote)
  await aloud`pnpm run build`

  // A scope's registry in an .npmrc would win over --registry, so the scope's is what is set.
  const where = `--config.${SCOPE}:registry=${registry}`
  const signed = provenance ? ['--provenance'] : []
  await aloud`pnpm publish --recursive --access public --no-git-checks ${where} ${signed}`

  await publishBranch(remote, parent)

  const tags = `refs/tags/${SCOPE}/*`
  await quietly`git fetch --no-tags -- ${remote} ${tags}:${tags}`
  await quietly`changeset git-tag`
  await quietly`git push -- ${remote} ${tags}`
}

await release(process.argv.slice(2)).catch(fail)
