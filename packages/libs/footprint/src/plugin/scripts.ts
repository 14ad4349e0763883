import { sourcesFrom } from '../code/sources.js'
import { shellEvidence } from './commands.js'
import { type Evidence, found } from './evidence.js'
import type { PluginFiles } from './files.js'
import { nodeEvidence } from './node.js'
import { pythonEvidence } from './python.js'

/** All that some evidence leads to: each `script` in it is read, and so are the scripts that those start. */
export type Followed = { evidence: Evidence[]; files: string[] }

/** By a file's first line, or else its name. */
const LANGUAGES = [
  { language: 'node', line: /\b(?:node|bun|deno|tsx)\b/, name: /\.[cm]?[jt]sx?$/ },
  { language: 'python', line: /\b(?:python[\d.]*|uv)\b/, name: /\.py$/ },
  { language: 'powershell', line: /\bpwsh\b/, name: /\.ps1$/ },
  // A `.cmd` that a hook names is commonly a shell script too.
  {
    language: 'bash',
    line: /\b(?:ba|z|da|k)?sh\b/,
    name: /\.(?:(?:ba|z)?sh|cmd)$|(?:^|\/)[^./]+$/,
  },
] as const

async function readScript(file: string, files: PluginFiles): Promise<Followed> {
  const text = files.text(file)
  const first = /^#!.*/.exec(text ?? '')?.[0]
  const { language } =
    LANGUAGES.find(({ line, name }) => (first ? line.test(first) : name.test(file))) ?? {}
  const unread = { evidence: [found('program', '?', file)], files: [file] }
  if (text === undefined || language === undefined) return unread
  if (language === 'python') return { evidence: pythonEvidence(text, files, file), files: [file] }
  if (language !== 'node')
    return { evidence: shellEvidence(text, files, file, language), files: [file] }
  const sources = await sourcesFrom([file], files).catch(() => undefined)
  return sources
    ? { evidence: nodeEvidence(sources, files), files: sources.map(each => each.file) }
    : unread
}

/** Each script is read once, however many hooks name it. */
export function followerOf(files: PluginFiles): (evidence: Evidence[]) => Promise<Followed> {
  const known = new Map<string, Followed>()
  const scriptsIn = (evidence: Evidence[]): string[] =>
    evidence.flatMap(({ kind, name }) => (kind === 'script' ? name : []))
  return async evidence => {
    const parts: Followed[] = [{ evidence, files: [] }]
    const scripts = new Set(scriptsIn(evidence))
    for (const script of scripts) {
      const read = known.get(script) ?? (await readScript(script, files))
      known.set(script, read)
      parts.push(read)
      for (const next of scriptsIn(read.evidence)) scripts.add(next)
    }
    return {
      evidence: parts.flatMap(part => part.evidence),
      files: parts.flatMap(part => part.files),
    }
  }
}
