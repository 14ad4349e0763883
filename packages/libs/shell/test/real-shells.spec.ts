import { spawnSync } from 'node:child_process'
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

import * as fc from 'fast-check'
import { afterAll, expect, it } from 'vitest'

import { followLine, isReadOnly, mayBe, readLine, writesOf } from '../src/index.js'
import { needsProgram } from './programs.js'

const root = realpathSync(mkdtempSync(join(tmpdir(), 'modyard-shell-')))
const [bin, cwd, log] = ['bin', 'work', 'log'].map(name => join(root, name))
mkdirSync(bin)
// `x` succeeds and `no` fails; both log their folder and arguments.
for (const [name, status] of [
  ['x', 0],
  ['no', 1],
])
  writeFileSync(
    join(bin, name),
    `#!/bin/sh\nprintf '%s\\1' "$PWD" ${name} "$@" END >>${log}\nexit ${status}\n`,
    { mode: 0o755 },
  )
afterAll(() => rmSync(root, { recursive: true }))

const runs = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 60) }
const quote = text => `'${text.replaceAll("'", `'\\''`)}'`
const built = (parts, ...pieces) =>
  fc.tuple(...pieces).map(values => parts.map((part, at) => part + (values[at] ?? '')).join(''))

const PIECES = [
  'a',
  'b.c',
  "'c d'",
  '"e  f"',
  '\\ ',
  '""',
  "$'g\\th'",
  '"\\"\\$"',
  "'$A;'",
  'k=v',
  '$A-',
  '${A}',
  '"$A"',
  '${B}',
  '"$B$A"',
  '${E}',
  '"${E:-u v}"',
  '${A:+w}',
  '${A%% *}',
  '${B#*/}',

  '${B:1:2}',
  '${#A}',
  '"${L[@]}"',
  '${L[1]}',
  '"${L[*]}"',
  '"$@"',
  '$1',

  '$(echo "$A")',
  '"$(printf %s- $A)"',
  '`echo q`',
  '"$(basename $B)"',
]
/** zsh expands these after a list in the same word, and the reader before it. */
const BRACES = ['{a,b}', '{1..2}']
const ZSH_PIECES = [
  '$L-',
  '"$L"',
  '$L[1]',
  '"$L[-1]"',
  '$B[1,3]',
  '${=A}',
  '$B:h',
  '${B:t}',
  '$A:u',
  '${#L}',
  '$#L-',
  '$@',
]

function scriptsFor(shell) {
  const isZsh = shell === 'zsh'
  const piece = fc.constantFrom(...PIECES, ...(isZsh ? ZSH_PIECES : BRACES))
  const word = fc.array(piece, { minLength: 1, maxLength: 2 }).map(pieces => pieces.join(''))
  const words = fc.array(word, { maxLength: 2 }).map(list => list.join(' '))
  const wrapper = fc.constantFrom(
    '',
    '',
    '',
    'env A=z ',
    'command ',
    'nice -n 1 ',
    'A=y ',
    '\\',
    ...(isZsh ? ['nocorrect ', 'noglob ', 'repeat 1 '] : []),
  )

  const { line: anyLine } = fc.letrec(tie => {
    const line = tie('line')
    return {
      line: fc.oneof(
        { maxDepth: 3, depthSize: 'medium' },
        fc.oneof(
          { arbitrary: built`${wrapper}x ${words}`, weight: 6 },
          built`no ${words}`,
          ...(isZsh
            ? [
                built`echo ${words} >!${fc.constant(` ${cwd}/f`)}`,
                built`echo 'a\\tb' ${words} >>! ${fc.constant(`${cwd}/f`)}`,
                built`echo r s | read A B`,
              ]
            : []),
          built`{ A=${word}; export A; }`,
          built`B=${word}`,
          built`echo ${words} >${fc.constant(`${cwd}/f`)}`,
          built`printf '%s\\n' ${words} >>${fc.constant(`${cwd}/f`)}`,
          fc.constantFrom(
            `cd ${cwd}/d`,
            'cd "$PWD/."',
            'true',
            'false',
            '[ "$A" = "1 2" ]',
            'set -- p "q r"',
            ': x',
            'echo r s | xargs -n1 x',
          ),
        ),
        built`${line}; ${line}`,
        built`${line} # x '\n${line}`,
        built`${line} && ${line}`,
        built`${line} || ${line}`,
        built`( ${line} )`,
        built`{ ${line}; }`,
        built`: "$( ${line} )"`,
        built`if ${line}; then ${line}; else ${line}; fi`,
        built`for A in ${words}; do ${line}; done`,
        built`case "$A" in 1*) ${line};; *) ${line};; esac`,
        built`eval ${line.map(quote)}`,
        built`${fc.constant(shell)} -c ${line.map(text => quote(`L=(); ${String(text)}`))}`,
        built`printf '%s\\n' ${line.map(text => quote(`L=(); ${String(text)}`))} | ${fc.constant(shell)}`,
        built`eval ${line.map(text => quote(`: <<'T'\nx $(x)\nT\n${String(text)}`))}`,
        fc
          .tuple(line, words)
          .map(([body, args]) => `f${body.length}() { ${String(body)}; }; f${body.length} ${args}`),
      ),
    }
  })
  return anyLine.map(line => `export A='1 2' B=m/n/o E=; L=(i 'j k'); set -- s; ${line}`)
}

