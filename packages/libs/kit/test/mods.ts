import { appendFileSync } from 'node:fs'

import { bundleMods } from '@modyard/build'

const isBroken = { type: 'boolean', title: 'Broken', description: 'Fails to start', default: false }
const guard = name => ({
  name,
  source: `${import.meta.dirname}/fixtures/guard.ts`,
  guards: ['commands'],
  options: { isBroken },
})
const MODS = {
  keeper: {
    name: 'keeper',
    source: `${import.meta.dirname}/fixtures/keeper.ts`,
    services: { compactions: true, notes: true, turns: true },
    kept: { goal: 'transcript', scratch: 'session', marks: 'transcript-map' },
  },
  alpha: guard('alpha'),
  beta: guard('beta'),
}

export const keeper = await bundleMods('keeper', [MODS.keeper])
export const alpha = await bundleMods('alpha', [MODS.alpha])
export const beta = await bundleMods('beta', [MODS.beta])
export const suite = await bundleMods('suite', Object.values(MODS))

/** Makes the two minutes of a question's patience a moment. */
export const hurry = {
  name: 'hurry',
  source: `export function register(on) {
    on('clock.after', { ms: 120000 }, (_, e, next) => next({ ms: 300 }))
  }`,
}

export async function reload(session) {
  appendFileSync(`${session.plugins[0].dir}/hooks/register.js`, '\n// A new release\n')
  await session.command('/reload-plugins')
}
