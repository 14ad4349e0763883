import { expect, test } from 'vitest'

import { controlsIn, HOSTILE, plugin, projectWith } from './command-line.js'

test('grades every mod beneath a folder, broken and hostile ones too, into a board that find reads', async () => {
  const { project, modyard, json } = projectWith({
    ...plugin('mods/a/twin', 'await $.fs.read("a")', {
      description: 'Reads notes',
      license: 'MIT',
    }),
    ...plugin('mods/b/twin', '$.ui.toast("a")'),
    ...plugin('mods/broken', 'if ('),
    ...plugin('mods/hostile', '', { name: `../../${HOSTILE}`, description: HOSTILE }),
    ...plugin('mods/node_modules/skipped', ''),
    'mods/b/twin/FOOTPRINT': '# Footprint, format 2\nnonsense',
  })
  const { code, stdout } = await modyard('scan', 'mods', 'mods/a', 'missing')
  expect(code).toBe(1)
  expect(stdout).toContain('5 plugins, 4 with findings')

  const { mods, claudeVersion } = JSON.parse(project.read('scoreboard/mods.json'))
  expect(claudeVersion).toMatch(/^\d+\.\d+\.\d+$/)
  expect(mods[0]).toMatchObject({
    id: 'local/mods:a/twin',
    hooks: [{ event: 'session.start', matcher: {} }],
    calls: ['$.fs.read'],
    reach: { level: 1, name: 'reads', labels: ['read files'] },
    license: 'MIT',
  })
  expect(project.read('scoreboard/badges/twin-reach.svg')).toContain('L1 reads')
  expect(project.read('scoreboard/badges/twin-2-reach.svg')).toContain('L0 draws')
  expect(project.read('scoreboard/badges/broken-reach.svg')).toContain('unknown')

  const page = project.read('scoreboard/index.html')
  expect(page).toContain('&lt;script&gt;alert(1)&lt;/script&gt;&quot;&#39;')
  expect(page).not.toContain('<script')
  expect(controlsIn(page + stdout)).toEqual([])
  expect((await json('find', 'notes', '--from', 'scoreboard/mods.json')).mods).toMatchObject([
    { name: 'twin', level: 1 },
  ])

  expect((await modyard('scan', 'mods/a')).code).toBe(0)
  expect(project.exists('scoreboard/badges/broken-reach.svg')).toBe(false)
})

test("it does not write over someone's page", async () => {
  const { project, modyard } = projectWith({ ...plugin('mod', ''), 'site/index.html': 'mine' })
  expect(await modyard('scan', 'mod', '--out', 'site')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--out'),
  })
  expect(project.read('site/index.html')).toBe('mine')
})
