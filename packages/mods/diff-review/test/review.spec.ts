import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { editsBetween } from '../src/lines.js'
import { foldRuns, reverted, withoutRevert } from '../src/review.js'
import { summaryOf } from '../src/summary.js'

const content = text => (text === null ? { kind: 'absent' } : { kind: 'text', text })
const versionOf = text => (text === null ? undefined : { id: `:${text}` })
const read = version => content(version ? version.id.slice(1) : null)
const SEEDED = { seed: 7, numRuns: 1500 }

/** A file that Claude and the user take turns on. */
function file(text) {
  const steps = []
  function mark(kind, ids) {
    const ranges = (self.review().marked?.hunks ?? []).filter(({ id }) => ids?.has(id) ?? true)
    steps.push({ after: versionOf(self.text), mark: { kind, ranges } })
  }
  const self = {
    text,
    claude(after) {
      steps.push({ before: versionOf(self.text), after: versionOf(after) })
      return self.user(after)
    },
    user: after => Object.assign(self, { text: after }),
    review: () => foldRuns(steps, content(self.text), read),
    keep: ids => mark('kept', ids),
    revert(ids) {
      if (!self.review()) return 'nothing'
      const result = reverted(self.review(), ids)
      if (!result) return 'overlap'
      mark('reverted', ids)
      return (self.text = result.content.text ?? null)
    },
  }
  return self
}

test.each([
  ['an edit on the line before', 'a\nb\n', 'a\nB\n', 'A\nB\n', 'A\nb\n'],
  ['an edit on the line after', 'a\nb\n', 'A\nb\n', 'A\nB\n', 'a\nB\n'],
  ['an edit on the same line', 'a\n', 'b\n', 'c\n', 'overlap'],
  ["a line put inside Claude's", 'a\n', 'x\ny\n', 'x\nmine\ny\n', 'overlap'],
  ['a line put where Claude deleted one', 'a\nb\nc\n', 'a\nc\n', 'a\nmine\nc\n', 'overlap'],
  ['a revert by hand', 'a\nb\n', 'a\nB\n', 'a\nb\n', 'nothing'],
  ['lines around a new file', null, 'x\n', 'top\nx\nend\n', 'top\nend\n'],
  ['a line after a last one with no line end', 'a', 'b', 'b\nmine', 'a\nmine'],
  ['a last line end taken away', 'a\nb\n', 'a\n', 'a', 'a\nb\n'],
  ['a change to CRLF', 'a\nb\n', 'a\nB\n', 'a\r\nB\r\n', 'a\r\nb\r\n'],
  ['mixed line ends', 'a\r\nb\nc\r\n', 'a\nB\nc\n', 'a\nB\nc\nd\n', 'a\r\nb\nc\r\nd\n'],
  [
    "a block that starts as Claude's does",
    'a\n',
    'a\n\nf {\nx\n}\n',
    'a\n\nf {\nmine\n}\n\nf {\nx\n}\n',
    'a\n\nf {\nmine\n}\n',
  ],
  ['a deleted file written again', 'a\n', null, 'mine\n', 'overlap'],
  ['a changed file deleted', 'a\n', 'b\n', null, 'nothing'],
  ['no edit to a new empty file', null, '', '', null],
  ['no edit to a deleted empty file', '', null, null, ''],
])('a revert after %s by the user', (_, original, claudes, users, result) => {
  expect(file(original).claude(claudes).user(users).revert()).toBe(result)
})

test("Claude's edit over the user's goes back to the user's", () => {
  expect(file('a\nb\n').claude('A\nb\n').user('A\nmine\n').claude('A\nB\n').revert()).toBe(
    'a\nmine\n',
  )
  expect(file('a\n').claude('x\ny\n').user('x\nmine\ny\n').claude('z\n').revert()).toBe(
    'x\nmine\ny\n',
  )
})