function runIn(shell, command) {
  rmSync(cwd, { recursive: true, force: true })
  mkdirSync(join(cwd, 'd'), { recursive: true })
  writeFileSync(log, '')
  const { status } = spawnSync(shell, ['-c', command], {
    cwd,
    stdio: 'ignore',
    env: { PATH: `${bin}:${process.env.PATH}` },
  })
  const calls = readFileSync(log, 'utf8').split('\x01END\x01').slice(0, -1)
  return { status, calls: calls.map(call => call.split('\x01')) }
}

const stubsOf = line =>
  line.invocations.filter(({ program }) => program === 'x' || program === 'no')
const callOf = ({ cwd: folder, program, args }) => [folder, program, ...args]

it.for(['bash', 'zsh'])(
  'lists just what %s runs and writes, once it is told how programs end',
  async (dialect, context) => {
    needsProgram(context, dialect)
    await fc.assert(
      fc.asyncProperty(scriptsFor(dialect), async command => {
        const { calls } = runIn(dialect, command)
        const line = await followLine(command, { cwd, dialect }, ({ program }) =>
          program === 'x' || program === 'no'
            ? { ok: program === 'x' }
            : program === 'cd'
              ? { ok: true }
              : undefined,
        )
        fc.pre(!line.unknowns.some(({ kind }) => kind === 'steps'))
        expect(stubsOf(line).map(callOf)).toEqual(calls)
        const text = writesOf(line).writes.reduce(
          (all, write) => (write.kind === 'write' ? '' : all) + write.text,
          '',
        )
        expect(readdirSync(cwd).includes('f') ? readFileSync(join(cwd, 'f'), 'utf8') : '').toBe(
          text,
        )
      }),
      runs,
    )
  },
)

it.for(['bash', 'zsh'])(
  'misses no program that %s runs, and calls no hidden failure shown',
  async (dialect, context) => {
    needsProgram(context, dialect)
    await fc.assert(
      fc.property(scriptsFor(dialect), command => {
        const { calls, status } = runIn(dialect, command)
        const listed = stubsOf(readLine(command, { cwd, dialect }))
        for (const [, program] of calls) expect(listed.map(it => it.program)).toContain(program)
        expect(status === 0 && listed.some(it => it.program === 'no' && !it.isStatusHidden)).toBe(
          false,
        )
      }),
      runs,
    )
  },
)

it.for([
  '{ x a }; { x "b }" } always { x c }',
  'for i (a "b c") x $i; for i in d e; x $i',
  'foreach i (a b)\n  x $i\nend',
  'repeat 2 { x a }; repeat 2 do x b; done',
  'f() { x a $1 }; f b; () { x c }',
  '=x a; - x b; x {a,b}{1..2}',
  'F="a b"; x $F; setopt shwordsplit; x $F',
  'B=(a b); B[1]=c; i=2; x $B $B[i] ${B[$i]} "$B[@]" ',
  'B=main; x $B:refs/heads/a ${B}:refs $B:main',
  'cat >! f <<\'E\'\n{ a } >! b\nE\nx "$(cat f)"',
  ': ${(f)"$(x a)"} =(x b)',
])('reads %j as zsh runs it', (command, context) => {
  needsProgram(context, 'zsh')
  const line = readLine(command, { cwd, dialect: 'zsh' })
  expect(stubsOf(line).map(callOf).map(String).sort()).toEqual(
    runIn('zsh', command).calls.map(String).sort(),
  )
  expect(line.unknowns).toEqual([])
})

it.for(['ls *(e:"x":)', 'ls *(+x)', 'ls *(oe:x:)', `A='$(x)'; echo \${(e)A}`])(
  '%s runs code in zsh, and so is not read-only',
  (command, context) => {
    needsProgram(context, 'zsh')
    expect(runIn('zsh', command).calls).not.toEqual([])
    expect(isReadOnly(readLine(command, { dialect: 'zsh' }))).toBe(false)
  },
)

it('answers for any text, in each dialect', async () => {
  const token = fc.constantFrom(
    ...`( ) { } [ ] $( \${ " ' \` \\ | & ; < > << $ @ @" , = - # * if do case in x sed awk xargs eval`.split(
      ' ',
    ),
    ' ',
    '\n',
  )
  await fc.assert(
    fc.property(
      fc.array(token, { maxLength: 30, size: 'max' }),
      fc.constantFrom('bash', 'zsh', 'powershell'),
      (tokens, dialect) => {
        const line = readLine(tokens.join(''), { dialect })
        const { writes, isComplete } = writesOf(line)
        expect(isReadOnly(line) && (writes.length > 0 || !isComplete)).toBe(false)
      },
    ),
    { ...runs, numRuns: runs.numRuns * 25 },
  )
})

it('knows which values a partly unknown word may have', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.string(), fc.boolean())), pieces => {
      const masked = pieces.map(([text, isOpen]) => (isOpen ? '\0' : text)).join('')
      expect(mayBe(masked, pieces.map(([text]) => text).join(''))).toBe(true)
    }),
    runs,
  )
})
