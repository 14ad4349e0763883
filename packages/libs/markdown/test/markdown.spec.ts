import * as fc from 'fast-check'
import { load } from 'js-yaml'
import { expect, test } from 'vitest'

import { bodyOf, frontMatterOf, proseOf, withFields, yamlText } from '../src/index.js'

test.each([
  ['---\ntitle: Pay rent\n---\n', 'Pay rent'],
  ['\uFEFF\r\n--- \r\nTitle : "Pay rent" # soon\r\n---', 'Pay rent'],
  ['---\rtitle:Pay\r  rent\r...\r', 'Pay rent'],
  ['---\ntitle: >-\n  Pay\n  rent\n---\n', 'Pay rent'],
  ['---\ntitle：“Pay rent”\n---\n', 'Pay rent'],
  ['---\ntitle: Fix: the door\n---\n', 'Fix: the door'],
  ['---\ntitle: "Say "hi""\n---\n', 'Say "hi"'],
  ['---\nother: [broken\ntitle: 007\n---\n', '007'],
  ['---\ntitle: null\n---\n', ''],
  ['---\n---\n', ''],
])('reads the title of %j', (file, title) => {
  expect(frontMatterOf(file)?.text('title')).toBe(title)
})

test.each([' ["*.ts", b]', '\n- "*.ts"\n- b', '\n  - *.ts\n  - "b"'])('reads the list %j', list => {
  expect(frontMatterOf(`---\npaths:${list}\n---\n`)?.list('paths')).toEqual(['*.ts', 'b'])
})

test.each([
  ['---\na: 1\n', 'never ends'],
  ['---\na: 1\nA: 2\n---\n', 'line 3: "a" is there twice'],
  ['---\na: 1\n=======\n---\n', 'line 3 is not "key: value"'],
])('names what is wrong with %j', (file, message) => {
  expect(() => frontMatterOf(file)).toThrow(message)
})

test('setting a key keeps every other byte', () => {
  const file =
    '\uFEFF---\r\n# mine\r\nStatus: "open"  # why\r\ntags:\r\n  - a\r\n---\r\nstatus: open\n'
  expect(withFields(file, { status: 'done', closed: '2027-01-02' })).toBe(
    '\uFEFF---\r\n# mine\r\nStatus: done  # why\r\ntags:\r\n  - a\r\nclosed: 2027-01-02\r\n---\r\nstatus: open\n',
  )
  expect(bodyOf(file)).toBe('status: open\n')
})

test('any text that is written is read back, by any YAML reader', async () => {
  const texts = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }))
  await fc.assert(
    fc.property(texts, text => {
      expect(load(`a: ${yamlText(`${text}x`)}`)).toEqual({ a: `${text}x` })
    }),
    { seed: 1 },
  )
})

test.each([
  'yes `no` yes ``n`o`` yes',
  'yes\n```sh\nno\n~~~\nno\n```\nyes\n~~~\nno',
  '- yes\n\n  ```\n  no\n  ```\n\n    yes\n\n      no',
  '# yes\r\n    no\r\n\r\nyes\r\n    yes',
  'a ` yes\n\nyes ` b <!-- no\nno --> yes',
])('prose keeps each yes and drops each no of %j', text => {
  expect(proseOf(text).match(/yes|no/g)).toEqual(text.match(/yes/g))
})

test('prose keeps its offsets', async () => {
  const pieces = fc.constantFrom('`', '```', '\n', '\r\n', '    ', '- ', '🎉', 'a', '<!--', '-->')
  await fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30 }), parts => {
      const text = parts.join('')
      const prose = proseOf(text)
      expect(prose.replace(/ /g, (_, at) => text[at])).toBe(text)
    }),
    { seed: 1 },
  )
})

test('a new key is indented as the others are', () => {
  expect(withFields('---\n  a: b\n---\n', { a: 'c', d: 'e' })).toBe('---\n  a: c\n  d: e\n---\n')
})
