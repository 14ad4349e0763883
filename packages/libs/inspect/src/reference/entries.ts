import type { Node, Statement } from '@babel/types'
import { type Level, levelOf } from '@modyard/footprint'

import { type Grade, gradeOfEvent } from '../audit/powers.js'
import { parseSource, spellingOf } from '@modyard/footprint'

export type Entry = {
  kind: 'event' | 'verb' | 'type'
  name: string
  /** A verb's level, null if it has no grade. */
  reach?: Level | null
  /** What a hook on the event is placed to do. */
  grade?: Grade
  summary: string
  documentation: string
  declaration: string
}

function bodyOf(node: Node | null | undefined): Node[] {
  switch (node?.type) {
    case 'TSInterfaceDeclaration':
      return node.body.body
    case 'TSTypeAliasDeclaration':
    case 'TSPropertySignature':
    case 'TSTypeAnnotation':
    case 'TSParenthesizedType':
      return bodyOf(node.typeAnnotation)
    case 'TSTypeLiteral':
      return node.members
    case 'TSIntersectionType':
      return node.types.flatMap(bodyOf)
    default:
      return []
  }
}

/** A type's members by name. Of overloads, the first stands for all. */
function membersOf(node: Node | undefined): [string, Node][] {
  const members = new Map<string, Node>()
  for (const member of bodyOf(node)) {
    const name = 'key' in member ? spellingOf(member.key) : undefined
    if (name && !members.has(name)) members.set(name, member)
  }
  return [...members]
}

/** The types of the module `claude-code`, each with the statement that carries its comment. */
function typesIn(statements: Statement[]): Map<string, { statement: Node; type: Node }> {
  const types = new Map<string, { statement: Node; type: Node }>()
  for (const module of statements) {
    if (module.type !== 'TSModuleDeclaration' || spellingOf(module.id) !== 'claude-code') continue
    for (const statement of module.body?.type === 'TSModuleBlock' ? module.body.body : []) {
      const type = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement
      if (type?.type === 'TSTypeAliasDeclaration' || type?.type === 'TSInterfaceDeclaration') {
        types.set(type.id.name, { statement, type })
      }
    }
  }
  return types
}

/** Every event, `$` verb and type in a host's declarations. */
export async function entriesIn(declarations: string): Promise<Entry[]> {
  const types = typesIn((await parseSource('index.d.ts', declarations)).program.body)
  const members = (type: string): [string, Node][] => membersOf(types.get(type)?.type)

  function describe(kind: Entry['kind'], name: string, node: Node): Entry {
    const documentation = (node.leadingComments?.at(-1)?.value ?? '')
      .replace(/^[ \t]*\* ?/gm, '')
      .trim()
    const indent = new RegExp(`^ {0,${node.loc?.start.column ?? 0}}`, 'gm')
    return {
      kind,
      name,
      summary: documentation.split('\n\n', 1).join('').replace(/\s+/g, ' '),
      documentation,
      declaration: declarations.slice(node.start ?? 0, node.end ?? 0).replace(indent, ''),
    }
  }

  const verbs = members('CoreEngineInterface').flatMap(([noun, node]) =>
    membersOf(node).map(([verb, member]) => ({
      ...describe('verb', `${noun}.${verb}`, member),
      reach: levelOf(`${noun}.${verb}`) ?? null,
    })),
  )
  const classic = [...types.values()].flatMap(({ statement, type }) => {
    const tag = membersOf(type).find(([name]) => name === 'hook_event_name')?.[1]
    const event = tag && /'(\w+)';?$/.exec(declarations.slice(tag.start ?? 0, tag.end ?? 0))?.[1]
    if (!event) return []
    return {
      ...describe('event', `classic.${event}`, statement),
      summary: `Fires with the ${event} settings hooks.`,
    }
  })
  const events = [...members('EngineEventOf'), ...members('OpEventOf')].map(([name, node]) =>
    describe('event', name, node),
  )
  if (events.length === 0 || verbs.length === 0) {
    throw new Error(
      "This Claude Code's declarations are laid out in a way that modyard does not know. Update modyard.",
    )
  }
  return [
    ...[...events, ...classic].map(event => ({ ...event, grade: gradeOfEvent(event.name) })),
    ...verbs,
    ...[...types].map(([name, { statement }]) => describe('type', name, statement)),
  ]
}
