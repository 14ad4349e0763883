import { rmSync, symlinkSync } from 'node:fs'

import {
  agent,
  bash as run,
  createProject,
  needsPrograms,
  openTerminal,
  type Session,
  startSession,
  tool,
} from '@modyard/testing'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'

import { startSite } from './site.js'

const CONFIG = '.claude/deploy-verify.json'
const FILES = { VERSION: 'v1.2.3\n', Makefile: 'deploy:\n\t@echo Uploaded\n' }
/** The site changes once the command has begun, so that a request before it sees the old one. */
const bash = (command: string) => run(`touch ~/deployed; ${command}`)
/** Plays gh from files in the home folder. */
const GH =
  'case "$1" in run) cat ~/runs.json;; pr) [ "$2" = merge ] || cat ~/pr.json;; api) cat ~/api.txt;; esac'

let site: Awaited<ReturnType<typeof startSite>>
beforeAll(async () => void (site = await startSite()))
afterAll(() => site.close())
beforeEach(context => {
  needsPrograms(context, 'make')
  Object.assign(site, {
    status: 200,
    old: 'v1.2.2',
    oldStatus: 200,
    page: '<p>v1.2.3</p>',
    earlier: 0,
    requests: [],
    gate: Promise.resolve(),
  })
})

function follow(project) {
  rmSync(project.path('~/deployed'), { force: true })
  site.isDeployed = () => project.exists('~/deployed')
}

const settings = (more = {}) =>
  JSON.stringify({ url: site.url, matchFile: 'VERSION', waitSeconds: 0, ...more })
const verdictsIn = (text = '') => text.match(/^(?:NOT )?VERIFIED .*/gm) ?? []

