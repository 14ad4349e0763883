import { readLine } from '@modyard/shell'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { actsOf } from '../src/acts.js'
import { IRREVERSIBLE, rowsIn } from '../src/irreversible.js'

function acts(command, dialect = 'bash', rows = IRREVERSIBLE) {
  return actsOf(readLine(command, { dialect, cwd: '/app' }), rows).map(act =>
    act.kind === 'file' ? `${act.write.kind} ${act.write.path}` : act.kind,
  )
}

test.for([
  ['Remove-Item -Recurse -Force src, notes.md', ['remove /app/src', 'remove /app/notes.md']],
  ['del .env', ['remove /app/.env']],
  ['Clear-Content notes.md', ['edit /app/notes.md']],
  ['"x" | Set-Content notes.md', ['write /app/notes.md']],
  ['"x" | Out-File notes.md', ['write /app/notes.md']],
  ['Copy-Item .env.example .env -Force', ['write /app/.env']],
  ['Move-Item a b -Force', ['write /app/b']],
  ['Get-ChildItem -Recurse *.md | Remove-Item', ['listed']],
  ['gci | Where-Object Length -gt 9 | Remove-Item', ['unknown']],
  ['gci -Exclude *.md | Remove-Item', ['unknown']],
  ['git reset --hard', ['git']],
  ['Format-Volume -DriveLetter Z', ['irreversible']],
  ['Add-Content notes.md x', []],
  ['Write-Host "Remove-Item src"', []],
])('PowerShell: %s', ([command, expected]) => {
  expect(acts(command, 'powershell')).toEqual(expected)
})

test.for([
  ['ssh db \'psql -c "DROP DATABASE shop"\'', ['irreversible']],
  ["psql <<'EOF'\n-- drop table a\nSELECT 1;\nEOF", []],
  ["psql -c 'DROP TABLE tmp_a; DROP DATABASE shop'", ['irreversible']],
  ['STAGE=test terraform destroy', ['irreversible']],
  ['mv a b && rm b', ['write /app/b', 'remove /app/b', 'remove /app/a']],
  ['mv a b && mv b a && rm -f b', ['write /app/b', 'write /app/a', 'remove /app/b']],
  ["sqlite3 a.db 'DELETE FROM users'", ['edit /app/a.db', 'edit /app/a.db-wal']],
  ['RAILS_ENV=test rails db:drop', []],
  ['aws --profile prod s3 rb s3://shop', ['irreversible']],
  ['terraform destroy --help', []],
  ['rm build/$NAME.o', ['remove /app/build/*.o']],
  ['echo a >> notes.md 2> /dev/null', []],
])('%s', ([command, expected]) => {
  expect(acts(command)).toEqual(expected)
})

test.for([
  ['Get-ChildItem -Recurse *.MD | Remove-Item', ['/app'], ['*.md'], true],
  ['gci dist | rm -Recurse -Force', ['/app/dist'], ['*'], false],
  ['dir src\\*.js | del', ['/app/src'], ['*.js'], false],
  ['gci src *.js | ri', ['/app/src'], ['*.js'], false],
  [
    'Get-ChildItem -Path . -Include bin,obj -Recurse -Directory | Remove-Item -Recurse',
    ['/app'],
    ['bin', 'obj'],
    true,
  ],
])('PowerShell: what %s lists', ([command, folders, patterns, isDeep]) => {
  expect(actsOf(readLine(command, { dialect: 'powershell', cwd: '/app' }), [])).toMatchObject([
    { listing: { folders, patterns, isDeep } },
  ])
})

test("the user's rows are read as people type them", () => {
  const rows = rowsIn(' "deployctl nuke *" ;./bin/Ops reset --prod,\n')
  const lines = ['deployctl -q nuke', 'bin/ops reset --prod', 'ops reset', 'deployctl list']
  expect(lines.map(line => acts(line, 'bash', rows).length)).toEqual([1, 1, 0, 0])
})

test('a line that only mentions a wipe is none', () => {
  const word = fc.constantFrom(
    'rm',
    '-rf',
    '.',
    'git',
    'reset',
    '--hard',
    'terraform',
    'destroy',
    '>',
    ';',
    '&&',
    '$(',
    ')',
    'notes.md',
  )
  const frame = fc.constantFrom(
    text => `echo '${text}'`,
    text => `git commit -m '${text}'`,
    text => `cat <<'EOF'\n${text}\nEOF`,
    text => `ls # ${text}`,
  )
  const property = fc.property(fc.array(word), frame, (words, around) => {
    expect(acts(around(words.join(' ')))).toEqual([])
  })
  return fc.assert(property, { seed: 15, numRuns: 300 })
})
