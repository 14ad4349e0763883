import { expect, test } from 'vitest'

import { messagesOf, modWith } from '../plugins.js'

const SOURCE = `import type { On } from 'claude-code'
import { judge as check } from './judge.js'
import * as rules from './judge.js'
import byDefault from './judge.js'
const NO = { deny: 'no' } as const
const named = (_: any, e: any, next: any) => (e.url ? NO : next(e))
const FROZEN = Object.freeze({ deny: 'no' })
const TABLE = [{ verdict: NO }]
const methods = { judge: (e: any) => (e.a ? NO : undefined) }
class Policy { judge(e: any) { return e.a && NO } }
const policy = new Policy()
function showHookFault($: any) { $.ui.log('It failed') }
export function register(on: On) {
  on('tool.call', { tool: 'Glob' }, (_, e, next) => (e.path && FROZEN) || next(e)) // bare
  on('tool.call', { tool: 'Grep' }, (_, e, next) => { for (const row of TABLE) return row.verdict; return next(e) }) // bare
  on('tool.call', { tool: 'Monitor' }, (_, e, next) => methods.judge(e) ?? next(e)) // bare
  on('tool.call', { tool: 'PowerShell' }, (_, e, next) => policy.judge(e) ?? next(e)) // bare
  on('tool.call', { tool: 'Bash' }, (_, e, next) => (e.command ? { deny: 'no' } : next(e))) // bare
  on('tool.call', { tool: 'Edit' }, (_, e, next) => check(e) ?? next(e)) // bare
  on('tool.call', { tool: 'NotebookEdit' }, (_, e, next) => rules.judge(e) ?? next(e)) // bare
  on('tool.call', { tool: 'WebSearch' }, (_, e, next) => byDefault(e) ?? next(e)) // bare
  on('tool.call', { tool: 'WebFetch' }, named) // bare
  on('tool.check', {}, () => ({ decision: 'deny', reason: 'no' })) // bare
  on('prompt.submit', {}, () => ({ drop: 'no' })) // bare
  on('tool.call', { tool: 'TaskStop' }, () => NO).catch(showHookFault) // bare
  on('tool.call', { tool: 'LSP' }, () => NO).catch((_, e, next) => next(e)) // bare
  on('prompt.submit', { text: 'a' }, () => ({ drop: 'no' })).catch(showHookFault) // bare
  on('prompt.submit', { text: 'b' }, () => ({ drop: 'no' })).catch((_, e, next) => next(e))
  on('tool.check', { tool: 'Bash' }, (_, e, next) => (e.input ? { decision: 'ask' as const } : next(e)))
  on('tool.call', { tool: 'Write' }, () => NO).catch(() => NO)
  on('tool.call', { tool: 'Read' }, async (_, e, next) => {
    const result = await next(e)
    const { deny } = result // { deny: 'only read' }
    return deny ? result : { ...result }
  })
  on('tool.call', { tool: 'Agent' }, (_, e, next) => next({ ...e, ...{ block: 1, drop: 2, decision: 3 } }))
  on('tool.call', { tool: 'Skill' }, (_, named, next) => next(named))
  on('tool.call', { tool: /^listed$/ }, (_, e) => (e.agentId ? NO : { result: 'done' }))
  on('tool.call', { tool: /^mcp__.+__own$/ }, () => ({ deny: 'bad input' }))
  on('session.start', {}, async ($, e, next) => {
    await $.tool.register({ name: 'own', description: 'Mine' })
    return next(e)
  })
}
`

test('flags each hook that refuses, and no watcher, asker, guard that fails closed or tool of its own', async () => {
  const mod = await modWith('', {
    'hooks/hooks.json': '{ "modules": ["./main.ts"] }',
    'hooks/main.ts': SOURCE,
    'hooks/judge.ts': `export const judge = (e: any) => (e.a ? { deny: 'no' } : undefined)
      export default function (e: any) { return judge(e) }`,
  })
  const lines = SOURCE.split('\n').flatMap((line, at) =>
    line.endsWith('// bare') ? [`${at + 1}`] : [],
  )
  expect(messagesOf('invalid', mod)).toEqual([])
  expect(messagesOf('guard-without-catch', mod).map(text => /:(\d+):/.exec(text)[1])).toEqual(lines)
})
