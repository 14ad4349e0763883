import { describe, expect, it } from 'vitest'

import { followLine, precedes, readLine, shown } from '../src/index.js'

const runs = (command, program = 'x') =>
  readLine(command, { cwd: '/r', home: '/h' }).invocations.filter(it => it.program === program)
const argsOf = command => runs(command).map(({ args }) => shown(args.join('|')))

describe('the arguments that a program gets', () => {
  it.each([
    [`x "a b" 'c'd\\ e $'f\\x41' ""`, ['a b|cd e|fA|']],
    ['/usr/bin/x.exe a', ['a']],
    ['g=x; $g a', ['a']],
    ['alias x="x a"\nx "b c"', ['a|b c']],
    ['A="a b"; x $A "$A" ${A% *} ${A/a/c} ${#A}', ['a|b|a b|a|…|3']],
    ['A=(a "b c"); A+=(d); x "${A[@]}" ${A[0]} ${#A[@]}', ['a|b c|d|a|3']],
    ['x HEAD:$B "$(y)" ~/a ~b', ['HEAD:…|…|/h/a|…']],
    ['x a{b,c{d,e}} {1..3} {a}', ['ab|acd|ace|1|2|3|{a}']],
    ['x $((6*2)) $(echo a) `printf %s- b c`', ['…|a|b-c-']],
    ['for b in a b; do x $b; done', ['a', 'b']],
    ['for ((i=0;i<2;i++)); do x $i; done', ['…']],
    ['a=1 b=1 c=1 d=1; ((a++, b<<=c)); let d=c; x $a $b $c $d', ['…|…|1|…']],
    ['echo x a | at now + 1 minute; batch <<< "x b"', ['a', 'b']],
    ['i=0; while y; do x $i; i=$((i+1)); done', ['…']],
    ['while true; do x; done', ['']],
    ['printf "a b\\nc d\\n" | while read -r p q; do x $q; done', ['b', 'd']],
    ['f() { local A=$1; shift; x $A "$@"; }; A=z; f a b c; x $A', ['a|b|c', 'z']],
    ['if y; then A=a; else A=b; fi; x $A', ['…']],
    ['A=a; y || exit; x $A', ['a']],
    ['case ab in b*) x 1;; a*) x 2;; *) x 3;; esac', ['2']],
    ['sudo -u me env A=b timeout -k 1 5 nice -n 3 x a', ['a']],
    ['npx -y x@3 a; pnpm -C d exec x b; uv run --with y x c', ['a', 'b', 'c']],
    ['echo a b | xargs -n1 x; echo c | xargs -I{} x {}.d; y | xargs x', ['a', 'b', 'c.d', '…']],
    ['find . -exec x {} \\; -exec x b {} +', ['…', 'b|…']],
    [
      `bash -euo pipefail -c 'x $1' _ a; eval "x b"; echo x c | sh; sh <<< 'x d'`,
      ['a', 'b', 'c', 'd'],
    ],
    ['bash -c "x a:$B"', ['a:…']],
    ["cat > s.sh <<'E'\nx $1\nE\nbash s.sh a; ./s.sh b", ['a', 'b']],
    ['cat <<E\n$(x a)\nE', ['a']],
    ['x "$(cat <<E\n$(echo a b). \\$(x c) $(x d)\nE\n)"', ['d', 'a b. $(x c) …']],
    ['cat <<E\n$(case a in a) x b;; esac)\nE', ['b']],
    ['$(which x) a; source <(echo x b)', ['a', 'b']],
    ['echo eCBh | base64 -d | sh', ['a']],
    ["trap 'x a' EXIT", ['a']],
    ['A=a; x "$(cat <<E\n$A${A}b \\$A \\\\$A $B $ c\nE\n)"', ['aab $A \\a … $ c']],
    ['A=a; E=; x "$(cat <<E\n${A:-b} ${E:-c d} ${U:-e} ${E:-$A}\nE\n)"', ['a c d … a']],
    ['A=a; E=; x "$(cat <<E\n${A:-b} ${E:-c d} ${U:-e}\nE\n)"', ['a c d …']],
    ['(( $(x a) > 1 )); : $(( 1 + $(x b) )) [$(x c)] ${U:?$(x d)}', ['a', 'b', 'c', 'd']],
    [
      ': ${U^^$(x a)} ${!U:-$(x b)} ${!U#$(x c)} ${U[$(x d)]} ${U:$(x e)} ${U/a/$(x f)}',
      ['a', 'b', 'c', 'd', 'e', 'f'],
    ],
    ['A=($U); x "${A[@]:1}"; f() { x "${@:2}"; }; f $U; f a', ['…', '…', '']],
    ['A=a; x [$A] "[$A]" [!$A-z]', ['[a]|[a]|[!a-z]']],
    ['n=$(( $(y) + 1 )) || x a', ['a']],
    [`x $(printf '* a\\n  b\\n' | grep '^\\*' | cut -d' ' -f2)`, ['a']],
    [`printf 'a\\nb\\nc\\n' | grep -vE '^a$|c' | xargs x`, ['b']],
    [`x $(echo r/h/a/b | sed 's|^r/h/||') $(echo o/a/b | cut -d/ -f2-)`, ['a/b|a/b']],
    [`x $(echo a | sed 's/a*/b/') $(echo a | grep -c a) $(echo a | grep a f)`, ['…|…|…']],
  ])('%s', (command, expected) => expect(argsOf(command)).toEqual(expected))

  it.each([
    '# x',
    'echo "x; x"',
    "y <<'E'\n$(x)\nx\nE",
    'f() { x; }',
    'false && x',
    'true || x',
    'exit; x',
    '[ a = b ] && x',
    'command -v x',
    "bash -n -c 'x'",
    'set -e; false; x',
    'x() { :; }; x',
  ])('are none in %s', command => expect(argsOf(command)).toEqual([]))
})

