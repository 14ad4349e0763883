// What PowerShell's `Get-ChildItem … | Where-Object … | Remove-Item` removes. PowerShell itself is
// asked, with a script that is made of nothing but a listing and comparisons.
import { isKnown, type Line } from '@modyard/shell'

import { fileStakes, located } from './file-stakes.js'
import type { Ports } from './ports.js'
import { linesOf } from './repository.js'
import { type Stakes, unknownTarget } from './stakes.js'

export type Listing = { script: string; cwd: string; isTree: boolean }

/** All that such a script may hold. None of it calls a program or a method that acts, or assigns. */
const HARMLESS = [
  /'[^'‘-‛\n]*'|"[^"“-„$`\n]*"/,
  /\| *(?:where(?:-object)?|\?|sort-object|select(?:-object)?)(?= )/,
  /\(get-date\)(?:\.add[a-z]+\(-?\d+\))?/,
  /\$_(?:\.\w+)*?\.(?:startswith|endswith|contains)\(/,
  /\$_(?:\.\w+)*|\$(?:true|false|null)\b/,
  /(?:name|basename|fullname|extension|length|lastwritetime|creationtime|psiscontainer)(?![^ ),}])/,
  /-(?:not)?(?:like|eq|ne) +\*?[\w.*]+(?= |$)/,
  /-[a-z]+(?= )|\d+(?:[kmg]b)?(?![^ ),}])|(?<=[ ({!@])\(|@(?=\()|[ ){},!]/,
]

/** The listing that feeds the removal at this place in the line, if it is one that may be run. */
export function listingOf({ invocations }: Line, position: number): Listing | undefined {
  const { env, args } = invocations[position]!
  const source = invocations.findLast(
    ({ program }, at) => at < position && /^get-(?:child)?item$/.test(program),
  )
  // A bracket is a pattern in `-Path`, and is not in `-LiteralPath`.
  if (!env.PS_FILTERS || !source || !isKnown(source.cwd) || /[\0[]/.test(source.args.join()))
    return undefined
  const parameters = source.args
    .map(word => (/^-[a-z]+$/.test(word) ? ` ${word} ` : `'${word}'`))
    .join('')
    .replaceAll("''", "','")
    .replace(/ -(?:confirm|ea|erroraction) (?:'\w+')?/g, '')
  const words = `${parameters} ${env.PS_FILTERS.slice(0, -1).replace(/\|\s+/g, '| ')} `
  const harmless = new RegExp(HARMLESS.map(({ source: each }) => each).join('|'), 'gi')
  if (words.replace(harmless, '')) return undefined
  const script = `$ErrorActionPreference = 'Stop'; [Console]::OutputEncoding = [Text.UTF8Encoding]::new()
${source.program} -ErrorAction Ignore ${words} | ForEach-Object FullName; exit`
  return { script, cwd: source.cwd, isTree: args.includes('-r') }
}

export async function listedStakes(
  ports: Ports,
  { script, cwd, isTree }: Listing,
): Promise<Stakes> {
  const utf16 = script.replace(/[^]/g, char =>
    String.fromCharCode(char.charCodeAt(0) & 255, char.charCodeAt(0) >> 8),
  )
  const args = ['-NoProfile', '-NonInteractive', '-EncodedCommand', btoa(utf16)]
  const found =
    (await ports.run(['pwsh', ...args], cwd)) ?? (await ports.run(['powershell', ...args], cwd))
  if (found === undefined) return unknownTarget('Remove-Item')
  return fileStakes(ports, await located(ports, linesOf(found.replaceAll('\r', ''))), isTree)
}
