import { posix } from 'node:path'

import type { Comment, Node, Program } from '@babel/types'

import type { PluginFiles } from '../plugin/files.js'
import { isCall, nodesIn, parseSource, spellingOf } from './syntax.js'

export type Source = {
  /** Its path in the plugin. */
  file: string
  text: string
  program: Program
  nodes: Node[]
  comments: Comment[]
  /** The plugin's file for each specifier that names one. */
  imports: Map<string, string>
  /** The other specifiers; `?` stands for one that is computed. */
  externals: string[]
}

const SUFFIXES = ['ts', 'tsx', 'jsx', 'js', 'mjs', 'cjs', 'mts', 'cts']
const ENDINGS = ['', ...SUFFIXES.flatMap(suffix => [`.${suffix}`, `/index.${suffix}`])]

function importedFile(from: string, specifier: string, files: PluginFiles): string | undefined {
  const path = posix.join(posix.dirname(from), specifier)
  return [path, path.replace(/\.[cm]?jsx?$/, '')]
    .flatMap(stem => ENDINGS.map(ending => stem + ending))
    .find(file => /\.[cm]?[jt]sx?$/.test(file) && files.has(file))
}

function specifierOf(node: Node): string | undefined {
  if ('importKind' in node && node.importKind === 'type') return undefined
  if ('source' in node && node.source?.type === 'StringLiteral') return node.source.value
  if (!isCall(node) || (node.callee.type !== 'Import' && spellingOf(node.callee) !== 'require'))
    return undefined
  const [given] = node.arguments
  return given?.type === 'StringLiteral' ? given.value : '?'
}

export async function sourceOf(file: string, text: string, files: PluginFiles): Promise<Source> {
  const { program, comments } = await parseSource(file, text)
  const source: Source = {
    file,
    text,
    program,
    nodes: nodesIn(program),
    comments: comments ?? [],
    imports: new Map(),
    externals: [],
  }
  for (const specifier of source.nodes.flatMap(node => specifierOf(node) ?? [])) {
    const imported = specifier.startsWith('.') && importedFile(file, specifier, files)
    if (imported) source.imports.set(specifier, imported)
    else if (!specifier.endsWith('.json')) source.externals.push(specifier.replace(/^node:/, ''))
  }
  return source
}

/** The entries and every file that they import, parsed and never run. Throws if one cannot be read. */
export async function sourcesFrom(entries: string[], files: PluginFiles): Promise<Source[]> {
  const sources: Source[] = []
  const wanted = new Set(entries)
  for (const file of wanted) {
    const text = files.text(file)
    if (text === undefined) throw new Error(`${file} is too large, or is not text.`)
    const source = await sourceOf(file, text, files)
    sources.push(source)
    for (const imported of source.imports.values()) wanted.add(imported)
  }
  return sources
}