describe('in one conversation', () => {
  let session: Session
  const configure = (more = {}) => session.project.write(CONFIG, settings(more))
  const setRuns = (...runs: object[]) => {
    const headSha = session.project.git('rev-parse', 'HEAD').trim()
    const run = { headSha, event: 'push', workflowName: 'Deploy', status: 'completed' }
    session.project.write('~/runs.json', JSON.stringify(runs.map(each => ({ ...run, ...each }))))
  }

  /** The verdict that ends the check, however soon this machine gets to it. */
  async function outcomeOf(act: () => Promise<unknown>) {
    const seen = session.toasts.length
    await act()
    return session.until(() => session.toasts[seen]?.replace(/^[\w-]+: /, ''))
  }
  function deploy(command = 'make deploy') {
    follow(session.project)
    return outcomeOf(() => session.call(bash(command)))
  }

  beforeAll(async () => {
    const programs = { gh: GH, wrangler: 'exit "${FAIL:-0}"' }
    session = await startSession({
      plugins: ['.'],
      files: FILES,
      git: true,
      programs,
      subscription: 'team',
      settings: { permissions: { deny: ['Read(./conf/**)', 'Bash(wrangler rollback)'] } },
    })
    session.project.git('init', '--quiet', '--bare', '../origin.git')
    session.project.git('remote', 'add', 'origin', '../origin.git')
  })
  afterAll(() => session.close())
  beforeEach(() => {
    follow(session.project)
    configure()
    setRuns()
    session.project.write(FILES)
  })

  test('verifies the version with a request that no cache can answer', async () => {
    expect(await deploy()).toBe(`VERIFIED ${site.url} - HTTP 200 with "v1.2.3" (VERSION)`)
    await deploy('wrangler deploy')
    const [first, second] = site.requests
    expect(first?.headers['cache-control']).toBe('no-cache')
    expect(first?.url).not.toBe(second?.url)
    expect(await session.command('/deploy-verify')).toMatch(/^VERIFIED /)
  })

  test.each([
    ['a longer version', { page: 'v1.2.30' }, {}, 'part of a longer token'],
    ['another app', { page: 'Welcome to nginx' }, {}, 'HTTP 200 without "v1.2.3"'],
    ['an error page with the version', { status: 503 }, {}, 'HTTP 503'],
    ['a misspelt matchFile', {}, { matchFile: 'VERISON' }, 'there is no file VERISON'],
    ['a misspelt key', {}, { matchFile: null, matchFil: 'VERSION' }, 'is no setting'],
    ['nothing to match', {}, { matchFile: null }, 'Add "matchFile" or "match"'],
    ['a literal that is missing', {}, { match: 'Shop' }, 'without "Shop"'],
    ['a file outside the project', {}, { matchFile: '../runs.json' }, 'inside the project'],
  ])('%s is not verified', async (_, served, more, reason) => {
    Object.assign(site, served)
    configure(more)
    const verdict = await deploy()
    expect(verdict).toContain(`NOT VERIFIED ${site.url} `)
    expect(verdict).toContain(reason)
  })

  test('a version that the site already had proves nothing, also in a check by hand', async () => {
    const check = () => outcomeOf(() => session.command('/deploy-verify check'))
    site.old = site.page
    expect(await deploy()).toMatch(/^NOT VERIFIED .* the version did not change/)
    expect(await check()).toContain('the version did not change')
    await deploy('FAIL=1 wrangler deploy')
    expect(await check()).toContain('the version did not change')
    session.project.write('VERSION', (site.page = 'v1.2.4'))
    expect(await check()).toMatch(/^VERIFIED .* No deploy of it was seen/)
  })

  test('a site that gave no page may have had the version already', async () => {
    for (site.oldStatus of [503, 403, 408, 202, 0])
      expect(await deploy()).toMatch(/^NOT VERIFIED .* the site gave no page in time/)
    site.oldStatus = 404
    expect(await deploy()).toMatch(/^VERIFIED/)
  })

  test('a literal proves a deploy only if it is new', async () => {
    configure({ matchFile: null, match: 'Müller & Sons', description: 'The shop' })
    site.page = '<h1>Müller &amp; Sons</h1>'
    expect(await deploy()).toMatch(/^VERIFIED .* did not have before the deploy/)
    site.old = site.page
    expect(await deploy()).toMatch(/^UP .* proves only that the site is up/)
  })

  test('never quotes a file that a Read rule denies', async () => {
    session.project.write('conf/VERSION', 'hush-7')
    configure({ matchFile: 'conf/VERSION' })
    expect(await deploy()).toContain('without the text of conf/VERSION')
    site.page = 'hush-7'
    expect(await deploy()).toMatch(/^VERIFIED/)
    expect((await session.prompt('Well?')).requests[0].text).not.toContain('hush-7')
  })

  test('off means off', async () => {
    await session.command('/deploy-verify off')
    expect((await session.call(bash('make deploy'))).news).not.toContain('VERIFIED')
    await session.command('/deploy-verify on')
    expect([site.earlier, site.requests]).toEqual([0, []])
  })

  test('a deploy that is refused gets no verdict', async () => {
    expect((await session.call(run('wrangler rollback'))).news).not.toContain('VERIFIED')
    expect([site.earlier, site.requests]).toEqual([0, []])
  })

  test('follows no link out of the project', async () => {
    symlinkSync(session.project.path('~/runs.json'), session.project.path('LINK'))
    configure({ matchFile: 'LINK' })
    expect(await deploy()).toContain('inside the project')
  })

  test('a site that is down is not verified', async () => {
    const gone = await startSite()
    gone.close()
    configure({ url: gone.url })
    const verdict = await deploy()
    expect(verdict).toMatch(/^NOT VERIFIED .* the request failed/)
    expect(verdict).not.toContain('_=')
  })

  test('makes no request for a dry run, a mention, another branch or another repository', async () => {
    session.project.write('~/pr.json', '{"state":"MERGED","baseRefName":"topic"}')
    session.project.git('clone', '--quiet', '.', '../other')
    const commands = [
      'make deploy -n',
      'wrangler deploy --env staging',
      'echo make deploy > /dev/null',
      'git push --dry-run origin main',
      'git push origin main:topic',
      'gh pr merge 7',
      'gh pr merge 7 -R someone/else',
      'git -C ../other push ../origin.git main',
      '(cd ../other && make deploy)',
    ]
    const { results } = await session.prompt(
      'Try',
      commands.map(command => bash(command)),
    )
    expect(results.flatMap(result => verdictsIn(result.news))).toEqual([])
    expect([site.earlier, site.requests]).toEqual([0, []])
  })

  test("a deploy from a linked worktree is held to that worktree's version", async () => {
    session.project.git('worktree', 'add', '--quiet', '--detach', '../linked')
    session.project.write('../linked/VERSION', 'v3\n')
    expect(await deploy('(cd ../linked && make deploy)')).toContain('without "v3"')
  })

  test('takes extra commands from the settings', async () => {
    configure({ commands: ['wrangler upload'] })
    expect(await deploy('wrangler upload site')).toMatch(/^VERIFIED/)
  })

  test("after a good deploy and a bad one, the model's newest verdict is the bad one, also after compaction", async () => {
    await deploy()
    expect(await deploy('FAIL=1 wrangler deploy')).toMatch(
      /^NOT VERIFIED .* the deploy command failed/,
    )
    const { text } = (await session.prompt('Is it live?')).requests[0]!
    expect(verdictsIn(text).at(-1)).toContain('the deploy command failed')
    expect(text).toContain('replaces all earlier ones')
    session.assertCacheSafe()

    await session.compact('All went well.')
    expect(verdictsIn((await session.prompt('Sure?')).requests[0]?.text).at(-1)).toContain(
      'command failed',
    )
  })

  test('lets the call go while the site is silent, and sends the outcome with the next request', async () => {
    const gate = Promise.withResolvers<void>()
    site.gate = gate.promise
    const verdict = await outcomeOf(async () => {
      expect((await session.call(bash('make deploy'))).news).toMatch(
        /NOT VERIFIED .* still checking/,
      )
      gate.resolve()
    })
    expect(verdictsIn((await session.prompt('Well?')).requests[0]?.news)).toEqual([verdict])
    expect(verdict).toMatch(/^VERIFIED/)
  })

  test('a slow check of an earlier deploy cannot overrule a later one', async () => {
    const gate = Promise.withResolvers<void>()
    site.gate = gate.promise
    await session.call(bash('make deploy'))
    await session.until(() => site.requests.length)
    const verdict = await deploy('FAIL=1 wrangler deploy')
    gate.resolve()
    await session.prompt('Well?')
    expect(await session.command('/deploy-verify')).toBe(verdict)
  })

  test('keeps checking until the site changes', async () => {
    configure({ waitSeconds: 60 })
    site.page = 'v1.2.2'
    const verdict = await outcomeOf(async () => {
      await session.call(bash('make deploy'))
      await session.until(() => site.requests.length)
      site.page = 'v1.2.3'
    })
    expect(verdict).toMatch(/^VERIFIED/)
  })

  test("waits for the pushed commit's runs, and expects its version rather than the working tree's", async () => {
    session.project.write('VERSION', 'v9\n')
    setRuns({ status: 'in_progress' }, { headSha: 'older', conclusion: 'failure' })
    const verdict = await outcomeOf(async () => {
      await session.call(bash('git push origin main'))
      await session.until(async () =>
        (await session.command('/deploy-verify')).includes('1 GitHub Actions run'),
      )
      expect(site.requests).toEqual([])
      setRuns({ conclusion: 'success' })
    })
    expect(verdict).toMatch(/^VERIFIED .*"v1.2.3" \(VERSION at \w{7}\)/)
  })

  test('a failed run is not verified', async () => {
    setRuns({ conclusion: 'failure' })
    expect(await deploy('git push origin HEAD')).toMatch(/^NOT VERIFIED .* "Deploy" .* failure/)
  })

  test('a failed lint run is only mentioned, and is nothing to a deploy by hand', async () => {
    setRuns({ conclusion: 'failure', workflowName: 'Lint' })
    expect(await deploy('git push origin HEAD')).toMatch(/^VERIFIED .* "Lint" .* failure/)
    expect(await deploy()).toMatch(/^VERIFIED .*\(VERSION\)$/)
  })

  test('a refused push behind a pipe is not verified, though the version is the same', async () => {
    session.project.git('commit', '--quiet', '--amend', '--message', 'Rewritten')
    expect(await deploy('git push origin main 2>&1 | tail -3')).toMatch(/^NOT .* did not bring/)
    expect(site.requests).toEqual([])
    expect(await deploy('git push -f origin main 2>&1 | tail -3')).toMatch(/^VERIFIED/)
  })

  test('a local merge is checked once it is pushed, or at once where there is no remote', async () => {
    const { project } = session
    const merge = (name: string) => {
      project.git(
        'branch',
        name,
        project.git('commit-tree', '-p', 'HEAD', '-m', name, 'HEAD^{tree}').trim(),
      )
      return `git merge ${name}`
    }
    expect(await deploy(merge('one'))).toMatch(/^NOT VERIFIED .* not pushed yet/)
    expect(site.requests).toEqual([])
    expect(await deploy(`${merge('two')} && git push origin main`)).toMatch(/^VERIFIED/)
    project.git('remote', 'remove', 'origin')
    expect(await deploy(merge('three'))).toMatch(/^VERIFIED/)
    project.git('remote', 'add', 'origin', '../origin.git')
  })

  test('after a merge on GitHub, expects the version of the merge commit', async () => {
    const merged = { state: 'MERGED', baseRefName: 'main', mergeCommit: { oid: 'a'.repeat(40) } }
    session.project.write({ '~/pr.json': JSON.stringify(merged), '~/api.txt': 'v2.0.0\n' })
    expect(await deploy('gh pr merge 7 --squash')).toContain(
      'without "v2.0.0" (VERSION at aaaaaaa)',
    )
    expect(await outcomeOf(() => session.command('/deploy-verify check'))).toMatch(/^NOT VERIFIED/)
    site.page = 'v2.0.0'
    expect(await outcomeOf(() => session.command('/deploy-verify check'))).toMatch(/^VERIFIED/)
    expect(verdictsIn((await session.prompt('Well?')).requests[0]?.news).at(-1)).toMatch(
      /^VERIFIED/,
    )
  })

  test("the main conversation hears of a subagent's deploy", async () => {
    site.page = 'v0'
    const seen = session.toasts.length
    await session.prompt('Ship', [agent('Deploy it', [bash('make deploy'), 'It is live.'])])
    await session.until(() => session.toasts[seen])
    expect(verdictsIn((await session.prompt('Well?')).requests[0]?.text).at(-1)).toContain(
      'without "v1.2.3"',
    )
  })

  test.each([
    ['Bash', { run_in_background: true }],
    ['Monitor', { description: 'Deploy', timeout_ms: 60_000 }],
  ])('checks a background deploy through %s once it has ended', async (name, more) => {
    const command = `until [ -e ~/${name} ]; do sleep 0.05; done; touch ~/deployed; make deploy`
    const verdict = await outcomeOf(async () => {
      await session.call(tool(name, { command, ...more }))
      expect(site.requests).toEqual([])
      session.project.write(`~/${name}`, '')
    })
    expect(verdict).toMatch(/^VERIFIED/)
  })
})

