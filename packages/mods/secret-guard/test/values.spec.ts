import { readLine } from '@modyard/shell'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { kindOf } from '../src/file-kinds.js'
import { readPatch } from '../src/patch.js'
import { secretFilesPrintedBy, secretsQuotedIn, secretsShownOf } from '../src/quoted.js'
import { examplesIn, secretsIn } from '../src/values.js'
import { createVault } from '../src/vault.js'
import { restore } from '../src/write-back.js'
import { githubToken, MASK, privateKey, random } from './made-up.js'

const secretsPrintedBy = (line, output) => secretsShownOf(secretFilesPrintedBy(line), output)
const V = random('value', 20)
const HEX = Buffer.from(V).toString('hex').replaceAll('6', 'c').replaceAll('4', 'e')
const pem = privateKey('pem')

function vaultOf(text: string, name = '.env') {
  const vault = createVault('salt')
  for (const named of secretsIn(text, name, kindOf(`/${name}`) === 'env')) vault.learn(named, name)
  return { vault, mask: (output: string) => vault.mask(output, () => true) }
}

test.each([
  [`API_KEY=${V}`, V],
  [`export API_KEY="${V}"  # live\r\nB=1\r\n`, V],
  [`  api_key = '${V}'`, V],
  [`API_KEY=${V} # it's live`, V],
  [`API_KEY: ${V}`, V],
  [`# OLD_TOKEN=${V}`, V],
  [`A="never closed\nAPI_KEY="${V}"`, V],
  [`API_KEY="${V}\nB="two"`, V],
  [`API_KEY=“${V}”`, V],
  [`$env:API_KEY = "${V}"`, V],
  [`API_KEY=\${API_KEY:-${V}}`, V],
  [`ALGOLIA=${V}${V}`, V + V],
  [`RPC_URL=https://eth.chain.test/v2/${V}`, V],
  [`BUILD_HOOK=https://api.test/hooks/${V}?branch=main`, V],
  ['SSHPASS=hunter2', 'hunter2'],
  ['DB_PASS=hunter2', 'hunter2'],
  ['DB_PASS=$ecr3t!Pw', '$ecr3t!Pw'],
  ['DB_PASS=ab#c9 x!', 'ab#c9 x!'],
  ['DB_PASS="a9;b=\\"c\\" !"', 'a9;b="c" !'],
  ['DB_PASSWORD=48291057', '48291057'],
  ['DB_PASSWORD=Kq12345678!zP', 'Kq12345678!zP'],
  ['DB_PASSWORD=/x9Kq!zP4w', '/x9Kq!zP4w'],
  [`API_TOKENS=${HEX}`, HEX],
  [`SEARCH_PRIMARY_KEY=${HEX}`, HEX],
  [
    `DB=postgres://app:${V.slice(0, 8)}/${V.slice(8)}@db:5432/app`,
    `${V.slice(0, 8)}/${V.slice(8)}`,
  ],
  ['DB_PASSWORD_PROD=hunter2', 'hunter2'],
  ['DB_PASS=pässwört9', 'pässwört9'],
  ['PASSPHRASE="correct horse battery staple"', 'correct horse battery staple'],
  ['DB=postgres://app:p%40ss9word@db/main', 'p@ss9word'],
  [`DB=Server=db;User Id=sa;Password=${V};Encrypt=true`, V],
  [`SENTRY_DSN=https://${V}@sentry.test/1`, V],
  [`HOOK_URL=https://api.test/send?token=${V}&a=1`, V],
  [`GOOGLE='{"type":"account","client_secret":"${V}"}'`, V],
  [`SIGNING="${pem.text}"`, pem.lines[2]],
  [`SIGNING="${pem.text.replaceAll('\n', '\\n')}"`, pem.lines[4]],
])('learns the value in %j', (file, value) => {
  const { mask } = vaultOf(file)
  expect(mask(`got ${value} here`)).toMatch(new RegExp(`^got ${MASK.source} here$`))
  expect(mask(file)).not.toContain(value)
})

