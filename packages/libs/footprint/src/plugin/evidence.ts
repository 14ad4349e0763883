import { UNKNOWN } from '@modyard/shell'

import type { Kind } from '../footprint.js'
import { ROOT } from './files.js'

/** One entry of a footprint, and the file or `file:line` that it was read from. */
export type Evidence = { kind: Kind; name: string; place: string }

/** A name goes on one line of a pin, so control characters are spelt out. */
export function found(kind: Kind, name: string, place: string): Evidence {
  const shown = name
    .replaceAll(ROOT, '${CLAUDE_PLUGIN_ROOT}')
    .replace(new RegExp(`${UNKNOWN}+`, 'g'), '?')
    .replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, char =>
      char === '\n' ? '\\n' : `\\u{${char.codePointAt(0)?.toString(16)}}`,
    )
  return { kind, name: shown.trim() || '?', place }
}

export const URL_START = /^(?:https?|wss?|ftp|ssh|git):\/\//i

/** The address and its host. A host whose end is not spelt may be another. */
export function addressEvidence(url: string, place: string): Evidence[] {
  const [spelt = '', rest] = url.split(UNKNOWN)
  const host = URL_START.test(spelt) && URL.canParse(spelt) ? new URL(spelt).hostname : ''
  const isWhole = rest === undefined || /^[^/]+\/\/[^/?#]*(?:[/?#]|:\d*$)/.test(spelt)
  const hosts = [...(host && !host.endsWith('.') ? [host] : []), ...(host && isWhole ? [] : ['?'])]
  return [
    ...hosts.map(each => found('host', each, place)),
    ...(host ? [found('address', url, place)] : []),
  ]
}

/** Every address in a text, up to the first placeholder in it. */
export function addressesIn(text: string, place: string): Evidence[] {
  const urls = text.match(/\b(?:https?|wss?):\/\/[^\s"'`<>\\)]+/g) ?? []
  return urls.flatMap(url => addressEvidence(url.replace(/(?:\$?\{|%s).*/, UNKNOWN), place))
}
