import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

import {
  auditAll,
  type Command,
  type CommonOptions,
  entriesFor,
  findClaude,
  show,
  summaryLines,
  toSafeJson,
  totalLine,
} from '@modyard/inspect'
import { oneLine } from '@modyard/kit'

import { discover } from './discover.js'
import { entriesOf, type Scoreboard } from './scoreboard.js'

type Options = CommonOptions & { out: string }

const PARTS = ['mods.json', 'index.html', 'badges']

async function assertReplaceable(out: string): Promise<void> {
  const clash = PARTS.map(part => join(out, part)).find(existsSync)
  const earlier = await readFile(join(out, 'mods.json'), 'utf8').catch(() => '')
  if (clash && !earlier.includes('"generator": "modyard"')) {
    throw new Error(`${clash} is not from an earlier scan. Name another folder with --out.`)
  }
}

async function save(board: Scoreboard, out: string): Promise<void> {
  // Badges bring font tables, which no other command should wait for.
  const [{ badgesOf }, { pageOf }] = await Promise.all([import('./badges.js'), import('./page.js')])
  await mkdir(join(out, 'badges'), { recursive: true })
  for (const name of await readdir(join(out, 'badges'))) {
    if (/-(?:reach|audit)\.svg$/.test(name)) await rm(join(out, 'badges', name))
  }
  await writeFile(join(out, 'mods.json'), `${toSafeJson(board)}\n`)
  await writeFile(join(out, 'index.html'), pageOf(board))
  for (const [path, svg] of board.mods.flatMap(badgesOf)) await writeFile(join(out, path), svg)
}

async function scan(roots: string[], options: Options): Promise<void> {
  if (!roots.some(existsSync)) throw new Error(`There is no folder ${roots.join(' or ')}.`)
  await assertReplaceable(options.out)
  const claude = await findClaude(options.claude)
  const found = await discover(roots)
  const audited = await auditAll(
    await Promise.all(
      found.map(async ({ folder }) => ({
        folder,
        entries: existsSync(folder) ? await entriesFor(folder) : [],
      })),
    ),
    claude,
  )
  const audits = audited.map((audit, at) => ({ ...audit, id: found[at]?.id ?? '' }))
  const board: Scoreboard = {
    generated: new Date().toISOString(),
    generator: 'modyard',
    claudeVersion: claude.version,
    repos: roots.length,
    mods: entriesOf(audits),
  }
  await save(board, options.out)
  show(options, board, () => [
    ...audits.flatMap(audit => summaryLines(audit)),
    '',
    oneLine(`${totalLine(audits)} The scoreboard is ${join(options.out, 'index.html')}`),
  ])
  if (audits.some(audit => audit.findings.length > 0)) process.exitCode = 1
}

export function addScan(program: Command): void {
  program
    .command('scan')
    .description('Grade many mods into a scoreboard: JSON, a web page and badges')
    .argument('<dirs...>', 'plugins, or folders to search for them')
    .option('-o, --out <dir>', 'where to write the scoreboard', 'scoreboard')
    .action((roots: string[], _, command: Command) =>
      scan(roots, command.optsWithGlobals<Options>()),
    )
}