test('is silent until it is set up, works from a subfolder, and keeps its verdict through a resume but not /clear', async () => {
  const project = createProject({ files: { ...FILES, 'web/a': '' }, git: true })
  const first = await startSession({ project, plugins: ['.'], cwd: 'web' })
  expect((await first.call(bash('make -C .. deploy'))).news).not.toContain('VERIFIED')
  follow(project)
  expect(await first.command('/deploy-verify init example.com')).toContain('Usage')
  expect(await first.command(`/deploy-verify init ${site.url}`)).toContain('Wrote')
  expect(await first.command('/deploy-verify init https://other.test')).toContain('left as it is')
  expect(JSON.parse(project.read(CONFIG))).toEqual({ url: site.url, matchFile: 'VERSION' })
  await first.call(bash('make -C .. deploy'))
  await first.until(() => first.toasts.length)
  await first.prompt('Thanks')
  await first.close()

  const session = await startSession({ project, plugins: ['.'], cwd: 'web', resume: first.id })
  expect(await session.command('/deploy-verify')).toMatch(/^VERIFIED/)
  await session.clear()
  expect(await session.command('/deploy-verify')).toMatch(/^No verdict yet/)
})

test('toasts the outcome in the terminal, and repeats it to the model after a rewind', async () => {
  Object.assign(site, { page: 'v1.2.2', isDeployed: () => true })
  const terminal = await openTerminal({ plugins: ['.'], files: { ...FILES, [CONFIG]: settings() } })
  await terminal.prompt('Ship it', [
    run('make deploy'),
    'The upload worked, but the site is not on v1.2.3.',
  ])
  // The toast slides in, so its first frames hold only the start of the line.
  await terminal.waitFor(`NOT VERIFIED ${site.url}`)
  await terminal.picture('picture.png')

  await terminal.rewind()
  await terminal.waitFor(/─\n❯\sShip it/)
  await terminal.press('ctrl+u')
  await terminal.waitForAbsence('Ship it')
  await terminal.prompt('Is it live?')
  const { text } = terminal.requestsOf('main').at(-1)!
  expect(text).not.toContain('Ship it')
  expect(verdictsIn(text).at(-1)).toContain('without "v1.2.3"')
})
