import { readFileSync } from 'node:fs'

import { expect, test } from 'vitest'

import { checkedName } from '../src/new/plugin-name.js'
import { readTemplates, scaffold } from '../src/new/templates.js'

const read = path => readFileSync(new URL(path, import.meta.url), 'utf8')

test.each(['standalone', 'workspace'])("an author's name stays text in a %s mod", async flavour => {
  const templates = await readTemplates(`${import.meta.dirname}/../templates/${flavour}`)
  const files = scaffold(templates, {
    name: 'edit-count',
    libraries: '',
    tools: '"a": "1"',
    author: '"Ann \\"A\\" $&"',
  })
  expect(JSON.parse(files['package.json'].toString())).toMatchObject({ author: 'Ann "A" $&' })
})

test('a new mod gets the host that we test on', () => {
  const [, host] = /claude-code': (\S+)$/m.exec(
    read('../../../../pnpm-workspace.yaml').split('catalog:\n')[1],
  )
  expect(read('../templates/standalone/package.json.tpl')).toContain(`claude-code": "${host}"`)
})

test.each(['', 'My Mod', '../up', 'a--b', "x'y", '9lives', 'claude-x', 'a'.repeat(65)])(
  '%j is refused as a name',
  name => expect(() => checkedName(name)).toThrow(/name/),
)
