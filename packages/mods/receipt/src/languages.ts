import type { Step } from './steps.js'

export type Language = 'go' | 'rust' | 'python' | 'js'

/** Browser tests and bundlers are left out, as they take in code of any language. */
const LANGUAGES: readonly (readonly [Language, file: RegExp, tool: RegExp])[] = [
  ['go', /\.go$/, /^(?:go|golangci-lint|gotestsum|staticcheck)$/],
  ['rust', /\.rs$/, /^cargo$/],
  ['python', /\.pyi?$/, /^(?:pytest|unittest|ruff|mypy|pyright|flake8|pylint)$/],
  ['js', /\.(?:[cm]?[jt]sx?|vue|svelte)$/, /^(?:node|jest|vitest|mocha|tsc|vue-tsc|eslint|biome)$/],
]

export function languageOfFile(path: string): Language | undefined {
  return LANGUAGES.find(([, file]) => file.test(path))?.[0]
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
