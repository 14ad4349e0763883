import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

import { WORKSPACE } from '@modyard/mod-list'
import { needsPrograms } from '@modyard/testing'
import { execa } from 'execa'
import { expect, test } from 'vitest'

const folder = join(WORKSPACE, '.github/workflows')

async function faultsOf(workflow) {
  const { stdout } = await execa({
    input: workflow,
    reject: false,
  })`actionlint -format ${'{{json .}}'} -`
  return JSON.parse(stdout).map(({ line, message }) => `${line}: ${message}`)
}

test.for(globSync('*.{yml,yaml}', { cwd: folder }))(
  'actionlint passes %s, and fails it with a misspelt key',
  async (file, context) => {
    needsPrograms(context, 'actionlint')
    const workflow = readFileSync(join(folder, file), 'utf8')
    expect(await faultsOf(workflow)).toEqual([])
    expect(await faultsOf(workflow.replace('runs-on', 'run-on'))).toContainEqual(
      expect.stringContaining('unexpected key "run-on"'),
    )
  },
)
