import { execFileSync } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

import * as fc from 'fast-check'
import { afterAll, expect, it } from 'vitest'

import { isReadOnly, matchesGlob, mayBe, readLine, writesOf } from '../src/index.js'
import { needsProgram } from './programs.js'

const root = realpathSync(mkdtempSync(join(tmpdir(), 'modyard-pwsh-')))
writeFileSync(join(root, 'x'), `#!/bin/sh\nprintf '%s\\1' "$PWD" "$@" END >>"$LOG"\n`, {
  mode: 0o755,
})
afterAll(() => rmSync(root, { recursive: true }))

function filesIn(cwd) {
  return readdirSync(cwd, { recursive: true })
    .map(name => [join(cwd, name), statSync(join(cwd, name))] as const)
    .filter(([, stat]) => stat.isFile())
    .map(([path, { mode }]) => `${path}\n${mode}\n${readFileSync(path, 'utf8')}`)
}

/** Runs each line in a folder of its own, all in one PowerShell, which is slow to start. */
function runAll(commands) {
  const places = commands.map(command => {
    const cwd = mkdtempSync(join(root, 'work-'))
    mkdirSync(join(cwd, 'd'))
    for (const name of ['a.txt', 'b.txt', 'd/c.txt']) writeFileSync(join(cwd, name), name)
    return { command, cwd, before: filesIn(cwd) }
  })
  writeFileSync(join(root, 'lines.json'), JSON.stringify(places))
  const script = `foreach ($line in Get-Content lines.json | ConvertFrom-Json) {
    Set-Location $line.cwd; [Environment]::CurrentDirectory = $line.cwd; $env:LOG = "$($line.cwd).log"
    try { & ([scriptblock]::Create($line.command)) *>$null } catch {}
  }; exit 0`
  execFileSync('pwsh', ['-NoProfile', '-NonInteractive', '-Command', script], {
    cwd: root,
    env: {
      PATH: `${root}:${process.env.PATH}`,
      HOME: root,
      POWERSHELL_TELEMETRY_OPTOUT: '1',
      POWERSHELL_UPDATECHECK: 'Off',
      DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    },
  })
  return places.map(({ command, cwd, before }) => {
    const after = filesIn(cwd)
    const log = existsSync(`${cwd}.log`) ? readFileSync(`${cwd}.log`, 'utf8') : ''
    return {
      command,
      line: readLine(command, { cwd, dialect: 'powershell' }),
      calls: log.split('\x01END\x01').slice(0, -1),
      changed: [...before, ...after]
        .filter(file => !before.includes(file) || !after.includes(file))
        .map(file => file.split('\n')[0]),
    }
  })
}

const built = (parts, ...pieces) =>
  fc.tuple(...pieces).map(values => parts.map((part, at) => part + (values[at] ?? '')).join(''))

const word = fc.constantFrom(
  'a',
  'b.c',
  "'c d'",
  '"e  f"',
  "'it''s'",
  '"q`"r"',
  '--k=v',
  '-n',
  'p,q',
  'g` h',
  '7',
  '$A',
  '"$A-"',
  '${A}',
  'HEAD:$B',
  '$L',
  '@L',
  '"$L"',
  '$L[0]',
  '$env:E',
  '$null',
  '"$($B)/z"',
  '($A + "z")',
  '("y" + $B)',
  '$B.ToUpper()',
  '(echo w)',
  "'$A'",
)
const words = fc.array(word, { maxLength: 3 }).map(list => list.join(' '))
const { line: anyLine } = fc.letrec(tie => {
  const line = tie('line')
  return {
    line: fc.oneof(
      { maxDepth: 3, depthSize: 'medium' },
      fc.oneof(
        {
          arbitrary: built`${fc.constantFrom('x', '& x', "& 'x'", '& $X', '$o = x')} ${words}`,
          weight: 5,
        },
        fc.constantFrom(
          "$A = 'new'",
          '$B += "s"',
          '$L += "l"',
          'Set-Location d',
          'x a && x b',
          '# x',
        ),
      ),
      built`${line}\n${line}`,
      built`if ($A -eq '1 2') { ${line}\n} else { ${line}\n}`,
      built`foreach ($B in $L) { ${line}\n}`,
      built`$L | ForEach-Object { x $_; ${line}\n}`,
      built`try { ${line}\n} finally { ${line}\n}`,
      built`& { ${line}\n}`,
      built`. { ${line}\n}`,
      built`Invoke-Expression ${line.map(text => `'${String(text).replaceAll("'", "''")}'`)}`,
      line.map(body => `function F${body.length}($B) { ${String(body)}\n}; F${body.length} arg`),
    ),
  }
})

