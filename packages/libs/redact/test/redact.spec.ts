import * as fc from 'fast-check'
import { expect, test } from 'vitest'

import { redact } from '../src/index.js'

// Built here so that no scanner takes this file for a leak.
const body = length => 'aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cF0iL'.repeat(4).slice(0, length)
const pem = (edge, kind) => `-----${edge} ${kind} PRIVATE KEY-----`

const tokens = [
  `sk-ant-api03-${body(40)}`,
  `sk-proj-${body(12)}_${body(12)}`,
  `sk-${body(48)}`,
  `sk_live_${body(24)}`,
  `ghp_${body(36)}`,
  `github_pat_${body(22)}_${body(59)}`,
  `glpat-${body(20)}`,
  `AKIA${body(16).toUpperCase()}`,
  `AIza${body(35)}`,
  `xoxb-1234567890-${body(24)}`,
  `npm_${body(36)}`,
  `hf_${body(34)}`,
  `eyJ${body(17)}.eyJ${body(30)}.${body(43)}`,
]

test.each(tokens)('masks the token %s, in any script around it', token => {
  expect(redact(`use ${token}, 密钥${token}。`)).toEqual({
    text: 'use [REDACTED], 密钥[REDACTED]。',
    count: 2,
  })
})

test.each([
  ['DB_PASSWORD=hunter2 npm start', 'DB_PASSWORD=[REDACTED] npm start'],
  ['export API_KEY="a b c"', 'export API_KEY="[REDACTED]"'],
  ['{"client_secret": "abc", "id": 7}', '{"client_secret": "[REDACTED]", "id": 7}'],
  ['Password: swordfish\r\nnext', 'Password: [REDACTED]\r\nnext'],
  ['the wifi password is Tr0ub4dor.', 'the wifi password is [REDACTED].'],
  ['**API key:** 9f8e7d6c5b4a', '**API key:** [REDACTED]'],
  ['密码：abc123', '密码：[REDACTED]'],
  ['deploy --token 9f8e7d6c5b4a now', 'deploy --token [REDACTED] now'],
  ['secret token: 9f8e7d6c5b4a', 'secret token: [REDACTED]'],
  [`aws_secret_access_key = ${body(20)}/${body(19)}`, 'aws_secret_access_key = [REDACTED]'],
  ['https://x.test/?access_token=abc&page=2', 'https://x.test/?access_token=[REDACTED]&page=2'],
  ['postgres://app:p@ss@db.test/main', 'postgres://app:[REDACTED]@db.test/main'],
  ['-H "Authorization: Basic dXNlcjpwYXNz"', '-H "Authorization: Basic [REDACTED]"'],
  ['mysql -u root -pS3cret app', 'mysql -u root -p[REDACTED] app'],
  [`STRIPE_KEY=${body(24)}`, 'STRIPE_KEY=[REDACTED]'],
  [`"auth": "${body(24)}"`, '"auth": "[REDACTED]"'],
  ['PASSWORD=correct.horse', 'PASSWORD=[REDACTED]'],
  ['password: correct.horse', 'password: [REDACTED]'],
  ['client_secret = swordfish', 'client_secret = [REDACTED]'],
  ['The secret = 9f8e7d6c5b4a.', 'The secret = [REDACTED].'],
  ['password = swordfish', 'password = [REDACTED]'],
  ['api key: abcdefghijklmnopqrst', 'api key: [REDACTED]'],
  ['password for the staging db: Tr0ub4dor3', 'password for the staging db: [REDACTED]'],
  ['door passcode is 482913', 'door passcode is [REDACTED]'],
  ['User Id=sa;Pwd=Xy12abcd', 'User Id=sa;Pwd=[REDACTED]'],
  [`-H "Cookie: sid=${body(20)}; a=b"`, '-H "Cookie: sid=[REDACTED]"'],
  ['<password>Abc12345</password>', '<password>[REDACTED]</password>'],
  ['curl -s -u me:pw https://x.test', 'curl -s -u me:[REDACTED] https://x.test'],
  [`a\n${pem('BEGIN', 'RSA')}\n${body(64)}\nab==\n${pem('END', 'RSA')}\nb`, 'a\n[REDACTED]\nb'],
  [`${pem('BEGIN', 'OPENSSH')}\n${body(64)}\n${body(64)}\nand so on`, '[REDACTED]\nand so on'],
])('masks only the secret in %j', (text, masked) => {
  expect(redact(text)).toEqual({ text: masked, count: 1 })
})

test.each([
  'the password is wrong again',
  'secret: keep the launch quiet',
  'The secret = consistency.',
  'Secret = showing up every day',
  'my real secret: "patience"',
  'the secret=sleep',
  'one token = roughly four characters',
  'a good password = length, not symbols',
  'password: ask the office for a new one',
  'the token limit is 200000, max_tokens=4096',
  'API_KEY=$API_KEY token=<yours> password=${PW}',
  'const token = await getToken()',
  'const password = req.body.password',
  'self.token = token; let token = tokens[i]',
  'Client(api_key=api_key)',
  'def login(password: str):',
  'type Login = {\n  password: string\n}',
  'mysql -u root -p app; mysql -p"$PW"; mysql --port 3306',
  'cache_key: node-modules-ubuntu-22-04-v2',
  'SORT_KEY=name SSH_KEY=/home/me/.ssh/id_ed25519 mysql -p db',
  'reset the password for Sam, who is away',
  'const token = process.env.TOKEN',
  'task-management-for-distributed-teams and sk-learn-is-a-python-library',
  'commit 3e0a39c5b5aac9758a3a4ec120aca3e0a39c5b5a',
  'http://localhost:3000/@me and git@github.test:a/b.git',
])('leaves %j alone', text => {
  expect(redact(text)).toEqual({ text, count: 0 })
})

test('no token survives its surroundings, and a second pass changes nothing', async () => {
  await fc.assert(
    fc.property(fc.string(), fc.constantFrom(...tokens), fc.string(), (before, token, after) => {
      const { text } = redact(`${before} ${token} ${after}`)
      expect(text).not.toContain(token.slice(-12))
      expect(redact(text).text).toBe(text)
    }),
    { seed: 1 },
  )
})

test.each([
  'token:',
  'token ',
  'sk-',
  'eyJ',
  '://a:',
  ' ',
  'curl ',
  'mysql ',
  '_key=',
  'password for ',
  'password="',
  pem('BEGIN', 'EC'),
])('gets through 500 kB of %j', piece => {
  expect(redact(`${piece.repeat(500_000 / piece.length)} \n end`).text).toMatch(/end$/)
})