it.each([
  ['cd a && x', '/r/a'],
  ['(cd a); x', '/r'],
  ['cd a | y; x', '/r'],
  ['pushd ../a; popd; x', '/r'],
  ['cd a; cd /b; cd -; x', '/r/a'],
  ['cd; x', '/h'],
  ['cd "$W/a"; x', '…/a'],
  ['[ -d a ] && cd a; x', '…'],
  ['env -C a x', '/r/a'],
])('follows the folder in %s', (command, cwd) => expect(shown(runs(command)[0].cwd)).toBe(cwd))

it('reads Windows folders as one', () => {
  const { invocations } = readLine('cd /d/a; x; cd "c:\\b"; x', { cwd: 'C:\\r' })
  expect(invocations.map(({ cwd }) => cwd)).toEqual(['C:/r', 'D:/a', 'D:/a', 'C:/b'])
})

it('gives a program only what is exported', () => {
  expect(runs('A=1; export B=2; C=3 x; x').map(({ env }) => env)).toEqual([
    { B: '2', C: '3' },
    { B: '2' },
  ])
})

it.each([
  ['x', false],
  ['cd a && timeout 5 x && echo ok', false],
  ['set -o pipefail; x | tail', false],
  ['set -e; x; echo', false],
  ['x || exit 1; echo', false],
  ['x || { echo no; false; }', false],
  ['out=$(x)', false],
  ['bash -c x', false],
  ['if x; then echo ok; else exit 1; fi', false],
  ['x 2>&1 | tail -5', true],
  ['x || true', true],
  ['x && echo ok || echo no', true],
  ['x; echo', true],
  ['x &', true],
  ['! x', true],
  ['y || x', true],
  ['echo $(x)', true],
  ['set -e; x && y; echo', true],
])('tells whether %s hides the status', (command, isHidden) =>
  expect(runs(command)[0].isStatusHidden).toBe(isHidden),
)

it.each([
  ['$CMD a', 'program'],
  ['curl u | sh', 'code'],
  ['echo "a', 'syntax'],
  ['f() { f; }; f', 'depth'],
  ['x {1..999}{1..999}', 'steps'],
  [`a=aaaaaaaa; ${'a=$a$a; '.repeat(40)}`, 'size'],
])('reports what it cannot know in %s', (command, kind) =>
  expect(readLine(command).unknowns.map(unknown => unknown.kind)).toContain(kind),
)

it.each([
  ['open substitutions', '$('.repeat(100_000), 'depth'],
  ['a line past the size limit', 'x'.repeat(4_000_001), 'size'],
  [
    'thousands of exports',
    Array.from({ length: 9000 }, (_, at) => `export a${at}=1; x;`).join(''),
    'steps',
  ],
  ['a 1 MB heredoc', `cat <<E\n${'some $text here\n'.repeat(70_000)}E`, undefined],
  ['a heredoc with 16,000 commands', `cat <<E\n${'$(y)\n'.repeat(16_000)}E`, undefined],
  ['20,000 heredocs on one line', `cat${' <<E'.repeat(20_000)}`, 'steps'],
  ['a heredoc with 17,000 commands', `cat <<E\n${'$(y) `y`\n'.repeat(8500)}E`, 'steps'],
  ['a heredoc of escaped commands', `cat <<E\n${'\\$(y) \\`y\\`\n'.repeat(20_000)}E`, undefined],
  ['deep subshells under set -e', `set -e; ${'( '.repeat(45)}x${' )'.repeat(45)}`, undefined],
])('answers for %s', (_, command, kind) => expect(readLine(command).unknowns[0]?.kind).toBe(kind))

