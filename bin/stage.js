// Makes a copy of the source runnable on Node 20, without the workspace's test and lint tools.
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, relative, sep } from 'node:path'
import { pathToFileURL } from 'node:url'

const OUTPUT = ['node_modules', 'dist', 'test', 'hooks', '.turbo']

function packagesIn(root) {
  const grouped = ['packages/libs', 'packages/mods'].flatMap(group =>
    readdirSync(join(root, group)).map(name => `${group}/${name}`),
  )
  return [...grouped, 'apps/cli', 'apps/marketplace'].filter(folder =>
    existsSync(join(root, folder, 'package.json')),
  )
}

/** A package as npm can install it: no dev tools, and ours by npm's own workspace links. */
function forNpm({ dependencies = {}, ...manifest }) {
  const ranges = Object.entries(dependencies).map(([name, range]) => [
    name,
    range.replace('workspace:', ''),
  ])
  return { ...manifest, dependencies: Object.fromEntries(ranges), devDependencies: {} }
}

export function copySource(root, stage) {
  // `modyard new` hands on the test harness, whose own libraries are not needed here.
  const workspaces = packagesIn(root).filter(folder => folder !== 'packages/libs/testing')
  for (const folder of packagesIn(root)) {
    const from = join(root, folder)
    const filter = path => !OUTPUT.includes(relative(from, path).split(sep)[0])
    cpSync(from, join(stage, folder), { recursive: true, filter })
    const file = join(stage, folder, 'package.json')
    writeFileSync(file, JSON.stringify(forNpm(JSON.parse(readFileSync(file, 'utf8')))))
  }
  for (const file of ['LICENSE', 'docs/picture.png']) cpSync(join(root, file), join(stage, file))
  writeFileSync(join(stage, 'package.json'), JSON.stringify({ private: true, workspaces }))
}

export function installLibraries(stage) {
  const { status } = spawnSync(
    'npm install --ignore-scripts --no-audit --no-fund --loglevel=error',
    {
      cwd: stage,
      shell: true,
      stdio: ['ignore', 'ignore', 'inherit'],
    },
  )
  if (status !== 0) throw new Error('npm could not install the libraries. Its reason is above.')
}

/** Strips the types. The marketplace's `dist` is its output, so its code goes to `lib`. */
export async function compile(stage) {
  const utils = createRequire(join(stage, 'packages/libs/build/package.json')).resolve(
    'rolldown/utils',
  )
  const { transformSync } = await import(pathToFileURL(utils).href)
  const options = {
    tsconfig: false,
    typescript: { rewriteImportExtensions: 'rewrite' },
    jsx: { runtime: 'classic', pragma: 'h', pragmaFrag: 'Fragment' },
  }
  for (const folder of packagesIn(stage)) {
    const source = join(stage, folder, 'src')
    const out = join(stage, folder, folder === 'apps/marketplace' ? 'lib' : 'dist')
    for (const file of readdirSync(source, { recursive: true, encoding: 'utf8' })) {
      if (!/(?<!\.d)\.tsx?$/.test(file)) continue
      const { code, errors } = transformSync(
        file,
        readFileSync(join(source, file), 'utf8'),
        options,
      )
      if (errors.length > 0) throw new Error(`${folder}/src/${file}: ${errors[0].message}`)
      const target = join(out, file.replace(/\.tsx?$/, '.js'))
      mkdirSync(dirname(target), { recursive: true })
      writeFileSync(target, code)
    }
  }
}
