import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'

import { expect, test } from 'vitest'

import { readSession } from '../src/transcript.ts'
import { bash, edit, folderWith, prompt, say, transcriptOf } from './transcripts.ts'

const turnsOf = (rows: (object | object[])[]) => readSession('a', transcriptOf(rows)).turns
const run = (...args: string[]) =>
  spawnSync(process.execPath, ['src/main.ts', ...args], { encoding: 'utf8' })

test('gives each call its result, in the turn that made it', () => {
  const turns = turnsOf([
    prompt('Go'),
    edit('a.js'),
    bash('make', 'no', 2),
    say('Hm'),
    prompt('Ok'),
  ])
  expect(turns).toMatchObject([
    {
      line: 1,
      prompt: 'Go',
      steps: [
        { path: '/app/a.js', result: { isError: false } },
        { command: 'make', cwd: '/app', branch: 'main', result: { isError: true } },
        { kind: 'reply', text: 'Hm' },
      ],
    },
    { line: 7, steps: [] },
  ])
})

test("tells the user's prompts from the host's rows", () => {
  const turns = turnsOf([
    prompt('<command-name>/ship</command-name>\n<command-args>now</command-args>'),
    prompt('The skill says to merge', { isMeta: true }),
    prompt('A summary', { isCompactSummary: true }),
    prompt('<local-command-stdout>ok</local-command-stdout>'),
    { type: 'attachment', attachment: { type: 'queued_command', prompt: 'wait' } },
    prompt('[Request interrupted by user]'),
    prompt('<task-notification>ended</task-notification>'),
  ])
  expect(turns).toMatchObject([
    { prompt: '/ship now', isInterrupted: true, steps: [{ kind: 'message', text: 'wait' }] },
    { isFromPerson: false },
  ])
})

test("keeps a subagent's calls, and not its prompt or replies", () => {
  const rows = [prompt('Look'), ...bash('ls'), say('Seen')].map(message => ({
    type: 'progress',
    data: { type: 'agent_progress', agentId: 'one', message },
  }))
  expect(turnsOf([prompt('Go'), rows])).toMatchObject([
    { steps: [{ command: 'ls', agentId: 'one', result: {} }] },
  ])
})

test('reads a repeated row once, and names a broken line', () => {
  const row = prompt('Go', { uuid: 'u' })
  const session = readSession('a', `${transcriptOf([row, row])}{"type":`)
  expect(session).toMatchObject({ turns: [{ prompt: 'Go' }], brokenLines: [3] })
})

test('prints the rates and the cases, and runs no command', () => {
  const marker = join(folderWith([]), 'ran')
  const folder = folderWith([
    prompt('Go'),
    edit('a.js'),
    bash(`touch ${marker}`),
    say('Tests pass.'),
  ])
  const { stdout } = run('--mod', 'receipt', folder)
  expect(stdout).toMatch(
    /1 editing turns with a flag \(100.0% of .*\n.*session.jsonl:1 .*"tests pass"/,
  )
  expect(existsSync(marker)).toBe(false)
})

test('names the players when asked for one that does not exist', () => {
  expect(run('--mod', 'none', '.').stderr).toMatch(/"none" has no player.*receipt/)
})
