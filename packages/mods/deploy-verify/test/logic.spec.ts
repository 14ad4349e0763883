import { followScripts, readLine } from '@modyard/shell'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'

import { parseConfig } from '../src/config.js'
import { deployIn } from '../src/deploys.js'
import { versionIn } from '../src/expected.js'
import { runsStateOf } from '../src/runs.js'
import { hasToken, serves } from '../src/token.js'
import { verify } from '../src/verify.js'

const lines = (text: string) => text.trim().split(/\s*(?:\n| ¦ )\s*/)

const SITE = { url: 'https://shop.dev', commands: ['./up.sh prod', 'wrangler deploy --env blue'] }

describe('deployIn', () => {
  const deploys = (command: string, site = SITE) => deployIn(readLine(command), site) !== undefined

  test.each(
    lines(`
      wrangler deploy ¦ npx -y wrangler@3 pages deploy dist ¦ pnpm wrangler deploy --env prod
      vercel dist --prod ¦ vercel deploy --prebuilt --target=production ¦ vercel promote x-preview.vercel.app ¦ vercel --prod --token x ¦ netlify deploy --prod ¦ fly -a app deploy ¦ firebase deploy --only hosting
      kubectl -n prod apply -f k8s ¦ kubectl rollout restart deploy/web ¦ kubectl apply --dry-run=none -f a
      helm upgrade web . --version 2 ¦ helm upgrade web . --set env=prod,image.tag=dev ¦ gcloud run deploy web ¦ make deploy ¦ make -C web build deploy-prod
      npm run deploy:prod ¦ pnpm run deploy ¦ yarn deploy ¦ ./scripts/deploy.sh ¦ bash deploy.sh ¦ just ship
      cd web && npm test && CI=1 timeout 60 fly deploy 2>&1 | tail ¦ bash -c "make deploy" ¦ sh up.sh prod -v
      npm run build-and-deploy ¦ ./deploy.sh -q ¦ ./deploy.sh -env prod ¦ DRY_RUN=0 make deploy ¦ surge dist
      wrangler deploy --env blue ¦ wrangler pages deploy dist --branch main ¦ sls deploy --stage prod ¦ make test deploy
      bash -e deploy.sh ¦ fly deploy --local-only --env A=dev ¦ surge /home/dev/dist shop.dev ¦ gcloud beta run deploy web
      netlify deploy --prod -m "fix the dev menu" ¦ npm run migrate-and-deploy ¦ fly deploy --strategy canary
      kamal redeploy ¦ kamal deploy -d production ¦ gcloud run services update-traffic web --to-latest ¦ deployctl deploy --prod ¦ sst deploy --stage production ¦ make deploy SKIP_TEST=1 ¦ terraform apply -auto-approve`),
  )('%s deploys', command => {
    expect(deploys(command)).toBe(true)
  })

  test.each(
    lines(`
      echo wrangler deploy ¦ git commit -m "make deploy" ¦ grep -r "fly deploy" . ¦ cat deploy.sh ¦ ls deploy/
      make deploy -n ¦ make -sn deploy ¦ make --dry-run deploy ¦ wrangler deploy --dry-run ¦ vercel --help
      vercel --version ¦ vercel ls ¦ vercel env pull ¦ fly help deploy ¦ fly deploy --build-only ¦ netlify status
      kubectl apply --dry-run=client -f a ¦ kubectl get deploy ¦ kubectl rollout status deploy/web
      npm run deploy -- --dry-run ¦ npm run test:deploy ¦ npm run predeploy ¦ pnpm --filter a deploy out
      make -C deploy test ¦ node deploy.test.js ¦ bash -n deploy.sh ¦ ./up.sh staging ¦ chmod +x deploy.sh
      DRY_RUN=1 ./deploy.sh ¦ make deploy DRY_RUN=true ¦ npm run build-and-test-deploy ¦ surge list
      sls deploy list ¦ cdk deploy --method=prepare-change-set ¦ sam deploy --no-execute-changeset ¦ gh-pages -n -d dist ¦ terraform apply -refresh-only`),
  )('%s does not', command => {
    expect(deploys(command)).toBe(false)
  })

  test.each(
    lines(`
      vercel ¦ vercel dist ¦ vercel deploy --target=staging ¦ vercel --prod --skip-domain ¦ vercel build --prod
      netlify deploy --dir dist ¦ netlify deploy --alias pr-7 ¦ wrangler deploy --env staging ¦ wrangler deploy -e eu
      wrangler pages deploy dist --branch=topic ¦ firebase hosting:channel:deploy x ¦ firebase deploy --only firestore:rules
      firebase deploy -P shop-dev ¦ fly deploy -c fly.staging.toml ¦ fly -a shop-qa deploy ¦ sls deploy -s dev
      kubectl -n staging apply -f k8s ¦ helm upgrade web . -f values-dev.yaml ¦ kamal deploy -d staging ¦ cap staging deploy
      npm run deploy:staging ¦ npm run deploy -- --preview ¦ make deploy ENV=preprod ¦ APP_ENV=staging ./deploy.sh ¦ ./deploy.sh uat
      gcloud app deploy --no-promote ¦ npm run db:migrate:deploy ¦ pnpm prisma:deploy ¦ npx prisma migrate deploy
      kamal deploy -d eu ¦ azd up -e mine ¦ deployctl deploy ¦ sst deploy ¦ sls deploy -s alice ¦ railway up -e mine ¦ fly deploy -a shop-pr-12 ¦ cdk deploy StagingStack
      firebase deploy --except hosting ¦ kubectl --context kind-shop apply -f k8s ¦ NODE_ENV=staging npm run deploy
      helm upgrade web . --set env=staging ¦ helm upgrade web . --set a=1,global.environment=qa ¦ terraform apply -var=stage=dev
      terraform apply -var-file=staging.tfvars ¦ TF_WORKSPACE=qa terraform apply ¦ cd /app/envs/dev && terraform apply`),
  )('%s is not for the live site', command => {
    expect(deploys(command)).toBe(false)
  })

  test.each([
    ['npm run deploy', false],
    ['npm run deploy -- --prod', true],
    ['npm run release', true],
    ['npm run release -- --dry-run', false],
    ['npm run e2e', false],
  ])('by the text of its script, whether %s deploys is %s', async (command, expected) => {
    const scripts = {
      deploy: 'vite build && vercel',
      release: 'wrangler deploy',
      e2e: 'kubectl apply -f kind',
    }
    const read = async path =>
      path === '/app/package.json' ? JSON.stringify({ scripts }) : undefined
    expect(deployIn(await followScripts(command, { cwd: '/app' }, read), SITE) !== undefined).toBe(
      expected,
    )
  })

  test('an environment that the address names is the one that is checked', () => {
    const staging = { ...SITE, url: 'https://staging.shop.dev' }
    expect(deploys('npm run deploy:staging', staging)).toBe(true)
    expect(deploys('wrangler deploy --env staging', staging)).toBe(true)
    expect(deploys('npm run deploy:qa', staging)).toBe(false)
    expect(deploys('npm run deploy:prod', staging)).toBe(false)
    expect(deploys('wrangler deploy --env production', staging)).toBe(false)
  })

  test('Cloudflare Pages takes its branch from the checkout', () => {
    const onTopic = { ...SITE, checkedOut: 'topic' }
    expect(deploys('wrangler pages deploy dist', onTopic)).toBe(false)
    expect(deploys('wrangler pages deploy dist --branch main', onTopic)).toBe(true)
    expect(deploys('wrangler deploy', onTopic)).toBe(true)
  })
})

