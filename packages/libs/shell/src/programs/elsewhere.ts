import { afterOptions, parseOptions } from '../options.js'
import type { Invocation } from '../types.js'
import { isKnown, rowsByName } from '../words.js'

type Rule = (args: readonly string[]) => boolean

const SSH_VALUED = '-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -P -p -R -S -W -w'

function sshStaysAway(args: readonly string[]): boolean {
  const { operands, has, values } = parseOptions(args, SSH_VALUED, true)
  const isHere = /(?:^|[@/])(?:localhost|127\.|::1|0\.0\.0\.0)/i.test(operands[0] ?? '')
  return !isHere && !has('-E') && !values('-o').some(option => /^local/i.test(option))
}

const FORGE_NOUNS = [
  'api',
  'auth',
  'browse',
  'cache',
  'ci',
  'gist',
  'gpg-key',
  'issue',
  'label',
  'mr',
  'org',
  'pr',
  'project',
  'release',
  'repo',
  'ruleset',
  'run',
  'secret',
  'ssh-key',
  'variable',
  'workflow',
]

function forgeStaysAway(args: readonly string[]): boolean {
  const {
    operands: [noun = '', verb = ''],
    has,
  } = parseOptions(args, '-R --repo')
  if (noun === 'api') return true
  const movesCheckout =
    [
      'checkout',
      'co',
      'clone',
      'download',
      'develop',
      'sync',
      'fork',
      'rebase',
      'artifact',
      'setup-git',
    ].includes(verb) ||
    (noun === 'repo' && ['create', 'new'].includes(verb)) ||
    // Deleting the branch checks another one out.
    (['merge', 'close'].includes(verb) && (has('-d --delete-branch') || !args.every(isKnown)))
  return FORGE_NOUNS.includes(noun) && isKnown(verb) && !movesCheckout
}

function under(subcommands: readonly string[], valued?: string): Rule {
  return args => subcommands.includes(afterOptions(args, valued)[0] ?? '')
}

const RULES = rowsByName<Rule>({
  ssh: sshStaysAway,
  'gh glab': forgeStaysAway,
  'kill pkill killall pbcopy wl-copy notify-send': () => true,
  'docker podman': under([
    'pull',
    'push',
    'tag',
    'rm',
    'rmi',
    'kill',
    'stop',
    'pause',
    'network',
    'volume',
  ]),
  kubectl: under(
    [
      'apply',
      'create',
      'delete',
      'scale',
      'rollout',
      'label',
      'annotate',
      'patch',
      'wait',
      'set',
      'exec',
    ],
    '-n --namespace --context',
  ),
})

/** Whether what a program changes is on another machine, or is no file. */
export function actsElsewhere({ program, args }: Invocation): boolean {
  return RULES.get(program)?.(args) ?? false
}
