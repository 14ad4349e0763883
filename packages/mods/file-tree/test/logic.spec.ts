import { widthOf } from '@modyard/kit'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'

import script from '../assets/file-tree/duel.json' with { type: 'json' }
import { COLUMNS, nextClip, ROWS } from '../src/duel/clips.js'
import { entriesOfFind, sorted } from '../src/folder.js'
import { labelOf } from '../src/labels.js'
import { markAfter } from '../src/marks.js'
import { readTree, stepsTo } from '../src/tree.js'
import { layoutOf } from '../src/view/layout.js'
import { pageOf } from '../src/view/strip.js'

test.each([
  ['/a', '/a/b/c', ['/a/b', '/a/b/c']],
  ['/', '/a/b', ['/a', '/a/b']],
  ['C:/', 'C:/a', ['C:/a']],
  ['/a', '/a', []],
  ['/a', '/ab/c', []],
])('the steps from %s to %s', (root, path, steps) => expect(stepsTo(root, path)).toEqual(steps))

test('folders come first, then names in any case, with numbers by value', () => {
  const entries = entriesOfFind('./f10\0./z\0./z\0./f2\0./Readme.md\0./a\nb\0./README.md\0')
  expect(sorted(entries).map(({ name, isFolder }) => name + (isFolder ? '/' : ''))).toEqual([
    'z/',
    'a\nb',
    'f2',
    'f10',
    'README.md',
    'Readme.md',
  ])
})

test('a file that is made and deleted has not changed, and an old one that is deleted has', () => {
  expect(['created', 'modified', 'deleted'].reduce(markAfter, undefined)).toBeUndefined()
  expect(['deleted', 'created', 'deleted'].reduce(markAfter, undefined)).toBe('gone')
})

describe('the tree', () => {
  const treeOf = (folders, outlook) =>
    readTree(
      { root: '/p', here: '/p', open: new Set(), changed: new Map(), ...outlook },
      {
        entries: async folder => folders[folder] ?? Promise.reject(new Error('EACCES')),
        ignored: async () => [],
      },
    )
  const files = count =>
    Array.from({ length: count }, (_, at) => ({ name: `f${at}`, isFolder: false }))

  test('is cut only past 1,500 rows, and still counts the changes there', async () => {
    expect((await treeOf({ '/p': files(1500) })).isCut).toBe(false)
    const tree = await treeOf({ '/p': files(1501) }, { changed: new Map([['/p/f1500', 'new']]) })
    expect([tree.rows.length, tree.isCut, tree.changes]).toEqual([1500, true, 1])
  })

  test('has lines, and shows of a folder that is left out only what was written', async () => {
    const folders = {
      '/p': [{ name: 'venv', isFolder: true }, ...files(1)],
      '/p/venv': files(3),
    }
    const changed = new Map([
      ['/p/venv/f1', 'changed'],
      ['/p/venv/f9', 'gone'],
    ])
    const { rows, changes } = await treeOf(folders, { open: new Set(['/p/venv']), changed })
    expect(rows.map(row => row.lines + row.name)).toEqual(['├─ venv', '│  └─ f1', '└─ f0'])
    expect(changes).toBe(1)
  })

  test('goes on past a folder that cannot be read', async () => {
    const { rows } = await treeOf(
      { '/p': [{ name: 'locked', isFolder: true }, ...files(1)] },
      { open: new Set(['/p/locked']) },
    )
    expect(rows.map(row => row.kind)).toEqual(['unreadable', 'file'])
  })

  test('shows the way to the working folder, even through one that is left out', async () => {
    const folders = {
      '/p': [{ name: 'venv', isFolder: true }],
      '/p/venv': [{ name: 'app', isFolder: true }],
    }
    const { rows } = await treeOf(folders, { here: '/p/venv/app', open: new Set(['/p/venv']) })
    expect(rows).toMatchObject([{ name: 'venv' }, { name: 'app', isHere: true }])
  })
})

test('a row fits its width, and keeps the start of its name and its mark', async () => {
  const rest = fc.string({
    unit: fc.constantFrom('a', '語', '🎉', '\n', '\x1b'),
    maxLength: 60,
    size: 'max',
  })
  const property = fc.property(
    rest,
    fc.nat(30),
    fc.integer({ min: 16, max: 60 }),
    (name, depth, columns) => {
      const { lines, text, mark } = labelOf(
        { name: `start${name}`, lines: '│  '.repeat(depth), kind: 'file', isChanged: true },
        columns,
      )
      expect(widthOf(lines + text + mark)).toBeLessThanOrEqual(columns)
      expect(text + mark).toMatch(/^start\P{Cc}* ●$/u)
    },
  )
  await fc.assert(property, { seed: 1 })
})

test.each([
  [24, 0, 4],
  [24, 2, 2],
  [24, 6, 1],
  [45, 2, 11],
])('in %i rows with %i of bands, the strip has %i for the tree', (rows, bandRows, stripRows) => {
  const props = { placement: 'inline', bodyColumns: 76, scroll: { bodyRows: 12 } }
  expect(
    layoutOf({ surface: 'terminal', props, viewport: { rows, isFullscreen: true } }, true, bandRows)
      .stripRows,
  ).toBe(stripRows)
})

test('in 24 rows the strip that has the keyboard has four for the tree, whatever the bands', () => {
  const props = { placement: 'inline', bodyColumns: 76, scroll: { bodyRows: 12 }, isFocused: true }
  const viewport = { rows: 24, isFullscreen: true }
  expect(layoutOf({ surface: 'terminal', props, viewport }, true, 6).stripRows).toBe(4)
})

test('a page runs down its columns, and one past the end is the last', () => {
  expect(pageOf([1, 2, 3, 4, 5, 6, 7], 0, 2, 50)).toEqual({
    at: 0,
    count: 2,
    columns: [
      [1, 2],
      [3, 4],
    ],
  })
  expect(pageOf([1, 2, 3, 4, 5, 6, 7], 9, 2, 50)).toEqual({
    at: 1,
    count: 2,
    columns: [[5, 6], [7]],
  })
})

describe('the duel', () => {
  test.each(script.clips)(
    "$name fills its cells, and ends on its stance's resting frame",
    ({ frames, to }) => {
      expect(frames.at(-1)).toEqual(script.rests[to])
      for (const frame of frames) expect(frame.map(widthOf)).toEqual(Array(ROWS).fill(COLUMNS))
    },
  )

  test('has a clip from every stance in either mood, and chance reaches them all', () => {
    const picked = Object.keys(script.rests).flatMap(stance =>
      ['working', 'waiting'].flatMap(mood =>
        Array.from({ length: 20 }, (_, at) => nextClip(script, stance, mood, at / 20)),
      ),
    )
    expect(new Set(picked)).toEqual(new Set(script.clips))
  })
})
