import { expect, it } from 'vitest'

import { isReadOnly, readLine, shown, writesOf } from '../src/index.js'

const read = command => readLine(command, { dialect: 'powershell', cwd: 'C:\\r', home: 'C:\\h' })
const gitRuns = command => read(command).invocations.filter(({ program }) => program === 'git')

it.each([
  ['git push origin main', ['push|origin|main']],
  ['Git.exe a; & git b && & "C:\\Program Files\\Git\\git.exe" c', ['a', 'b', 'c']],
  ['git a `\n  b # git c\n<# git d #>', ['a|b']],
  [`git 'it''s' "a ""b"" \`"c" x"y z" src\\a.js`, [`it's|a "b" "c|xy z|src\\a.js`]],
  ['$B = "main"; git $b "HEAD:$B" HEAD:$b $env:X', ['main|HEAD:main|HEAD:main|…']],
  ["$a = @('push', 'origin'); git @a; git $a", ['push|origin', 'push|origin']],
  ['$g = "git"; & $g a; & { git b }', ['a', 'b']],
  ['$out = git a 2>&1 | Out-String; Write-Host "x $(git b)"', ['a', 'b']],
  ['git a (git b).Trim()', ['b', 'a|…']],
  ['if (git a) { git b }\nelseif ($x -eq 1) { git c } else { git d }', ['a', 'b', 'c', 'd']],
  ['git a; if ($LASTEXITCODE -ne 0) { exit 1 }; git b', ['a', 'b']],
  ["foreach ($b in 'a', 'b') { git $b }", ['a', 'b']],
  ["'a', 'b' | ForEach-Object { git $_ }", ['a', 'b']],
  ['for ($i = 0; $i -lt 3; $i++) { git a }', ['a']],
  ['try { git a } catch [Exception] { git b } finally { git c }', ['a', 'b', 'c']],
  ['function Ship { git a $args }; ship b', ['a|b']],
  [
    'function A($b) { git $b }; function C { param([string]$d) git $d }; A x; C y; C -d z',
    ['x', 'y', '…'],
  ],
  ['git a,b', ['a,b']],
  ['switch ($x) { 1 { git a } default { git b } }', ['a', 'b']],
  [
    `Invoke-Expression "git a"; 'git b' | iex; pwsh -NoProfile -Command "git c"; cmd /c "git d"; bash -c 'git e'`,
    ['a', 'b', 'c', 'd', 'e'],
  ],
  [
    `Start-Process git -ArgumentList 'a', 'b' -Wait; Start-Process -FilePath git "c d"`,
    ['a|b', 'c|d'],
  ],
  ["git commit -m @'\ngit push\n'@", ['commit|-m|git push']],
  ['$b = "fix"; git commit -m @"\n$b "it"\ngit push\n"@', ['commit|-m|fix "it"\ngit push']],
  ['git a ("x" + "y")', ['a|xy']],
  ['"git push"; Write-Output \'git push\'; $h = @{ git = "push"; a = 1 }', []],
])('reads %s', (command, expected) => {
  expect(gitRuns(command).map(({ args }) => shown(args.join('|')))).toEqual(expected)
  expect(read(command).unknowns).toEqual([])
})

it('follows the folder and the environment', () => {
  const runs = gitRuns(
    "Set-Location -Path ..\\a; $env:GIT_DIR = 'd'; git; Push-Location ~\\b; git; Pop-Location; git",
  )
  expect(runs.map(({ cwd }) => cwd)).toEqual(['C:/a', 'C:/h/b', 'C:/a'])
  expect(runs[0].env).toEqual({ GIT_DIR: 'd' })
})

it.each([
  '[string]::Join("`n", $a)',
  'Get-Content a.txt | Select-String "git push" | Select-Object -First 3',
  'gci -Recurse | ? { $_.Length -gt 1kb } | % { $_.Name } 2>$null',
  '(Get-Item a).Length; Remove-Item a -WhatIf',
])('%s is read-only', command => expect(isReadOnly(read(command))).toBe(true))

it.each([
  '[IO.File]::WriteAllText("a", "b")',
  'gci | % { $_.Delete() }',
  'gci | Remove-Item',
  'gci | Remove-Item -Confirm:$false',
  '${C:\\f} = 1',
  '$C:f = 1',
  'echo (${C:\\f} += 1)',
  'echo "a',
])('%s may write what it does not name', command =>
  expect(writesOf(read(command)).isComplete).toBe(false),
)

it.each([
  [
    'Set-Content -Encoding utf8 src\\a.js -Value "x`ny"',
    [{ path: 'C:/r/src/a.js', kind: 'write', text: 'x\ny\n' }],
  ],
  [
    "'x' | Out-File -Append a; 'y' > b",
    [
      { kind: 'append', text: 'x\n' },
      { path: 'C:/r/b', text: 'y\n' },
    ],
  ],
  ['Remove-Item -Recurse -Force a, b', [{ path: 'C:/r/a', isTree: true }, { path: 'C:/r/b' }]],
  ['del *.log', [{ glob: 'C:/r/*.log', kind: 'remove' }]],
  ['Rename-Item d\\a b', [{ path: 'C:/r/d/b' }, { path: 'C:/r/d/a', kind: 'remove' }]],
  ['New-Item -ItemType Directory d; New-Item -Path d -Name a', [{ path: 'C:/r/d/a' }]],
])('lists all that %s writes', (command, writes) =>
  expect(writesOf(read(command))).toMatchObject({ writes, isComplete: true }),
)
