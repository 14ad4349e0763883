import { slugOf } from '@modyard/markdown'
import { readFileSync } from 'node:fs'

import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { agentNameIn, AGENTS } from '../src/agents.js'
import { runFor, runsNamedIn } from '../src/runs.js'

test("any topic's run has a short name, which is found again in a task", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 80 }), topic => {
      const name = `2027-01-02-03-${slugOf(topic, 'topic')}`
      expect(Buffer.byteLength(name)).toBeLessThan(200)
      expect(runsNamedIn(`Work in C:\\p\\ideas\\${name}.`)).toEqual([name.normalize()])
    }),
    { seed: 1 },
  )
})

test("an agent works in the newest run that its task names, or the session's, or the latest", () => {
  const runs = ['a', 'b', 'c', 'd'].map(name => ({ name, folder: name }))
  const chosen = (named, own) => runFor(runs, named, own).name
  expect([chosen(['b', 'a'], 'c'), chosen(['x'], 'c'), chosen([], undefined)]).toEqual([
    'b',
    'c',
    'd',
  ])
})

test.each([
  ['---\r\ndescription: d\r\nname: "idea-sizer" \r\n--- \r\n', 'idea-sizer'],
  ['---\ndescription: d\n---\nname: idea-sizer', undefined],
  ['name: idea-sizer', undefined],
])("reads an agent's name from %j", (file, name) => {
  expect(agentNameIn(file)).toBe(name)
})

test.each(AGENTS)('%s ships under the name that the fence knows', name => {
  expect(agentNameIn(readFileSync(`assets/idea-agents/agents/${name}.md`, 'utf8'))).toBe(name)
})
