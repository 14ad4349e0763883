import { readLine } from '@modyard/shell'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'

import { isFormatter, jobOf, startsWith, tasksOf, toolOf } from '../src/index.js'

const run = (line: string) => readLine(line).invocations[0]!
const job = (line: string) => jobOf(run(line))
const lines = (text: string) => text.trim().split(/\s*(?:\n|;)\s*/)

const KINDS = {
  test: `
    npm test; npm t; npm run test:unit; npm -w api test; npm --prefix web run e2e; pnpm -C app test
    pnpm --filter web test; pnpm -r test; pnpm -w test; yarn workspace api test; yarn jest; bun test
    pnpm vitest run; pnpm exec vitest run a.spec.ts; npx -y vitest@2 run; npx playwright test
    ./node_modules/.bin/jest; node --test; node --import tsx --test test/; node test.js; deno test
    pytest -x test; python3 -m pytest -q; python -m unittest; uv run --with x pytest -v; tox
    poetry run python -m pytest; coverage run -m pytest; python manage.py test; python tests/test_a.py
    make test; make -j 4 check; make -C sub test; make V=1 test; make clean test; just test
    go test ./...; cargo +nightly test; cargo nextest run; ./gradlew :app:testDebugUnitTest
    mvn -q verify; ./mvnw package; dotnet test; bundle exec rspec; bin/rails test; mix test; ctest
    vendor/bin/phpunit; ./run_tests.sh; bash scripts/test.sh; turbo run test; nx affected -t test
    C:/tools/Cargo.exe test; npm.cmd test; ./gradlew.bat test; npm run ci; npx cross-env CI=1 jest; swift test
    ruby -Itest test/a_test.rb; Rscript -e 'devtools::test()'; docker run --rm -v .:/w node:20 npm test
    docker compose -f ci.yml run --rm -e A=1 web pytest; vp run test; vp test; python test_migrate.py`,
  build: `
    make; make -j8; npm run build; cargo build --release; go build ./...; cmake --build out
    docker build -t app .; docker compose -f ci.yml build; ./gradlew assembleDebug; vite build
    cargo test --no-run; mvn package -DskipTests; ./gradlew build -x test; npm run build:test
    go test -c ./pkg`,
  types: `tsc --noEmit; npx tsc -p .; npm run typecheck; npm run type-check; mypy .; cargo check`,
  lint: `eslint .; npm run lint; ruff check; cargo clippy; go vet ./...; prettier --check .; npm run format:check
 npx markdownlint docs; bash -n deploy.sh; node --check test.js; python -m py_compile a.py; actionlint`,
}

describe('jobOf', () => {
  for (const [kind, commands] of Object.entries(KINDS)) {
    test.each(lines(commands))(`%s is a ${kind} job and no more`, line => {
      expect(job(line)).toMatchObject({ kind, doesMore: false })
    })
  }

  test.each(
    lines(`
      curl --version; grep -r test src; echo npm test; cat test.js; test -f a; /usr/bin/test -f a
      git checkout test; ls tests; mkdir build; npm ci; npm install jest; npm view vitest; pnpm add vitest
      npm run dev; npm run; pytest --version; pytest --collect-only; jest --listTests; tsc -v; tsc --init
      make -n test; make test --dry-run; make clean; make deploy; cargo test --help; go test -list .
      node app.js --test; node -e test; python -c test; vitest list; docker ps
      npx playwright install; npm run test:setup; which pytest; pip install pytest; ./latest.sh; ctest -N
      tox -l; docker run --rm test; docker run -d app npm test; docker exec app cat test.js
      bash scripts/test-db.sh start; ./test-env.sh down; sh scripts/migrate_tests.sh; npm run test:db:up`),
  )('%s is no job', line => {
    expect(job(line)).toBeUndefined()
  })

  test.each(
    lines(`
      jest --watch; vitest watch; npm run test:watch; tsc -w; jest -u; eslint --fix .; npm run lint:fix
      make test deploy; make build install; playwright test --ui; docker build --push .; npm test -- -u
      docker compose exec -T app npm test`),
  )('%s does more than check', line => {
    expect(job(line)?.doesMore).toBe(true)
  })

  test('any words give an answer, and --help always gives none', async () => {
    const word = fc.constantFrom(
      ...Object.values(KINDS)
        .join(' ')
        .split(/[\s;]+/),
    )
    await fc.assert(
      fc.property(fc.array(word, { minLength: 1 }), ([program = '', ...args]) => {
        jobOf({ program, path: program, args })
        expect(jobOf({ program, path: program, args: [...args, '--help'] })).toBeUndefined()
      }),
      { seed: 1 },
    )
  })
})

test('toolOf names the module that Python starts', () => {
  expect(toolOf(run('python -m pytest -q'))).toEqual({ program: 'pytest', args: ['-q'] })
})

test('tasksOf tells tasks from options and their values', () => {
  expect(tasksOf(run('make -C test -j 2 A=b lint deploy'))).toEqual(['lint', 'deploy'])
  expect(tasksOf(run('npm run deploy -- test'))).toEqual(['deploy'])
  expect(tasksOf(run('git status'))).toBeUndefined()
})

test.each([
  ['rtk npm test', 'test'],
  ['mise exec -- golangci-lint run', 'lint'],
])('%s is seen through its wrapper', (line, kind) => {
  expect(job(line)?.kind).toBe(kind)
})

test('startsWith compares whole words, however a script is started', () => {
  expect(startsWith(run('timeout 9 bash scripts/up.sh "prod" -v'), './scripts/up.sh prod')).toBe(
    true,
  )
  expect(startsWith(run('./up.sh production'), './up.sh prod')).toBe(false)
  expect(startsWith(run('echo ./up.sh'), './up.sh')).toBe(false)
  expect(startsWith(run('make docs'), 'make\u00A0docs')).toBe(true)
  expect(startsWith(run('ls'), '')).toBe(false)
})

test.each([
  ['npx jest', undefined],
  ['npm run test:unit', 'plain'],
  ['./run_tests.sh', 'plain'],
  ['mvn verify', 'plain'],
  ['pnpm check', 'vague'],
  ['make ci', 'vague'],
  ['./test-db.sh', 'vague'],
])('the name of %s is %s', (line, name) => {
  expect(job(line)).toHaveProperty('kind', 'test')
  expect(job(line)?.name).toBe(name)
})

test('isFormatter tells a formatter from what changes meaning', () => {
  const formats = (line: string) => isFormatter(run(line))
  const formatters = 'npx prettier -w .; cargo fmt; python -m black .; mise run fmt; pnpm lint:fix'
  expect(lines(formatters).filter(line => !formats(line))).toEqual([])
  expect(lines('npm run format:check; go generate; sed -i s/a/b/ fmt').filter(formats)).toEqual([])
})