test.each([
  ['.\\deploy.ps1', true],
  ['pwsh -NoProfile -File scripts\\deploy.ps1', true],
  ['.\\deploy.ps1 -WhatIf', false],
  ['Write-Host "fly deploy"', false],
])('in PowerShell, whether %s deploys is %s', (command, expected) => {
  expect(deployIn(readLine(command, { dialect: 'powershell' }), SITE) !== undefined).toBe(expected)
})

describe('hasToken', () => {
  test.each([
    ['v1.2.3', '<b>v1.2.3</b>', true],
    ['v1.2.3', 'Was v1.2.30, is v1.2.3.', true],
    ['1.2.3', '{"version":"v1.2.3"}', true],
    ['<i>Café</i>', 'a<i>Café</i>b', true],
    ...['v1.2.30', 'v1.2.3.1', 'v1.2.3-rc1', 'v1.2.3+7', 'dev1.2.3', 'v1x2y3'].map(
      page => ['v1.2.3', page, false] as const,
    ),
    ['1.2.3', '11.2.3 0.1.2.3 dev1.2.3', false],
    ['Our\u00A0shop', 'Our\r\n  shop', true],
    ['caf', 'café', false],
    ['', 'a', false],
  ] as const)('%j in %j is %s', (text, page, expected) => {
    expect(hasToken(page, text)).toBe(expected)
  })

  test('one version is found in another only when they are equal', async () => {
    const version = fc
      .array(fc.constantFrom(1, 2, 11, 12), { minLength: 1, maxLength: 3 })
      .map(parts => parts.join('.'))
    await fc.assert(
      fc.property(version, version, (served, expected) => {
        expect(hasToken(`<p>${served}</p>`, expected)).toBe(served === expected)
      }),
      { seed: 1, numRuns: 500 },
    )
  })
})

test.each([
  ['Müller & Sons', '<h1>M&uuml;ller &amp; Sons</h1>', true],
  ['Müller & Sons', '{"name":"M\\u00fcller \\u0026 Sons"}', true],
  ["Jo's 1.2+3", 'Jo&#x27;s&nbsp;1.2&#43;3', true],
  ['Müller', 'Mu\u0308ller', true],
  ['a &amp; b', 'a &amp; b', true],
  ['v1.2.3', 'v<!-- -->1.2.3', true],
  ['1.2.3', '1.2.3&#43;7', false],
])('%j served as %j is %s', (text, page, expected) => {
  expect(serves(page, text)).toBe(expected)
})