test.each([
  ['.netrc', `machine a.test login me password ${V}`],
  ['.pgpass', `db:5432:*:app:${V}`],
  ['.git-credentials', `https://me:${V}@git.test`],
  ['.vault-token', `${V}\n`],
  ['config.json', `{"auths":{"a.test":{"auth":"${V}"}}}`],
  ['a.tfvars', `secrets = {\n  stripe = "${V}"\n}`],
  ['a.tfvars', `api_keys = ["${V}"]`],
  ['a.tfvars', `token = <<EOT\n${V}\nEOT`],
  ['a.tfstate', `{"db_password": {"value": "${V}", "type": "string"}}`],
  ['.terraformrc', `credentials "a.test" {\n  token = "${V}"\n}`],
  ['settings.py', `DATABASES = {'default': {'PASSWORD': '${V}'}}`],
  ['hosts.yml', `a.test:\n  user: me\n  oauth_token: ${V}\n`],
])('learns the value in %s', (name, file) => {
  expect(vaultOf(file, name).mask(V)).toMatch(MASK)
})

test('settings, placeholders, hashes and code stay as they are', () => {
  const file = `PORT=3000
AUTH_ENABLED=true
TOKEN_TTL=3600000
DB_PASSWORD=postgres
DB=postgres://app:password@localhost/app
JWT_SECRET=change-me-in-production
API_KEY=your-api-key-here
OTHER_KEY=\${API_KEY}
SSH_KEY=/home/me/.ssh/id_ed25519
AUTH_USER_MODEL=accounts.CustomUser
AUTH_MODEL=App\\Models\\User
SESSION_COOKIE=laravel_session
AUTH_PASSWORD_RESET_TOKEN_TABLE=password_reset_tokens
PASSWORD_HASHER=argon2id
SSH_KEY=id_ed25519
POSTGRES_DB=shop_backend
POSTGRES_PASSWORD=shop_backend
PROFILE=https://a.test:8080/people/me@a.test
AUTH_DOMAIN=login.company.test
OAUTH_TOKEN_URL=https://a.test/oauth/token
NEXT_PUBLIC_MAP_KEY=${V}
WEBHOOK_URL=https://a.test/3e0a39c5-b5aa-4975-8a3a-4ec120aca3e0/stripe-payment-events-handler
GIT_SHA=3e0a39c5b5aac9758a3a4ec120aca3e0a39c5b5a
# The token: ask the office for one
`
  const text = `${file}const token = getToken()\n"integrity": "sha512-${random('hash', 86)}=="\nghp_${'x'.repeat(36)}`
  expect(vaultOf(file).mask(text)).toBe(text)
  expect(examplesIn(`API_KEY=local-only-value\nB_KEY=${V}`)).toEqual(['local-only-value'])
})

test.each([
  [
    'settings.py',
    `SECRET_KEY = os.environ["KEY"]\nPASSWORD = settings.DB_PASSWORD\nAUTH_USER_MODEL = 'shop.Customer'`,
  ],
  ['a.tfvars', 'key = "prod/terraform.tfstate"\nsecrets = ["database-password"]'],
  ['get-token', 'token = response.json()["access_token"]\nsecret=args.client_secret'],
  ['Token.json', `{"token": "0x${HEX}"}`],
  ['database.yml', 'password: <%= ENV["DB_PASSWORD"] %>'],
])('the code and settings of %s are no secrets', (name, file) => {
  expect(secretsIn(file, name, false)).toEqual([])
})

const PASSWORD = `Pw7-${random('old', 8)}`
const printedBy = command =>
  secretsPrintedBy(readLine(command), `db:\n  password: ${PASSWORD}\n`).map(({ value }) => value)

