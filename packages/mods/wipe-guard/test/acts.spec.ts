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
  ['gci | Where-Object Length -gt 9 | Remove-Item', ['listed']],
  ['gci | ? { $_.Delete() } | Remove-Item', ['unknown']],
  ['gci | ? { reboot } | Remove-Item', ['unknown']],
  ['gci | ? { $_.Name -eq "$(reboot)" } | Remove-Item', ['unknown']],
  ['gci | ? { $_.IsReadOnly = $true } | Remove-Item', ['unknown']],
  ['gci | sort -o name | Remove-Item', ['unknown']],
  [`gci "a'; reboot; '" | Remove-Item`, ['unknown']],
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
  ["psql -c 'DELETE FROM users'", ['irreversible']],
  ["psql -c 'DELETE FROM users WHERE id = 7'", []],
  ['cat a.img > /dev/sdzz9', ['irreversible']],
  ...[
    'dropdb -U test shop',
    'dropdb -h /tmp shop',
    'docker volume rm shop_data test_data',
    'kubectl delete -n shop pvc data',
    'aws s3 --profile prod rb s3://x',
    'mysql -e"DROP DATABASE shop"',
    'terraform apply -destroy=true',
  ].map(line => [line, ['irreversible']]),
  ...[
    'dropdb -U me --if-exists shop_test',
    'docker compose -p test down -v',
    'rails db:drop RAILS_ENV=test',
    'kubectl delete pod a ns',
    'terraform apply -destroy=false',
  ].map(line => [line, []]),
  ['RAILS_ENV=test rails db:drop', []],
  ['aws --profile prod s3 rb s3://shop', ['irreversible']],
  ['terraform destroy --help', []],
  ['rm build/$NAME.o', ['remove /app/build/*.o']],
  ['echo a >> notes.md 2> /dev/null', []],
])('%s', ([command, expected]) => {
  expect(acts(command)).toEqual(expected)
})

