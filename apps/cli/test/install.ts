import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'

import { WORKSPACE } from './command-line.js'

/**
 * Unpacks the tarballs of our packages, and of those of ours that they declare, into
 * `root/node_modules`. Each third-party dependency that a tarball declares is linked from the
 * workspace, so that nothing is downloaded and nothing undeclared resolves.
 */
export function installPacked(root, packages) {
  const names = new Set(packages)
  for (const name of names) {
    const short = name.replace('@modyard/', '')
    const source = join(
      WORKSPACE,
      ['cli', 'marketplace'].includes(short) ? 'apps' : 'packages/libs',
      short,
    )
    const target = join(root, 'node_modules', name)
    mkdirSync(target, { recursive: true })
    execFileSync('pnpm', ['pack', '--out', join(root, 'package.tgz')], {
      cwd: source,
      stdio: 'pipe',
    })
    execFileSync('tar', ['-xzf', 'package.tgz', '-C', target, '--strip-components=1'], {
      cwd: root,
    })
    const { dependencies = {}, bin = {} } = JSON.parse(
      readFileSync(join(target, 'package.json'), 'utf8'),
    )
    for (const dependency of Object.keys(dependencies)) {
      if (dependency.startsWith('@modyard/')) names.add(dependency)
      else link(join(source, 'node_modules', dependency), join(target, 'node_modules', dependency))
    }
    for (const [command, file] of Object.entries(bin))
      link(join(target, file), join(root, 'node_modules/.bin', command))
  }
  for (const tool of ['vitest', '@anthropic-ai/claude-code']) {
    link(join(WORKSPACE, 'node_modules', tool), join(root, 'node_modules', tool))
  }
  link(join(WORKSPACE, 'node_modules/@typescript/native'), join(root, 'node_modules/typescript'))
  link(join(root, 'node_modules/vitest/vitest.mjs'), join(root, 'node_modules/.bin/vitest'))
}

function link(target, path) {
  mkdirSync(dirname(path), { recursive: true })
  symlinkSync(realpathSync(target), path, 'junction')
}
