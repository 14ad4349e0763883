import { probe } from '@modyard/footprint'

import type { Claude } from './claude.js'

/** The type declarations that this host writes beside a mod. */
export async function declarationsOf(claude: Claude): Promise<string> {
  const file = '.claude-plugin/types/claude-code/index.d.ts'
  return (await probe(claude.program, 'export function register() {}', [file]))[file] ?? ''
}

/** The names that the host keeps for its own commands. Only trying shows hidden ones and aliases. */
export async function takenAmong(claude: Claude, names: string[]): Promise<string[]> {
  if (names.length === 0) return []
  const source = `export function register(on) {
    on('session.start', async ($, e, next) => {
      const taken = []
      for (const name of ${JSON.stringify([...new Set(names)])}) {
        try {
          await (await $.command.register({ name, description: 'Probe' })).dispose()
        } catch (error) {
          if (String(error).includes('is the built-in')) taken.push(name)
        }
      }
      await $.fs.write($.plugin.root + '/taken.json', JSON.stringify(taken))
      return next(e)
    })
  }`
  const { 'taken.json': taken = '' } = await probe(claude.program, source, ['taken.json'])
  return JSON.parse(taken) as string[]
}
