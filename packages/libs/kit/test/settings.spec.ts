import { expect, test } from 'vitest'

import { parseSettings } from '../src/json.js'

const RULES = {
  maxFiles: (value: unknown) => (typeof value === 'number' ? undefined : 'must be a number'),
}

test('reads settings in any spelling, and reports the others with their lines', () => {
  expect(parseSettings('{"$schema": "x", "max_files": 3,\n"limit": 1}', 'a.json', RULES)).toEqual({
    settings: { maxFiles: 3 },
    faults: ['a.json:2: "limit" is no setting. The settings are maxFiles.'],
  })
  expect(parseSettings('{"maxFiles": "x"}', 'a.json', RULES).faults).toEqual([
    'a.json:1: "maxFiles" must be a number.',
  ])
  expect(parseSettings('{"maxFiles": 1,\n"maxFiles": 2}', 'a.json', RULES).faults).toEqual([
    'a.json:2: "maxFiles" is there twice. Keep one.',
  ])
  expect(() => parseSettings('[]', 'a.json', RULES)).toThrow('a.json must hold one object')
})
