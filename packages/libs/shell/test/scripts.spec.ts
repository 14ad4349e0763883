import { expect, it } from 'vitest'

import { followScripts, shown } from '../src/index.js'

const FILES = {
  '/r/package.json': JSON.stringify({
    scripts: {
      prerelease: 'x pre',
      release: 'npm run -s ship -- "a b"',
      ship: 'x ship',
      test: 'x test',
      lenient: 'x || true',
      install: 'x install',
      loop: 'npm run loop',
      sh: 'sh bin/a.sh one',
    },
  }),
  '/r/web/package.json': '{ "scripts": { "test": "x web" } }',
  '/r/bom/package.json': '\uFEFF{ "scripts": { "test": "x bom" } }',
  '/r/mise.toml': `
tasks.short = "x short"
[tasks.ship]
alias = ["s"]
depends = ["check:*"]
depends_post = [{ task = "short", args = ["last"] }]
dir = "{{ config_root }}/web"
run = ["x $PWD", { tasks = ["short"] }, '''
x {{arg(name="to")}}
''']
[tasks."check:a"]
run = "x a"
[tasks.loop]
depends = "loop"
`,
  '/r/mise-tasks/lint/_default': '#!/bin/sh\n#MISE depends=["lint:go"]\nx lint "$@"',
  '/r/mise-tasks/lint/go.sh': '#!/bin/sh\nx go $PWD',
  '/r/bad/mise.toml': '[tasks.broken',
  '/r/bad/package.json': '{ "scripts": ',
  '/r/bin/a.sh':
    '#!/bin/sh\r\nset -eu\r\ncd "$(dirname "$0")"\r\n. ./lib.sh\r\ncase $1 in one) go 1;; *) go 2;; esac\r\n',
  '/r/bin/lib.sh': 'NAME=lib\ngo() { x $NAME $1; }\n',
  '/r/bin/z': '#!/usr/bin/env zsh\nA="a b"; x $A',
  '/r/bin/p.py': '#!/usr/bin/env python3\nx',
  '/r/bin/p.ps1': '& x ps',
  '/r/bin/fails': 'exit 1',
  '/r/bin/huge': 'y {1..999}{1..999}',
  '/r/bin/with': 'exec "$@"',
  '/r/Makefile': `
BRANCH ?= main
WHO := $(shell echo me)
LOOP = $(LOOP) a
ifdef CI
MODE = ci
endif
.PHONY: all release
all: build
build: ; @x build $@
release: build | build # ships
\t@x $(BRANCH) \\
\t  $(WHO) $$HOME
\t-x $(MODE) $(LOOP)
\t$(MAKE) -C web
`,
  '/r/web/Makefile': 'web:\n\tx web\n',
  '/r/justfile': `alias s := ship\nname := "a"\n\nbuild:\n  x build\n\nship to="a": build\n  @x {{to}}\n\nlong:\n  #!/bin/sh\n  A=b\n  x $A\n`,
}

const follow = (command, cwd = '/r') =>
  followScripts(command, { cwd, home: '/h' }, async path => FILES[path])
const runsOf = async (...args) =>
  (await follow(...args)).invocations.filter(it => it.program === 'x')

it.each([
  ['npm run release', ['pre', 'ship|a b']],
  ['pnpm release', ['pre', 'ship|a b']],
  ['yarn ship --tag a; bun run ship b', ['ship|--tag|a', 'ship|b']],
  ['npm t; cd src/deep && npm test', ['test', 'test']],
  ['npm --prefix web test; pnpm -C web test; cd web; yarn run test', ['web', 'web', 'web']],
  ['npm ship; pnpm install; bun test; pnpm -F web test; npm test -w web; cd bad; npm test', []],
  ['npm run sh; bash -eo pipefail bin/a.sh two; ./bin/a.sh one', ['lib|1', 'lib|2', 'lib|1']],
  ['source bin/lib.sh; go 3', ['lib|3']],
  ['bin/z; bin/p.py; bin/p.ps1; bash -n bin/a.sh; bin/missing', ['a b', 'ps']],
  ['bin/fails && x after; bin/huge && x on', ['after', 'on']],
  ['make', ['build|build']],
  ['make -j 4 release BRANCH=dev', ['build|build', 'dev|me|/h', '…|…|a', 'web']],
  ['make -n release; make missing', []],
  ['just ship; just long', ['build', '…', 'b']],
  ['just s', ['build', '…']],
  ['cd bom && npm test', ['bom']],
  ['node --run release; node ship', ['ship|a b']],
  ['run-s -l "ship a" "tes*"', ['ship|a', 'test']],
  ['npx concurrently -n a,b npm:ship "pnpm:tes*" "x own"', ['ship', 'test', 'own']],
  ['pwsh -NoProfile -File bin/p.ps1; powershell ./bin/p.ps1', ['ps', 'ps']],
  ['mise run s b', ['a', '/r/web', 'short', '…|b', 'short|last']],
  ['cd web; mise r -j 2 lint -- -v ::: short 1', ['go|/r', 'lint|-v', 'short|1']],
  ['mise short; mise run -n short; mise install; mise loop; mise -C bad run broken', ['short']],
])('follows %s', async (command, expected) => {
  expect((await runsOf(command)).map(({ args }) => shown(args.join('|')))).toEqual(expected)
})

it('says where a command comes from, and whether its failure shows', async () => {
  expect(await runsOf('npm test')).toMatchObject([
    { file: '/r/package.json', wrappers: ['npm'], isStatusHidden: false },
  ])
  expect(await runsOf('npm run lenient')).toMatchObject([{ isStatusHidden: true }])
  const hidden = (await runsOf('make release')).map(({ isStatusHidden }) => isStatusHidden)
  expect(hidden).toEqual([false, false, true, false])
})

it('needs no guess for a script that it can read', async () => {
  const { invocations } = await follow('bin/with git push')
  expect(invocations.filter(it => it.program === 'git')).toMatchObject([{ isGuessed: false }])
})

it("ends in a script that runs itself, and keeps a file's faults apart from the line's", async () => {
  expect(await runsOf('npm run loop; x')).toHaveLength(1)
  expect((await follow('bin/huge')).unknowns).toMatchObject([
    { kind: 'steps', file: '/r/bin/huge' },
  ])
})
