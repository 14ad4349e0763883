import { cp, readFile, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'

import { checkBudget, fuse, type ModPackage, pin, projectHost, readPackage } from '@modyard/build'
import { findingsOf, readPlugin, withoutDetails } from '@modyard/footprint'

/** `picture` is a path from the suite's file. */
type SuiteFile = { description: string; budgetKb: number; picture: string; members: string[] }

function readmeOf(name: string, { description, members }: SuiteFile, mods: ModPackage[]): string {
  const rows = members.map(
    (member, at) => `| [${member}](mods/${member}/README.md) | ${mods[at]?.description} |`,
  )
  return `# ${name}

${description}. It starts faster than the same mods installed one by one, and their bands share rows. \`/modyard\` shows what is on, and what it did.

![Claude Code with ${name} at work](picture.png)

\`\`\`
npx git+GIT_URL install ${name}
\`\`\`

| Mod | Does |
|---|---|
${rows.join('\n')}

Each mod's page has its commands, options and threat model. \`/config\` has a switch for each mod, followed by its options. In settings and for \`--config\`, they are named like \`merge_gate\` and \`cache_meter_cacheTtl\`. A mod that is also installed alone runs once, from that copy.

## Footprint

<!-- footprint -->
<!-- /footprint -->
`
}

export async function readSuite(file: string): Promise<SuiteFile> {
  return JSON.parse(await readFile(file, 'utf8')) as SuiteFile
}

/** Fuses the suite that `file` lists into `target`. It has the marketplace's version. */
export async function addSuite(
  file: string,
  { mods, claude }: { mods: string; claude?: string },
  target: string,
): Promise<ModPackage> {
  const name = basename(file, '.json')
  const listed = await readSuite(file)
  const app = join(import.meta.dirname, '..')
  const { version, license } = await readPackage(app)
  const members = listed.members.map(member => join(mods, member))
  const packages = await Promise.all(members.map(folder => readPackage(folder)))
  const suite = { name, version, license, author: 'Modyard', description: listed.description }
  await fuse({ ...suite, members }, target)
  await checkBudget(target, file, listed.budgetKb)

  for (const [at, member] of listed.members.entries()) {
    const pictures = (packages[at]?.files ?? []).filter(each => each.endsWith('.png'))
    for (const page of ['README.md', 'FOOTPRINT', ...pictures]) {
      await cp(join(mods, member, page), join(target, 'mods', member, page))
    }
  }
  await cp(join(file, '..', listed.picture), join(target, 'picture.png'))
  await writeFile(join(target, 'README.md'), readmeOf(name, listed, packages))
  // Not strict, as this may be a user's own Claude Code, whose warnings are no reason to refuse them.
  const { report, footprint } = await readPlugin(target, {
    claude: claude ?? projectHost(app),
    isBrief: true,
  })
  if (!report.success) throw new Error(findingsOf(report).join('\n'))
  await pin(target, withoutDetails(footprint))
  return suite
}
