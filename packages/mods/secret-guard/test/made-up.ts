// Secrets are made at run time, so that no scanner takes the repository for a leak.
import { createHash } from 'node:crypto'

import { expect } from 'vitest'

export function random(seed: string | number, length = 32): string {
  const parts = [0, 1, 2].map(part =>
    createHash('sha512').update(`${seed}:${part}`).digest('base64'),
  )
  return parts.join('').replace(/\W/g, '').slice(0, length)
}

export const githubToken = (seed: string) => `ghp${'_'}${random(seed, 36)}`

export function privateKey(seed: string) {
  const lines = [...[1, 2, 3, 4].map(line => random(`${seed}${line}`, 64)), `${random(seed, 22)}==`]
  const edge = (word: string) => `-----${word} RSA PRIVATE ${'KEY'}-----`
  return { lines, text: [edge('BEGIN'), ...lines, edge('END'), ''].join('\n') }
}

export const MASK = /\[secret:[\w.-]+#[\da-f]{6}\]/

/** No request of any kind holds a value, or twelve characters of one. */
export function expectUnseen(session, ...values: string[]): void {
  const sent = session.requests.map(request => JSON.stringify(request.body)).join('\n')
  const parts = values.flatMap(value => [value.slice(0, 12), value.slice(-12)])
  const leaks = parts.filter(part => sent.includes(part))
  expect(leaks.map(part => sent.slice(sent.indexOf(part) - 200, sent.indexOf(part) + 20))).toEqual(
    [],
  )
}

/** The mask that the conversation has for a name. */
export function maskOf(request, name: string): string {
  return new RegExp(`\\[secret:${name}#[\\da-f]{6}\\]`).exec(request.text)![0]
}