test.each([
  'git show HEAD~3:config/database.yml',
  'git -C api cat-file -p :secrets.yaml | head',
  'git blame v1 -- config/secrets.yml',
  'ssh web "cd shop && cat config/database.yml"',
  'ssh web <<EOF\ngrep -A2 db secrets.yaml\nEOF',
  'docker compose exec app tail /app/config/database.yml',
  `ssh web "grep -E 'user|password' secrets.yaml"`,
  'ssh web "(cd config; cat 2>/dev/null database.yml)"',
  'ssh web "docker exec app sh -c \'cat .env*\'"',
  'gcloud compute ssh web --command="sops -d secrets.yaml"',
  'git grep -h -A 2 -e db v1 -- secrets.yaml',
  'sops -d secrets.prod.yaml',
  'gpg -d secrets.yaml.gpg',
  'tar -xzOf backup.tgz app/secrets.yaml',
])('learns from the output of %j', command => {
  expect(printedBy(command)).toContain(PASSWORD)
})

test.each([
  'git show HEAD:src/secrets.ts',
  'git show HEAD:secrets.example.yaml',
  'node app.js --config secrets.yaml',
  'ssh web "source .env && cat notes.txt"',
  'docker run --env-file .env app',
  'git grep -n token',
  'git grep -A 2 process.env',
  "git grep db -- . ':!.env'",
  'ssh web grep -rh secret src',
])('takes the output of %j for no file of secrets', command => {
  expect(printedBy(command)).toEqual([])
})

test.each(['v1:config/database.yml:', 'v1.2:secrets.yaml:12:', '/srv/shop/secrets.yaml:3:'])(
  'learns from a search that quotes %s',
  lead => {
    const quoted = [...secretsQuotedIn(`${lead}  password: ${PASSWORD}\n`)]
    expect(quoted).toEqual([{ name: 'password', value: PASSWORD }])
  },
)

test.each([
  `v1:secrets.yaml:1:db:\nv1:secrets.yaml-2-  password: ${PASSWORD}`,
  `app/secrets.yaml-password: ${PASSWORD}\napp/secrets.yaml:user: shop`,
  `./.npmrc://registry.example.com/:_password=${PASSWORD}`,
  `\x1b[35msecrets.yaml\x1b[m:password: ${PASSWORD}`,
])('learns from every row of the search %j', output => {
  expect([...secretsQuotedIn(output)].map(({ value }) => value)).toContain(PASSWORD)
})

test('takes no name for a secret in code that is printed beside an env file', () => {
  const output = 'DB_PASSWORD=plainlongwords\nconst token = refreshTokenValue\n'
  expect(secretsPrintedBy(readLine('ssh web cat .env app.js'), output)).toEqual([
    expect.objectContaining({ name: 'DB_PASSWORD' }),
  ])
})

test('a value is masked as a shell, Compose and curl print it', () => {
  const { mask } = vaultOf(`DB_PASS="it's$9ood"`)
  const login = Buffer.from(`app:${V}`).toString('base64')
  for (const printed of ["it's\\$9ood", "it'\\''s$9ood", "it's$$9ood"])
    expect(mask(printed)).toMatch(new RegExp(`^${MASK.source}$`))
  expect(mask(`> Authorization: Basic ${login}`)).not.toContain(login.slice(8, 20))
})

test('two values with one tag are not written in place of each other', () => {
  const vault = createVault('salt')
  const byTag = new Map<string, string>()
  let pair: string[] = []
  for (let at = 0; pair.length === 0; at++) {
    const value = `pass-${at}-word`
    const { tag } = createVault('salt').learn({ name: 'KEY', value }, '.env')
    if (byTag.has(tag)) pair = [byTag.get(tag)!, value]
    byTag.set(tag, value)
  }
  for (const value of pair) vault.learn({ name: 'KEY', value }, '.env')
  const written = (text: string) =>
    restore(vault, { content: vault.mask(text, () => true) }, { text })
  expect(written(pair.join('\n'))).toHaveProperty('stray')
  expect(written(pair[0])).toEqual({ fields: { content: pair[0] } })
})

