import { expect, test } from 'vitest'

import { parseJson } from '../src/index.js'

test('comments, a trailing comma and an empty file are read', () => {
  expect(parseJson('{\r\n  // why\r\n  "a": [1,],\r\n}', 'f.json')).toEqual({ a: [1] })
  expect(parseJson(' \n', 'f.json')).toBeUndefined()
})

test('a fault names the file and the line', () => {
  expect(() => parseJson('{\n"a": 1\n"b": 2}', 'f.json')).toThrow('f.json:3: comma expected.')
  expect(() => parseJson('{ “a”: 1 }', 'f.json')).toThrow(/^f.json:1: .*straight double quotes/)
})

test('JSON that was pasted with its fence is told so', () => {
  expect(() => parseJson('```json\n{}\n```\n', 'a.json')).toThrow('a.json:1: a Markdown fence')
})
