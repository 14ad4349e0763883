import { globSync, mkdirSync, watch } from 'node:fs'

import { allMods, modNamed } from '@modyard/mod-list'
import { bash, startSession, tool } from '@modyard/testing'
import { expect, test } from 'vitest'

import { commandsOf, createShop, essentials, SUITE_AND_REST as plugins } from './family.js'

/** Where mods write: the plugins' stores, the snapshots, the goal board and the desk. */
const FOLDERS = ['.claude/plugins/store', '.claude/modyard', 'desk']
const WRITERS = [essentials, modNamed('desk'), modNamed('copy-band')].map(({ dir }) => dir)

async function writeEverywhere(session, round) {
  await session.command(`/scope ${100 + round}`)
  await session.command(`/task Restock shelf ${round} project:shop`)
  await session.prompt(`Grow the catalogue, part ${round}`, [
    tool('goal_progress', { tasks: [`Part ${round}`, 'Review'] }),
    bash(`seq ${round} 20000 >> catalogue.txt`),
    `Try:\n\n\`\`\`sh\nhead -${round} catalogue.txt\n\`\`\``,
  ])
}

/** The replies of all commands that report trouble. Some do for want of a set-up. */
async function complaintsOf(session) {
  const replies = []
  for (const command of allMods().flatMap(commandsOf))
    replies.push(await session.command(`/${command}`))
  return replies.filter(reply =>
    /JSON|unreadable|damaged|[Cc]ould not|[Cc]annot read|failed/.test(reply),
  )
}

/** Works until the `count`th change under `folder`, which is the middle of some write. */
async function killWhileWriting(project, folder, count, resume?) {
  const session = await startSession({ project, plugins: WRITERS, resume })
  mkdirSync(project.path(`~/${folder}`), { recursive: true })
  let changes = 0
  const watcher = watch(project.path(`~/${folder}`), { recursive: true }, () => {
    if (++changes === count) session.signal('SIGKILL')
  })
  // A file that vanishes before it can be watched is no fault.
  watcher.on('error', () => {})
  const work = async () => {
    for (let round = 1; round <= 20; round++) await writeEverywhere(session, round)
    // Some mods save on a timer, so on a quick machine the kill is still to come.
    for (let more = 0; more < 600; more++) {
      await session.prompt('Add one', [{ calls: [bash('echo 1 >> catalogue.txt')], delayMs: 50 }])
    }
  }
  await expect(work(), folder).rejects.toThrow('Claude Code ended')
  watcher.close()
}

test('after kills in mid-write, all stored data opens and takes new writes', async context => {
  const project = await createShop(context, { 'catalogue.txt': 'empty\n' })
  const first = await startSession({ project, plugins })
  await writeEverywhere(first, 50)
  const complaints = await complaintsOf(first)
  await first.close()

  await Promise.all(FOLDERS.map(folder => killWhileWriting(project, folder, 2)))
  // A new conversation could be killed before the host has saved any of it.
  await killWhileWriting(project, '.claude/modyard', 9, first.id)

  const stored = globSync(
    FOLDERS.map(folder => `${folder}/**/*.json`),
    { cwd: project.home },
  )
  expect(stored.length).toBeGreaterThan(2)
  for (const file of stored) expect(() => JSON.parse(project.read(`~/${file}`)), file).not.toThrow()

  const resumed = await startSession({ project, plugins, resume: first.id })
  expect(await complaintsOf(resumed)).toEqual(complaints)
  await writeEverywhere(resumed, 60)
  expect(await resumed.command('/scope')).toContain('160')
  expect(await resumed.command('/stash all')).toContain('head -50 catalogue.txt')
  expect(await resumed.command('/diff-review list')).toContain('catalogue.txt')
  expect(await resumed.command('/goals')).toContain('Grow the catalogue')
})