it('lists each program that PowerShell runs, with arguments that fit', async context => {
  needsProgram(context, 'pwsh')
  const lines = await fc.sample(anyLine, {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? 60) * 2,
  })
  const start = "$A = '1 2'; $B = 'm'; $L = 'i', 'j k'; $X = 'x'; $env:E = 'e'; "
  const ran = runAll(lines.map(text => start + String(text)))
  const missed = ran.flatMap(({ command, line, calls }) => {
    // An unknown word may be none, and a folder that was not there was not entered.
    const listed = line.invocations
      .filter(({ program }) => program === 'x')
      .map(({ cwd, args }) =>
        [cwd.replace(/(?:\/d)+$/, '/d'), ...args].join('\x01').replaceAll('\x01\0', '\0'),
      )
    return calls
      .filter(call => !listed.some(it => mayBe(it, call)))
      .map(call => ({ command, call, listed }))
  })
  expect(missed.sort((a, b) => a.command.length - b.command.length).slice(0, 5)).toEqual([])
  expect(ran.flatMap(({ calls }) => calls).length).toBeGreaterThan(lines.length / 2)
})

const CHANGING = [
  'gci *.txt | ForEach-Object Delete',
  'gci *.txt | % -MemberName MoveTo -ArgumentList z',
  '(gci *.txt).ForEach("Delete")',
  '[IO.File]::Replace("a.txt", "b.txt", "z")',
  '[System.IO.File]::Move("a.txt", "z")',
  '(Get-Item a.txt).Replace("b.txt", "z")',
  '(Get-Item a.txt).IsReadOnly = $true',
  '$f = gi a.txt; $f.IsReadOnly = $true',
  'gci *.txt | Where-Object { Remove-Item $_ }',
  'gci *.txt | Select-Object @{ n = "a"; e = { $_.Delete() } }',
  'Remove-Item a.txt -WhatIf:$false',
  'Remove-Item -Recurse d',
  'Remove-Item *.txt -Exclude a.txt',
  'Get-Content a.txt | Set-Content b.txt',
  'Set-Content a.txt, b.txt z',
  'Set-Content -Value z -Path *.txt',
  'Add-Content -LiteralPath a.txt z',
  'Clear-Content a.txt',
  'Get-Date | Tee-Object z',
  'Get-Date *> z',
  'Copy-Item a.txt d',
  'Copy-Item d z -Recurse',
  'Copy-Item d/c.txt',
  'Move-Item -Destination z a.txt',
  'Rename-Item d/c.txt z',
  'New-Item a.txt -Force',
  'New-Item y, z',
  'Get-Date | Export-Csv z',
  '$null = New-PSDrive W FileSystem $PWD; $a = (${W:z} = 1)',
  'gci *.txt | Remove-Item -Confirm:$false',
]
const READING = [
  'gci -Recurse | % FullName | Sort-Object | Select-Object -First 2',
  '(Get-Content a.txt).Split(".")[0].Replace("a", "b")',
  'gci | % { $_.Name.Replace("a", "b") }',
  '[IO.File]::ReadAllText("a.txt"); [IO.Path]::GetExtension("a.txt"); [regex]::Replace("a", "a", "b")',
  'Remove-Item a.txt -WhatIf',
]

it('hides no change that PowerShell makes to a file', context => {
  needsProgram(context, 'pwsh')
  for (const { command, line, changed } of runAll([...CHANGING, ...READING])) {
    const { writes, isComplete } = writesOf(line)
    const isListed = file =>
      writes.some(
        ({ path, glob }) => `${file}/`.startsWith(`${path}/`) || (glob && matchesGlob(glob, file)),
      )
    expect.soft(changed.length === 0, command).toBe(READING.includes(command))
    expect.soft(isReadOnly(line), command).toBe(READING.includes(command))
    expect.soft(!isComplete || changed.every(isListed), command).toBe(true)
  }
})