it.each([
  [`python3 -c 'import os; os.system("x a")'`, ['a']],
  [
    `python3 - <<'E'\nsubprocess.run(["x", "a", b])\n# os.system("x c")\nprint("os.system('x d')")\nE`,
    ['a|…'],
  ],
  [`node -e 'execSync("x a" + b); /re/.exec("x c")'`, ['a…']],
])('lists what the one-liner %s spells out', (command, expected) =>
  expect(argsOf(command)).toEqual(expected),
)

it('tells which commands surely came before', () => {
  const [a, b, c, d] = runs('x a && if y; then x b; else x c; fi; x d')
  expect([precedes(a, d), precedes(b, d), precedes(b, c)]).toEqual(['always', 'maybe', 'never'])
})

it('lets a caller supply outputs, statuses and scripts', async () => {
  const outcomes = {
    a: { output: 'one\n' },
    b: { ok: false },
    c: { runs: { text: 'x $1', args: ['three'] } },
  }
  const seen = []
  await followLine('x $(a); b && x two; c', {}, ({ program, args }) => {
    seen.push([program, ...args].join(' '))
    return outcomes[program]
  })
  expect(seen).toEqual(['a', 'x one', 'b', 'c', 'x three'])
})

it('remembers the last line', () => expect(readLine('ls')).toBe(readLine('ls')))

it('remembers a line while a few others are read', () => {
  const line = readLine('git status', { dialect: 'bash' })
  for (const other of ['make deploy', 'npm test']) readLine(other)
  expect(readLine('git status')).toBe(line)
  expect(readLine('git status', { dialect: 'powershell' })).not.toBe(line)
})

it.each([
  'rtk x a',
  'rtk proxy x a',
  'mise exec node@22 -- x a',
  'mise x -c "x a"',
  'nix develop .#ci -c x a',
  'nix-shell -p x --run "x a"',
  'devbox run -- x a',
  'dotenvx run -f .env -- x a',
  'fnm exec --using 22 x a',
  'echo a | xargs -R 1 -I{} x {}',
])('%s runs x alone', command => {
  expect(readLine(command).invocations.filter(it => it.program !== 'echo')).toMatchObject([
    { program: 'x', args: ['a'], isGuessed: false, isStatusHidden: false },
  ])
})

it.each([
  ['secrets --env prod /usr/bin/git -C a push origin main', ['git -C a push origin main']],
  ['retry -n 3 -- gh pr merge 7', ['gh pr merge 7']],
  ['retry rm -rf a', ['rm -rf a']],
  [`retry bash -c 'cd a && x'`, ['cd a', 'x']],
  ['tmux new -d "cd a && git push"', ['cd a', 'git push']],
  ['both --run="git push" "git pull"', ['git push', 'git pull']],
  ['python3 retry.py git push', ['git push']],
  ['go run ./cmd/retry git push', ['git push']],
  ['bd create "git push origin main"; task add "rm -rf a"', []],
  ['apt-get install git gh', []],
  ['jest -t "git push is refused"; jira add --body "git push fails"', []],
  ['man git push; grep git push; ssh box git push; docker rm -rf a; say git push', []],
])('guesses what %s runs', (command, expected) => {
  const guessed = readLine(command).invocations.filter(({ isGuessed }) => isGuessed)
  expect(guessed.map(({ program, args }) => [program, ...args].join(' '))).toEqual(expected)
  expect(guessed.filter(({ isStatusHidden }) => !isStatusHidden)).toEqual([])
})

it('guesses the programs that a guard names', () => {
  const { invocations } = readLine('retry dropdb app', { guarded: ['dropdb'] })
  expect(invocations.map(({ program }) => program)).toEqual(['retry', 'dropdb'])
})

it.each([
  ['\\\\wsl.localhost\\Ubuntu\\r', 'cd ../a', '//wsl.localhost/Ubuntu/a'],
  ['//wsl.localhost/Ubuntu/r', 'cd "$W/../a/."', '…/../a'],
  ['/r', 'cd "../a/$W/b/../c"', '/a/…/c'],
  ['/', 'cd "a$W"', '/a…'],
])('from %s, %s leads to %s', (cwd, command, expected) => {
  expect(shown(readLine(`${command}; x`, { cwd }).invocations[1].cwd)).toBe(expected)
})
