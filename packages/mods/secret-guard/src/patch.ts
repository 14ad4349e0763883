/** Lines that a patch adds to a file, one after the other. */
export type Addition = { commit: string | undefined; path: string; line: number; text: string }

export const MESSAGE = 'the commit message'

/** For `git log`: each commit's id, then its message with every line indented. */
export const LOG_FORMAT = '--format=commit %h%n%w(0,1,1)%B'

export type Patch = { additions: Addition[]; binaries: string[] }

/** What `git diff` and `git log` need for `readPatch`, whatever the user has configured. */
export const PATCH_OPTIONS = [
  '-U0',
  '-M',
  '--inter-hunk-context=0',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--no-relative',
  '--src-prefix=a/',
  '--dst-prefix=b/',
]

function pathIn(written: string): string {
  return written
    .replace(/^"|"?\t?$/g, '')
    .replace(/^b\//, '')
    .replace(/\\(["\\])/g, '$1')
}

/** Reads a diff, or a log in `LOG_FORMAT`. A merge has a column for each parent. */
export function readPatch(text: string): Patch {
  const patch: Patch = { additions: [], binaries: [] }
  let commit: string | undefined
  let path = ''
  let message: Addition | undefined
  let hunk: { added: string; line: number; open?: Addition | undefined } | undefined
  for (const row of text.split('\n')) {
    if (row.startsWith('commit ') || row.startsWith('diff ')) {
      if (row.startsWith('commit ')) commit = row.slice('commit '.length)
      hunk = message = undefined
    } else if (row.startsWith('@@')) {
      const [, signs = '@@', line = '1'] = /^(@+) [^+]*\+(\d+)/.exec(row) ?? []
      hunk = { added: '+'.repeat(signs.length - 1), line: Number(line) }
    } else if (!hunk) {
      if (row.startsWith(' ')) {
        if (!message) patch.additions.push((message = { commit, path: MESSAGE, line: 1, text: '' }))
        message.text += `${row.slice(1)}\n`
      } else if (message) message.text += '\n'
      if (row.startsWith('+++ ')) path = pathIn(row.slice(4))
      const binary = /^Binary files .* and ("?b\/.*) differ$/.exec(row)?.[1]
      if (binary) patch.binaries.push(pathIn(binary))
    } else if (row.startsWith(hunk.added)) {
      if (!hunk.open)
        patch.additions.push((hunk.open = { commit, path, line: hunk.line, text: '' }))
      hunk.open.text += `${row.slice(hunk.added.length)}\n`
      hunk.line++
    } else if (/^[ +]+$/.test(row.slice(0, hunk.added.length))) {
      hunk.open = undefined
      hunk.line++
    }
  }
  return patch
}