test('colours stay, unless they split a value', () => {
  const { mask } = vaultOf(`A_KEY=${V}`)
  expect(mask(`\x1b[31mred\x1b[0m ${V}`)).toBe(`\x1b[31mred\x1b[0m ${mask(V)}`)
  expect(mask(`${V.slice(0, 4)}\x1b[0m${V.slice(4)}`)).toBe(mask(V))
})

test("a login page's translations are no credentials", () => {
  const paths = ['/a/locales/es/auth.json', '/a/.composer/auth.json']
  expect(paths.map(kindOf)).toEqual([undefined, 'credentials'])
})

test('a short value is not masked inside a word', () => {
  expect(vaultOf('DB_PASS=hunter2').mask('hunter25 bighunter2')).toBe('hunter25 bighunter2')
})

test('whatever is masked and written back is the same file', () => {
  const parts = [V, V.slice(3, 17), githubToken('a'), pem.text, 'hunter2', '$&', '\r\n']
  const texts = fc.array(fc.oneof(fc.constantFrom(...parts), fc.string()))
  return fc.assert(
    fc.property(texts, pieces => {
      const text = pieces.join(' ')
      const env = `A_KEY=${V}\nDB_PASS=hunter2`
      const content = vaultOf(env).mask(text)
      for (const value of [V.slice(3, 17), githubToken('a'), pem.lines[1]])
        expect(content).not.toContain(value)
      const { fields } = restore(vaultOf(env).vault, { content }, { text })
      expect(fields.content ?? content).toBe(text)
    }),
    { seed: 1 },
  )
})

test('masks 1,000 secrets in 10 MB', () => {
  const values = Array.from({ length: 1000 }, (_, at) => `shared_start_${random(at)}`)
  const { mask } = vaultOf(values.map((value, at) => `KEY_${at}=${value}`).join('\n'))
  const filler = 'const token = getToken(shared_start_of_a_name)\n'.repeat(220)
  const masked = mask(values.map(value => `${filler}${value}\n`).join(''))
  expect(masked.replace(/#\w{6}/g, '')).toBe(
    values.map((_, at) => `${filler}[secret:KEY_${at}]\n`).join(''),
  )
})

test.each(['a', 'key=', 'key="', '://a:', 'sk-', 'eyJ', pem.text.slice(0, 32), V, ' '])(
  'gets through 100 kB of %j',
  piece => {
    const text = `${piece.repeat(100_000 / piece.length)} \n end`
    expect([...secretsQuotedIn(text)]).toEqual([])
    expect(vaultOf(text).mask('the end')).toBe('the end')
    expect(vaultOf(`A_KEY=${V}`).mask(text)).toMatch(/end$/)
  },
)

test('a patch gives each added line its place, in a merge too', () => {
  const patch =
    'commit a1\n\ndiff --cc x y\n+++ b/x y\t\n@@@ -1,1 -1,1 +4,3 @@@\n- old\n +theirs\n++new\n+++ b/z\n'
  expect(readPatch(patch).additions).toEqual([
    { commit: 'a1', path: 'x y', line: 5, text: 'new\n+ b/z\n' },
  ])
})

test.for([
  `Exit code 3\n${V}`,
  `Warning: Permanently added 'web' (ED25519) to the list of known hosts.\r\n${V}\n`,
  `${V}\nConnection to web closed.\r\n\n[exited with code 0]\n`,
])('a remote file of one bare value is known beside what ssh and the host say: %j', output => {
  const valuesOf = (file: string) =>
    secretsPrintedBy(readLine(`ssh web cat ${file}`), output).map(({ value }) => value)
  expect(valuesOf('/run/secrets/db_password')).toEqual([V])
  expect(valuesOf('secrets.yaml')).toEqual([])
})