test.for([
  'ssh web rm -rf /srv/shop',
  'ssh -i key web -p 22 "cd /srv/shop && sudo rm -r uploads"',
  'ssh web rm .env',
  'ssh web "cd shop && cp .env.example .env"',
  'ssh web "cat .env.sample > .env.production"',
  'ssh web truncate -s 0 /srv/shop/.env',
  'ssh web ": > .env"',
  'ssh web "> .env"',
  'ssh web "echo PORT=80 > .env"',
  'ssh web "echo PORT=80 > .env.new && mv .env.new .env"',
  'ssh web "echo PORT=80 > /tmp/.env && sudo cp /tmp/.env /srv/shop/"',
  `ssh web 'echo "$KEY" > .env'`,
  'ssh web "cat > shop/.env" <<EOF\nPORT=80\nKEY=$KEY\nEOF',
  'ssh web "cat > .env <<EOF\nPORT=80\nEOF"',
  'echo PORT=80 | ssh web sudo tee /srv/shop/.env',
  `ssh web 'echo "$KEY" | sudo tee .env'`,
  'docker compose exec app cp /dev/null tls.key',
  'ssh web "rm -rf $FOLDER"',
  'ssh web rm -rf /tmp/../srv',
  'ssh web rm /srv/backups/monday.tar.gz',
  'ssh web rm /srv/shop/tmp/shop.db',
  'ssh web rm /usr/local/bin/tool',
  "ssh web <<'EOF'\ncd /srv\nrm -rf shop\nEOF",
  "ssh web sudo bash -se <<'EOF'\nrm -rf /srv/shop\nEOF",
  'echo "DROP DATABASE shop" | ssh db psql',
  'ssh gate ssh web rm -rf /srv/shop',
  `${'ssh gate '.repeat(500)}ls`,
  'ssh web "find /srv/uploads -mtime +7 -delete"',
  `ssh web "find /srv ! -name '*.log' -delete"`,
  'ssh web ": > /srv/shop.db"',
  `ssh web "sqlite3 shop.db 'DROP TABLE orders'"`,
  'ssh web "cd shop; git clean -fdx"',
  'ssh web "cd shop; git checkout ."',
  'ssh web "cd shop; git reset --hard"',
  'ssh web rsync -a --delete new/ /srv/shop/',
  'ssh web mkfs.ext4 /dev/sdzz9',
  'docker exec -u root db rm -rf /var/lib/postgresql/data',
  'docker compose exec -T web sh -c "rm -rf uploads/*"',
  'kubectl -n shop exec web -c app -- rm -rf /data',
  'gcloud compute ssh web --zone a --command "rm -rf /srv/shop"',
  'fly ssh console -C "rm -rf /data"',
  'rsync -az --delete -e "ssh -p 22" ./ me@web:/srv/shop/',
  'rsync -a --delete-after photos/ "$HOST":photos',
  'rsync -a --delete dist/ web:',
  'rsync -a --delete dist/ web:/home/me/',
  'rsync -a --delete docs/ rsync://web/docs',
  'scp -P 22 dev.db web:/srv/shop.db',
  'scp data/shop.db web:/srv/shop/data/',
  'scp .env web:/srv/shop/.env',
  'scp compose.yml .env web:shop',
  'scp .env web:/var/www/example.com',
  'scp .env web:backup-service/',
  'cat .env | ssh web "cat > shop/.env"',
  'ssh web "sudo tee shop/.env" < .env.local',
  'docker compose cp dev.db web:/data/shop.db',
  'kubectl cp -n shop dev.db web:/data/ -c app',
  'kubectl cp dev.db shop/web:/data/shop.db',
  'rsync -a --del photos/ web:photos',
  'rsync -a .env web:shop --partial-dir .part',
  'ssh spare cp .env .env.old && scp .env web:',
  'ssh web cp .env .env.old && scp .env web:shop/',
  'ssh web cp .env .env.old && scp .env shop.db web:',
  'scp .env web: && ssh web cp .env .env.old',
  'gcloud compute scp .env web:shop --zone a',
  'rsync -az api/.env.local me@web.example.com:',
  'scp .env.example web:shop/.env.production',
  'aws s3 sync . s3://shop --delete',
  'gsutil -m rsync -rd data gs://shop',
  'rclone sync photos drive:photos',
  'ssh web rm -rf /home/build/data',
  'ssh web rm -rf /srv/build/uploads',
  'ssh web rm -rf /srv/shop/current/',
  'docker run --rm -v pgdata:/d alpine rm -rf /d/base',
  'docker compose run --rm app rm -rf /app/data',
])('elsewhere, this is asked about: %s', command => {
  expect(acts(command).filter(kind => kind !== 'upload')).toEqual(['irreversible'])
})