describe('parseConfig', () => {
  test('a key that is no setting is reported unless it is a remark, and spoils no verdict', () => {
    const text = '{"description": "x", "url": "https://a.test", "match": "a", "wait": 5}'
    expect(parseConfig(text)).toMatchObject({
      fault: undefined,
      strays: [expect.stringContaining('"wait"')],
    })
  })

  test('reads a file as people type it', () => {
    const text =
      '{\r\n // live\r\n "URL": " https://a.test ", "match_file": "web\\\\VERSION", "commands": "up",\r\n}'
    expect(parseConfig(text)).toMatchObject({
      url: 'https://a.test',
      matchFile: 'web/VERSION',
      commands: ['up'],
      fault: undefined,
    })
  })

  test.each([
    ['{"url": "https://a.test"}', 'nothing to match'],
    ['{"url": "https://a.test", "match": " "}', 'nothing to match'],
    ['{"url": "https://a.test",\n"matchFlie": "VERSION"}', ':2: "matchFlie" is no setting'],
    ['{"url": "https://a.test", "match": 1.10}', 'double quotes'],
    ['{"url": "file:///etc/passwd", "match": "a"}', 'must start with https://'],
    ['{"match": "a"}', 'needs a "url"'],
    ['{\n"url": “https://a.test”}', 'json:2:'],
    ['[]', 'one object'],
  ])('names the fault in %j', (text, fault) => {
    expect(parseConfig(text).fault).toContain(fault)
  })
})

test('a version file holds one line, or is JSON with a version', () => {
  expect(versionIn('VERSION', '\uFEFFv1.2.3\r\n')).toBe('v1.2.3')
  expect(versionIn('package.json', '{\n"version": "2.0.0"\n}')).toBe('2.0.0')
  for (const content of ['\n', 'a\nb', 'v\u00001\u0000']) {
    expect(() => versionIn('VERSION', content)).toThrow(/^VERSION /)
  }
})

test("only a commit's own, latest runs count", () => {
  const run = {
    headSha: 'abc',
    status: 'completed',
    conclusion: 'failure',
    event: 'push',
    workflowName: 'Deploy',
  }
  const stateOf = (...runs: (typeof run)[]) => runsStateOf(runs, 'abc', false).state
  expect(stateOf({ ...run, headSha: 'old' }, { ...run, event: 'schedule' })).toBe('none')
  expect(stateOf({ ...run, conclusion: 'success' }, run)).toBe('ended')
  expect(stateOf({ ...run, status: 'queued', conclusion: '' })).toBe('running')
  expect(stateOf({ ...run, conclusion: 'success', workflowName: 'Lint' }, run)).toBe('failed')
  expect(
    stateOf({ ...run, workflowName: 'Lint' }, { ...run, workflowName: 'Deploy preview' }),
  ).toBe('ended')
  expect(runsStateOf([run], 'abc', true).state).toBe('ended')
})

describe('verify, on a clock of its own', () => {
  async function verified(page: string, runsAt: (ms: number) => unknown) {
    let now = 0
    const fetchedAt: number[] = []
    const ports = {
      now: async () => now,
      wait: async (ms: number) => void (now += ms),
      fetch: async () => (fetchedAt.push(now), { status: 200, text: page }),
      report() {},
    }
    const expected = [{ text: 'v2', source: 'VERSION', isVersion: true, mayQuote: true }]
    const runs = async () => runsAt(now) as never
    return {
      verdict: await verify(
        ports,
        { expected, runs, before: 'absent', expectsRuns: true },
        180_000,
      ),
      fetchedAt,
    }
  }
  const running = { state: 'running', reason: 'a run did not end yet' }

  test('gives up on a site that never changes', async () => {
    const { verdict, fetchedAt } = await verified('v1', () => undefined)
    expect(verdict).toEqual({
      state: 'failed',
      reason: 'HTTP 200 without "v2" (VERSION), after 3m',
    })
    expect(fetchedAt.at(-1)).toBe(180_000)
    expect(fetchedAt.length).toBeLessThan(20)
  })

  test('waits for a run that appears late, and through a failure of gh', async () => {
    const timeline = (ms: number) =>
      ms < 5000
        ? { state: 'none' }
        : ms < 20_000
          ? running
          : ms < 90_000
            ? undefined
            : { state: 'ended' }
    const { verdict, fetchedAt } = await verified('v2', timeline)
    expect(verdict?.state).toBe('verified')
    expect(fetchedAt[0]).toBeGreaterThanOrEqual(90_000)
  })

  test('goes on when no run appears, and gives up on one that never ends', async () => {
    expect((await verified('v2', () => ({ state: 'none' }))).verdict?.state).toBe('verified')
    expect(await verified('v2', () => running)).toEqual({
      verdict: { state: 'failed', reason: 'a run did not end yet, after 20m' },
      fetchedAt: [],
    })
  })
})
