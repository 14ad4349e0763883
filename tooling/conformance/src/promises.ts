import { existsSync } from 'node:fs'
import { join } from 'node:path'

import { describeHook, difference, reachOf } from '@modyard/footprint'
import { expect } from 'vitest'

import type { Evidence } from './evidence.ts'
import { faultsOf, type Reply } from './observe.ts'
import { calls, configFilesOf, type Subject } from './subject.ts'

export type Check = {
  title: string
  appliesTo: (mod: Subject) => boolean
  assert: (mod: Subject, evidence: Evidence) => Promise<void>
}

const JOINTLY = 'seen with the mods loaded together; -t NAME loads one'
const FAILED = /^\S+: \/\S+ failed:|hook skipped/

const hasHooks = (mod: Subject): boolean => mod.hasHooks

function failing(mod: Subject, replies: Reply[]): string[] {
  return replies
    .map(({ text }) => text)
    .filter(text => text.startsWith(`${mod.name}: `) && FAILED.test(text))
}

export const CHECKS: Check[] = [
  {
    title: '1. off means off',
    appliesTo: hasHooks,
    async assert(mod, evidence) {
      const { switched, denials } = await evidence.alone(mod)
      const [before, off, after, on] = switched.replies.map(({ text }) => text)
      for (const reply of [off, after]) expect(reply, `/${mod.command} off`).toMatch(/\boff\b/i)
      for (const reply of [before, on]) expect(reply, `/${mod.command} on`).not.toBe(after)
      expect(
        denials.filter(({ id }) => switched.calls.includes(id)),
        'refused while off',
      ).toEqual([])
      expect(switched.toasts, 'shown while off').toEqual([])

      const [bare, allOff] = await Promise.all([evidence.bare(), evidence.allOff()])
      const added = allOff.lines.filter(line => !bare.lines.includes(line))
      expect({ ...allOff, lines: added }, JOINTLY).toEqual({ ...bare, lines: [] })
      const [bareScreen, offScreen] = await evidence.screens()
      expect(offScreen, JOINTLY).toEqual(bareScreen)
    },
  },
  {
    title: '2. commands are instant',
    appliesTo: hasHooks,
    async assert(mod, evidence) {
      const { commands } = await evidence.alone(mod)
      if (mod.draws) expect(commands, 'what it draws is also a command').not.toEqual([])
      for (const { takesText, bare, wrong } of commands) {
        expect(bare.text, `the reply to ${bare.line}`).not.toMatch(/^(\S+:)?\s*$/)
        expect(bare.text).not.toMatch(FAILED)
        if (!calls(mod, /^prompt\.submit$/)) expect(bare.requests, `turns of ${bare.line}`).toBe(0)
        expect(wrong.requests, `turns of ${wrong.line}`).toBe(0)
        if (!takesText) expect(wrong.text, `the reply to ${wrong.line}`).toMatch(/usage/i)
      }
    },
  },
  {
    title: '3. a refusal carries the fix',
    appliesTo: mod => mod.isGuard,
    async assert(mod, evidence) {
      const { denials } = await evidence.alone(mod)
      expect(denials, 'a guard stops something, in its scene or in the day').not.toEqual([])
      for (const { text } of denials)
        expect(text).toMatch(new RegExp(`^${mod.name}: (\\S+\\s+){8}`))

      const sabotaged = (await evidence.sabotaged(mod)).map(({ text }) => text)
      expect(sabotaged, 'a guard whose checks fail still refuses').not.toEqual([])
      for (const text of sabotaged.filter(each => each.includes('check failed'))) {
        expect(text).toContain(`CLAUDE_MODS_DISABLE=${mod.name}`)
      }
    },
  },
  {
    title: '4. the prompt cache is safe',
    appliesTo: hasHooks,
    async assert(mod, evidence) {
      expect((await evidence.alone(mod)).cacheBreaks).toEqual([])
      expect((await evidence.unconfigured()).cacheBreaks, JOINTLY).toEqual([])
      const { modules } = await evidence.validated(mod)
      expect(
        modules.some(module => module.breaksPromptCache),
        'breaksPromptCache',
      ).toBe(false)
    },
  },
  {
    title: '5. the screen stays calm',
    appliesTo: mod => mod.draws,
    async assert(mod, evidence) {
      const { bands, faults } = await evidence.drawn()
      expect(faultsOf(mod, faults)).toEqual([])
      if (!mod.hasBand) return
      expect(bands.get('ruler'), `a band draws with next(e); ${JOINTLY}`).toEqual(['beneath'])
      if ((bands.get(mod.name) ?? []).length > 1) {
        const small = (await evidence.drawnSmall(mod)).bands.get(mod.name) ?? []
        expect(small.length, `rows at 60x24:\n${small.join('\n')}\n`).toBeLessThanOrEqual(1)
      }
    },
  },
  {
    title: '6. nothing is lost',
    appliesTo: hasHooks,
    async assert(mod, evidence) {
      const alone = await evidence.alone(mod)
      for (const [key, value] of alone.stored) {
        expect(key, 'a store key').toContain(mod.name)
        expect(value, `the format of "${key}"`).toHaveProperty('version')
      }
      expect(failing(mod, alone.afterClear), 'after /clear').toEqual([])
    },
  },
  {
    title: '7. no surprises',
    appliesTo: hasHooks,
    async assert(mod, evidence) {
      const { reached, faults } = await evidence.unconfigured()
      expect(reached, JOINTLY).toEqual([])
      expect(faultsOf(mod, faults)).toEqual([])
      if (calls(mod, /^model\./)) {
        const threats = mod.readme.split(/^#+ Threat model/m)[1] ?? ''
        expect(threats, 'the threat model names its model calls').toMatch(/haiku|fork|ping|model/i)
      }
    },
  },
  {
    title: '8. text stays text',
    appliesTo: hasHooks,
    async assert(mod, evidence) {
      expect(await evidence.drawn(), JOINTLY).toMatchObject({
        hasLeakedEscape: false,
        hasRunName: false,
      })
      const { commands, hasRunText } = await evidence.alone(mod)
      for (const { wrong } of commands) {
        expect(wrong.text, `the reply to ${wrong.line}`).not.toContain('\x1b')
      }
      expect(hasRunText, "a command's argument was run").toBe(false)
    },
  },
  {
    title: '9. bad input leaves the rest working',
    appliesTo: hasHooks,
    async assert(mod, evidence) {
      const alone = await evidence.alone(mod)
      expect(alone.faults).toEqual([])
      for (const { line, requests } of alone.huge)
        expect(requests, `turns of ${line.slice(0, 30)}`).toBe(0)
      const { results, changedFiles, faults } = await evidence.misconfigured()
      expect(faultsOf(mod, faults)).toEqual([])
      expect(
        results.filter(result => result.isError),
        JOINTLY,
      ).toEqual([])
      const overwritten = configFilesOf(mod).filter(path => changedFiles.includes(path))
      expect(overwritten, 'unreadable files that it overwrote').toEqual([])
    },
  },
  {
    title: '10. it works on any account, from any folder, in every shell',
    appliesTo: hasHooks,
    async assert(mod, evidence) {
      const { day } = await evidence.alone(mod)
      expect(
        await evidence.elsewhere(mod),
        'in its suite, on Team, with zsh, from a subfolder',
      ).toEqual({
        day,
        faults: [],
      })

      const hooks = (await evidence.validated(mod)).modules.flatMap(module => module.hooks)
      const guarded = hooks
        .filter(hook => hook.hasCatch)
        .map(describeHook)
        .join(' ')
      if (mod.isGuard && guarded.includes('Bash'))
        expect(guarded).toMatch(/^(?=.*Monitor)(?=.*PowerShell)/)
      const variables = mod.footprint['env-read']
      if (variables.includes('HOME')) expect(variables).toContain('USERPROFILE')
    },
  },
  {
    title: '11. its reach is printed',
    appliesTo: () => true,
    async assert(mod, evidence) {
      const { isValid, footprint } = await evidence.validated(mod)
      expect(isValid, 'claude plugin validate --strict').toBe(true)
      expect(difference(mod.footprint, footprint)).toEqual({ gained: [], lost: [] })

      const commands = mod.hasHooks ? (await evidence.alone(mod)).commands : []
      const owed = [
        '<!-- footprint -->',
        `L${reachOf(footprint).level}`,
        ...commands.map(({ name }) => `/${name}`),
        ...Object.keys(mod.manifest.modyard?.options ?? {}).map(option => `\`${option}\``),
        ...['Reads', 'Runs', 'Sends', 'Persists', 'Hostile input'].map(line => `**${line}`),
      ]
      expect(
        owed.filter(text => !mod.readme.includes(text)),
        'missing from the README',
      ).toEqual([])

      if (!mod.draws) return
      const picture = /!\[[^\]]*\]\((?:\.\/)?([^)]+\.png)\)/.exec(mod.readme)?.[1]
      expect(picture && existsSync(join(mod.dir, picture)), 'the README shows a picture').toBe(true)
    },
  },
]