const step = fc.record({
  who: fc.constantFrom('user', 'claude', 'claude', 'revert', 'keep'),
  at: fc.nat(),
  remove: fc.nat(3),
  add: fc.nat(3),
})
const removedBy = hunks =>
  hunks.flatMap(hunk => [...hunk.removed, ...(hunk.beneath ?? [])]).map(line => line.trim())
const split = text => (text ?? '').split('\n').filter(Boolean)

/** Plays the steps, and gives the lines that the user wrote and has neither deleted nor agreed to lose. */
function play(subject, steps) {
  const theirs = new Set(split(subject.text))
  const lostByRevert = []
  let serial = theirs.size
  for (const { who, at, remove, add } of steps) {
    const lines = split(subject.text)
    if (who === 'user' || who === 'claude') {
      const added = Array.from({ length: add }, () => `${who}-${serial++}`)
      const removed = lines.splice(at % (lines.length + 1), remove, ...added)
      if (who === 'user') for (const line of added) theirs.add(line)
      if (who === 'user') for (const line of removed) theirs.delete(line)
      subject[who](lines.map(line => `${line}\n`).join(''))
    } else if (subject.review()) {
      const { hunks } = subject.review().marked
      const hunk = hunks[at % hunks.length]
      subject[who](new Set([hunk.id]))
      const gone = line => !split(subject.text).includes(line)
      if (who === 'keep') for (const line of removedBy([hunk]).filter(gone)) theirs.delete(line)
      lostByRevert.push(...lines.filter(line => line.startsWith('user') && gone(line)))
    }
  }
  return { theirs: [...theirs], lostByRevert }
}

test("no line of the user's is ever lost, and with no overlap no line of Claude's stays", async () => {
  await fc.assert(
    fc.property(fc.nat(12), fc.array(step, { maxLength: 14 }), (length, steps) => {
      const subject = file(Array.from({ length }, (_, n) => `user-${n}\n`).join(''))
      const { theirs, lostByRevert } = play(subject, steps)
      const standing = split(subject.text).filter(line => line.startsWith('user'))
      subject.revert()
      const left = split(subject.text)
      const overlapping = subject.review()?.marked.hunks ?? []
      expect(lostByRevert).toEqual([])
      expect(left).toEqual(expect.arrayContaining(standing))
      expect([...left, ...removedBy(overlapping)]).toEqual(expect.arrayContaining(theirs))
      const isClean = overlapping.length === 0 && !steps.some(({ who }) => who === 'keep')
      expect(isClean ? left.filter(line => !theirs.includes(line)) : []).toEqual([])
    }),
    SEEDED,
  )
})

const repetitive = fc
  .array(fc.constantFrom('a\n', 'b\n', '\n', '}\r\n', 'c'), { maxLength: 14 })
  .map(lines => lines.join(''))

test("any run of Claude's edits reverts to the same bytes, hunk by hunk, and undoes again", async () => {
  await fc.assert(
    fc.property(repetitive, fc.array(repetitive, { maxLength: 5 }), (original, versions) => {
      const subject = file(original)
      for (const version of versions) subject.claude(version).review()
      const last = subject.text
      while (subject.review())
        subject.revert(summaryOf({ review: subject.review() }).blocks()[0].ids)
      expect(subject.text).toBe(original)
      expect(withoutRevert(content(last), content(original), content(original))).toEqual(
        content(last),
      )
    }),
    SEEDED,
  )
})

test("among repeated lines a revert keeps the user's own", async () => {
  await fc.assert(
    fc.property(repetitive, repetitive, repetitive, repetitive, (original, claudes, head, tail) => {
      const subject = file(original).claude(claudes).user(`${head}\nmine\n${tail}`)
      subject.revert()
      expect(subject.text).toMatch(/^mine\r?$/m)
    }),
    SEEDED,
  )
})

test('thousands of scattered edits in a long file stay separate', () => {
  const old = Array.from({ length: 100_000 }, (_, n) => `line ${n}\n`)
  expect(
    editsBetween(
      old,
      old.map((line, n) => (n % 10 ? line : `new ${line}`)),
    ),
  ).toHaveLength(10_000)
})
