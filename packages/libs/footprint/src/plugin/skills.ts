import { posix } from 'node:path'

import { UNKNOWN } from '@modyard/shell'

import { isShellTool } from '../network.js'
import { isCodeFile, shellEvidence } from './commands.js'
import { fieldsOf, MANIFEST, stringsIn } from './configs.js'
import { type Evidence, found } from './evidence.js'
import { filesNamedIn, type PluginFiles, ROOT } from './files.js'

const FRONT_MATTER = /^\s*---[ \t]*\n([^]*?)\n---/
const RULE = /[\w*:-]+(?:\((?:[^()]|\([^()]*\))*\))?/g

/** The pages that the host loads as skills, commands or agents. */
export function pagesOf(files: PluginFiles): string[] {
  const manifest = fieldsOf(files.json(MANIFEST))
  const under = (key: string): string[] => {
    const roots = [key, ...stringsIn(manifest[key])].map(root => posix.join('/', root, '/'))
    return files.paths.filter(
      path => path.endsWith('.md') && roots.some(root => `/${path}/`.startsWith(root)),
    )
  }
  const skills = [...under('skills'), 'SKILL.md'].filter(
    path => posix.basename(path) === 'SKILL.md',
  )
  return [...new Set([...skills, ...under('commands'), ...under('agents')])].filter(files.has)
}

/** The host takes front matter that is not quite YAML, so where that fails the one field is read alone. */
async function allowedToolsIn(text: string): Promise<string[]> {
  const matter = FRONT_MATTER.exec(text)?.[1]
  if (!matter || !/allowed|\\/.test(matter)) return []
  const { parseDocument } = await import('yaml')
  const document = parseDocument(matter)
  const given =
    document.errors.length === 0
      ? stringsIn(fieldsOf(document.toJS())['allowed-tools'])
      : [/^["']?allowed-tools["']?\s*:(.*(?:\n[ \t-].*)*)/m.exec(matter)?.[1] ?? '']
  return given.flatMap(each => each.match(RULE) ?? []).filter(rule => rule !== '-')
}

function grantEvidence(rule: string, files: PluginFiles, page: string): Evidence[] {
  const grant = found('grant', rule, page)
  const scope = /\(([^]*)\)$/.exec(rule)?.[1]
  if (rule.startsWith('WebFetch'))
    return [grant, found('host', scope?.replace('domain:', '') ?? '?', page)]
  if (!isShellTool(rule) && rule !== '*') return [grant]
  const line = (scope ?? '*').replace(/:\*$/, ' *').replaceAll('*', UNKNOWN)
  const skill = posix.join(ROOT, posix.dirname(page))
  return [grant, ...shellEvidence(line.replaceAll('${CLAUDE_SKILL_DIR}', skill), files, page)]
}

/** The scripts that a page, or another page of its skill, names; and the rest of the skill's code. */
function codeEvidence(files: PluginFiles, page: string): Evidence[] {
  const folder = posix.join('/', posix.dirname(page), '/')
  const isSkill = posix.basename(page) === 'SKILL.md'
  const own = isSkill ? files.paths.filter(path => `/${path}`.startsWith(folder)) : [page]
  const text = own.flatMap(path => (path.endsWith('.md') ? files.text(path) : [])).join('\n')
  // A bare `index.js` is not taken for one in a far corner of the plugin.
  const isMeant = (path: string): boolean =>
    `/${path}`.startsWith(folder) ||
    /(?:^|\/)scripts\//.test(path) ||
    [path, posix.relative(folder, `/${path}`)].some(each => text.includes(each))
  const scripts = filesNamedIn(text, files).filter(path => isMeant(path) && isCodeFile(path, files))
  return [
    ...scripts.map(path => found('script', path, page)),
    ...own.flatMap(path => (isCodeFile(path, files) ? found('unread-code', path, page) : [])),
  ]
}

/** The tools that skills and commands may use unasked, and the scripts that any page has Claude run. */
export async function skillEvidence(files: PluginFiles): Promise<Evidence[]> {
  const manifest = fieldsOf(files.json(MANIFEST))
  const inline = Object.values(fieldsOf(manifest.commands))
  const evidence = [
    inline
      .flatMap(command => stringsIn(fieldsOf(command).allowedTools))
      .flatMap(rule => grantEvidence(rule, files, MANIFEST)),
  ]
  for (const page of pagesOf(files)) {
    const text = files.text(page) ?? ''
    // An agent's list of tools limits it, and grants nothing.
    const rules =
      page.startsWith('agents/') && manifest.commands === undefined && manifest.skills === undefined
        ? []
        : await allowedToolsIn(text)
    evidence.push(
      rules.flatMap(rule => grantEvidence(rule, files, page)),
      codeEvidence(files, page),
    )
  }
  return evidence.flat()
}