test.for([
  'ssh web',
  'ssh web "echo rm -rf /srv; echo dropdb shop"',
  'ssh web rm -rf /tmp/build "/tmp/run-$ID" /tmp/copy.db',
  "ssh web 'T=$(mktemp -d); rm -rf $T'",
  'ssh web "cd /srv/shop && rm -rf node_modules dist .next/cache && npm ci"',
  'ssh web "tar xf app.tar.gz && rm app.tar.gz; rm -f /run/shop.pid /var/log/shop/*"',
  'ssh web sudo rm /etc/nginx/sites-enabled/default',
  `ssh web "find /srv -name '*.log' -mtime +7 -delete; find /tmp -mtime +7 -delete"`,
  'ssh web "cd shop && git fetch && git checkout main && git reset --hard origin/main"',
  'ssh web "cat > /etc/shop.conf; mv new.conf old.conf"',
  'ssh web "cp shop.db shop.db.1 && rm shop.db"',
  'ssh web cp shop.db /backups/shop-1.db',
  'ssh web find /srv/shop -type d -empty -delete',
  'ssh web "cd shop && git checkout -- package-lock.json && git checkout v1.2.x"',
  'docker compose exec app rm -rf storage/framework/views',
  'ssh db dropdb shop_test',
  'ssh web "[ -f .env ] || cp .env.example .env"',
  'ssh web cp -n .env.example .env',
  'ssh web "cp .env .env.old && cp .env.example .env"',
  'ssh web "git clone /srv/shop.git && cd shop && cp .env.example .env"',
  'ssh web "cat .env.example >> .env; cp .env .env.example; truncate -s 0 app.log"',
  'ssh web "cat > .env" < .env.production',
  'ssh web bash <<EOF\ncat site.crt ca.crt > chain.pem\nEOF',
  'cat .env.production | ssh web "cat > .env"',
  'ssh web "echo PORT=80 >> .env; echo A=1 | tee -a .env"',
  'ssh web "cp .env .env.old; echo PORT=80 > .env"',
  'ssh web "echo PORT=80 > .env.new"',
  'ssh web "echo PORT=80 > .env.new; cat .env >> .env.new; mv .env.new .env"',
  'ssh web "echo PORT=80 > .env.new && mv -n .env.new .env"',
  'ssh web rsync -a shared/.env releases/7/',
  'ssh web rsync -a shop/ spare:shop/',
  'ssh web "openssl rand -hex 32 > /tmp/new.key"',
  'docker exec web rm -rf /app/.cache /var/lib/apt/lists/*',
  'docker exec -w /tmp web rm -r work',
  'docker run --rm alpine rm -rf /srv',
  'rsync -az --delete dist/ web:/var/www/shop/',
  'rsync -az --delete apps/web/build/ "$HOST:$FOLDER"',
  'rsync -az --delete public/ web:www',
  'rsync -az --delete ./ web:/tmp/try/',
  'rsync -azn --delete ./ web:/srv/shop/',
  'rsync -az --delay-updates src/ web:/srv/shop/',
  'rsync -a --delete --backup --backup-dir ../old src/ web:/srv/shop/',
  'scp shop.db web:/mnt/backup-2027/',
  'scp shop.db web:snapshots/monday/',
  'ssh web "cd shop && cp .env .env.old" && scp .env web:shop/',
  'ssh -p 22 me@web cp /srv/.env /srv/.env.$(date +%s) && scp .env me@web:/srv/.env',
  'ssh web "cp ~/shop/.env ~/old.env" && cat .env | ssh web "cat > shop/.env"',
  'scp app.conf web:/etc/app.conf',
  'scp .env.production web:/srv/shop/.env',
  'scp .env.example web:shop/',
  'scp .env web:shop/env.new',
  'scp .env shop.db web:/tmp/',
  'scp .env web:/tmp',
  'scp test.db web:shop/',
  'cat .env | ssh web "cat >> .env"',
  'cat .env; ssh web "cat > .env" < .env.production',
  'ssh web docker cp app:/data/shop.db /tmp/',
  'docker cp shop.db web:/tmp/',
  'scp shop.db web:backups/',
  'scp shop.db web:backups/shop-2027.db',
  'rsync --ignore-existing .env web:shop/',
  'aws s3 sync dist/ s3://shop --delete --cache-control max-age=60',
  'aws s3 sync . s3://shop',
  'rclone copy photos drive:photos',
])('elsewhere, this is not: %s', command => {
  expect(acts(command).filter(kind => kind !== 'upload')).toEqual([])
})

test('an empty word is not the working folder', () => {
  expect(acts('rm -rf "" notes.md')).toEqual(['remove /app/notes.md'])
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

test('no path that is to be looked at has a part that only running would tell', () => {
  const word = fc.constantFrom('a', 'a/b', 'docs/', '/tmp/n-$$', '"$X"', '$X/a', 'a/$Y', '*.$Y')
  const program = fc.constantFrom('mv', 'cp -r', 'rm -r', 'cd', 'ln -sf', 'cat >', 'tee', 'install')
  const step = fc.tuple(program, word, word).map(words => words.join(' '))
  const property = fc.property(fc.array(step, { maxLength: 4 }), steps => {
    const files = actsOf(readLine(steps.join(' && '), { cwd: '/app' }), []).filter(
      ({ kind }) => kind === 'file',
    )
    expect(
      JSON.stringify(files.map(({ write, sources }) => [{ ...write, text: '' }, sources])),
    ).not.toContain('\\u0000')
  })
  return fc.assert(property, { seed: 22, numRuns: 2000 })
})
