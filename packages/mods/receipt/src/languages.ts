import type { Check } from './checks.js'
import { isTestFile } from './files.js'
import type { Step } from './steps.js'

export type Language = 'go' | 'rust' | 'python' | 'js'

/** Browser tests and bundlers are left out, as they take in code of any language. */
const LANGUAGES: readonly (readonly [Language, file: RegExp, tool: RegExp])[] = [
  ['go', /\.go$/, /^(?:go|golangci-lint|gotestsum|staticcheck)$/],
  ['rust', /\.rs$/, /^cargo$/],
  ['python', /\.pyi?$/, /^(?:pytest|unittest|ruff|mypy|pyright|flake8|pylint)$/],
  ['js', /\.(?:[cm]?[jt]sx?|vue|svelte)$/, /^(?:node|jest|vitest|mocha|tsc|vue-tsc|eslint|biome)$/],
]

/** What an edit is to: code in one language, only tests, or with `undefined` a file that any check may read. */
export type Subject = Language | 'tests' | undefined

/** Go's and cargo's builds compile no test unless they are asked to. */
const LEAVES_TESTS = /^(?:go build|cargo (?:build|check|clippy))(?!.* --(?:test|all-targets))/

function withoutTestModule(rust: string): string {
  const from = rust.search(/^#\[cfg\(test\)\]\s+mod \w+ \{\r?$/m)
  const to = from < 0 ? -1 : rust.indexOf('\n}', from)
  return (to < 0 ? rust : rust.slice(0, from) + rust.slice(to + 2)).trimEnd()
}

export function subjectOf(path: string, texts?: { before: string; after: string }): Subject {
  const language = LANGUAGES.find(([, file]) => file.test(path))?.[0]
  const isInlineTest =
    language === 'rust' &&
    texts &&
    withoutTestModule(texts.before) === withoutTestModule(texts.after)
  return isTestFile(path) || isInlineTest ? 'tests' : language
}

/** Whether an edit may change what the check finds. */
export function reads({ language, kinds, command, outcome }: Check, subject: Subject): boolean {
  if (!language || !subject || subject === language) return true
  // A test that is new to the suite has not run, whatever its language.
  if (subject === 'tests') return outcome !== 'passed' || !LEAVES_TESTS.test(command)
  // Python's tests often load a module that is written in Rust.
  return language === 'python' && subject === 'rust' && kinds.includes('test')
}

/** The one language that all of a step's tools are for, if there is one. */
export function languageOfStep({ invocation, inner = [invocation] }: Step): Language | undefined {
  const all = inner.map(({ program, args }) => {
    const words = /^(?:npx|bunx|uvx?|poetry|python[\d.]*)$/.test(program) ? args : [program]
    const name = words.find(word => !/^(?:-.*|run)$/.test(word)) ?? ''
    return LANGUAGES.find(([, , tool]) => tool.test(name))?.[0]
  })
  return new Set(all).size === 1 ? all[0] : undefined
}
