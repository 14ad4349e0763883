// The files whose change may change what a plugin does. Where that is in doubt, a file is watched.
import { posix } from 'node:path'

import { essenceOf } from '../code/essence.js'
import type { Source } from '../code/sources.js'
import type { Footprint } from '../footprint.js'
import { isUnreadProgram } from '../programs.js'
import { levelOf } from '../reach.js'
import { configFilesOf, fieldsOf, MANIFEST, stringsIn } from './configs.js'
import { type Evidence, found } from './evidence.js'
import { digestOf, type PluginFiles } from './files.js'
import { pagesOf } from './skills.js'

export type Watched = { files: string[]; digests: Evidence[] }

/** What is known to run. `module` is empty if there is none, or if it could not be parsed. */
export type Running = { footprint: Footprint; module: Source[]; scripts: string[] }

/** Records of the plugin, and what the host or the plugin leaves in its folder. */
const NEVER =
  /^(?:FOOTPRINT|PLAN|modyard-approved\.json|\.claude-plugin\/marketplace\.json|\.orphaned_at|\.in_use(?:\/.*)?)$|\.log$|\.DS_Store$/
/** These are for people, unless what runs names them. */
const ASIDE =
  /^(?:(?:README|LICEN[CS]E|CHANGELOG|CONTRIBUTING|SECURITY|NOTICE)[\w-]*(?:\.[\w-]+)?(?:\.md)?$|docs?\/.*\.md$|tests?\/|\.github\/|\.git\w+$)|\.(?:test|spec)\.[cm]?[jt]sx?$|\.(?:png|jpe?g|gif|webp|svg|wav|mp3|mp4|aiff?|map)$/
const LOADED_FOLDERS = ['skills', 'commands', 'agents', 'output-styles', 'workflows']
/** Code that knows where the plugin is may open any file there. */
const OWN_FOLDER = /\bplugin\.root\b|\bimport\.meta\b|PLUGIN_ROOT|\bClient\b/
const ONLY_WATCHES =
  /^(?:ui\.render|session\.(?:start|end|measure)|turn\.(?:start|complete))(?: |$)/
const WRITES_FOR_THE_USER = /^(?:prompt\.(?:fill|suggest)|ui\.copy|telemetry\.)/
const PACKAGE = /^.*?(?:node_modules\/(?:@[^/]+\/|\.pnpm\/)?[^/]+|\.venv)/
const DESCRIBED = /(?:^|\/)(?:plugin|hooks|package|package-lock)\.json$/
const DESCRIBING = new Set([
  '$schema',
  'name',
  'displayName',
  'version',
  'description',
  'author',
  'homepage',
  'repository',
  'license',
  'keywords',
])

/** A module that only reads, remembers and draws can do no more, whatever its code. */
function canAct({ hook, call }: Footprint): boolean {
  return (
    hook.some(each => !ONLY_WATCHES.test(each)) ||
    call.some(each => (levelOf(each) ?? 2) > 1 || WRITES_FOR_THE_USER.test(each))
  )
}

function wordsIn(texts: string[]): Set<string> {
  return new Set(texts.flatMap(text => text.match(/[\w.-]*\w/g) ?? []))
}

/** A manifest without the fields that only describe it, as JSON. */
function settingsIn(manifest: unknown): string {
  const kept = (value: unknown): object =>
    Object.fromEntries(Object.entries(fieldsOf(value)).filter(([key]) => !DESCRIBING.has(key)))
  // The whole has the key "", and so has a lock file's own package.
  return JSON.stringify(manifest, (key, value: unknown) => (key ? value : kept(value)))
}

function fileDigest(file: string, files: PluginFiles, source?: Source): string | undefined {
  if (source) return digestOf(essenceOf(source))
  const manifest = DESCRIBED.test(file) ? files.json(file) : undefined
  if (manifest === undefined) return files.digest(file)
  const settings = settingsIn(manifest)
  return settings === '{}' ? undefined : digestOf(settings)
}

/** One digest for each package, as there may be thousands of files. */
function packageDigests(paths: string[], files: PluginFiles): Evidence[] {
  const packages = new Map<string, string>()
  for (const path of paths) {
    const name = PACKAGE.exec(path)?.[0] ?? path
    packages.set(name, digestOf([packages.get(name), path, files.digest(path)].join('\0')))
  }
  return [...packages].map(([name, digest]) => found('digest', `${name} ${digest}`, name))
}

export function watchedIn(files: PluginFiles, { footprint, module, scripts }: Running): Watched {
  const acting = canAct(footprint) ? module : []
  const configs = configFilesOf(files)
  const textsOf = (paths: string[]): string[] => paths.map(path => files.text(path) ?? '')
  const code = [...acting.map(({ text }) => text), ...textsOf([...scripts, ...configs])]
  const pages = textsOf(pagesOf(files))
  const isWhole =
    scripts.length > 0 ||
    (module.length === 0 && canAct(footprint)) ||
    [...code, ...pages].some(text => OWN_FOLDER.test(text))
  const folders = [
    ...LOADED_FOLDERS,
    ...stringsIn(files.json(MANIFEST)).filter(path => path.startsWith('.')),
    ...(files.has('SKILL.md') ? ['.'] : []),
  ].map(folder => posix.join('/', folder, '/'))
  const [inCode, inPages] = [wordsIn(code), wordsIn(pages)]
  const passive = new Set(module.map(({ file }) => file))
  const others = files.paths.filter(path => {
    if (NEVER.test(path) || passive.has(path)) return false
    // A page that says "README.md" means the project's.
    const name = posix.basename(path)
    if (inCode.has(name) || (name !== path && inPages.has(name))) return true
    return !ASIDE.test(path) && (isWhole || folders.some(each => `/${path}/`.startsWith(each)))
  })
  const own = [...new Set([...configs, ...acting.map(({ file }) => file), ...scripts, ...others])]
  const loadsPackages =
    isWhole &&
    (footprint.program.some(isUnreadProgram) || code.some(text => text.includes('node_modules')))
  const packaged = loadsPackages ? files.packaged() : []
  const sources = new Map(acting.map(source => [source.file, source]))
  for (const script of scripts) sources.delete(script)
  return {
    files: [...new Set([...own, ...passive, ...packaged])],
    digests: [
      ...own.flatMap(file => {
        const digest = fileDigest(file, files, sources.get(file))
        return digest ? found('digest', `${file} ${digest}`, file) : []
      }),
      ...packageDigests(packaged, files),
    ],
  }
}
