import { afterOptions } from '../options.js'
import { programName } from '../paths.js'
import { rowsByName } from '../words.js'
import type { Launch } from './launch.js'
import { isReader } from './readers.js'
import { GIT_VALUED } from './repeaters.js'
import { isWriter } from './writers.js'

/** Programs whose arguments are prose, or a command for another machine or a container. */
const KEEPS_ARGUMENTS = [
  'docker',
  'podman',
  'kubectl',
  'ssh',
  'mosh',
  'scp',
  'rsync',
  'docker-compose',
  'nerdctl',
  'oc',
  'adb',
  'vagrant',
  'limactl',
  'multipass',
  'gcloud',
  'aws',
  'az',
  'fly',
  'flyctl',
  'heroku',
  'gsutil',
  'svn',
  'hg',
  'say',
  'notify-send',
  'terminal-notifier',
  'logger',
  'tldr',
  'apropos',
  'info',
  'hub',
  'tea',
]
/** After one of these subcommands, a text is a title or a note: `bd create "git push fails"`. */
const FILING = ['create', 'add', 'update', 'close', 'comment', 'note', 'remember', 'search']

const GIT_CHANGES = [
  'push',
  'merge',
  'pull',
  'rebase',
  'reset',
  'checkout',
  'switch',
  'restore',
  'clean',
  'cherry-pick',
  'branch',
  'fetch',
  'stash',
  'rm',
  'commit',
  'update-ref',
  'send-pack',
  'subtree',
  'replay',
  'refs',
  'worktree',
  'filter-branch',
]

/** Whether the words after a program's name make a command that a guard would want to see. */
const GUARDED = rowsByName<(args: readonly string[]) => boolean>({
  git: args => GIT_CHANGES.includes(afterOptions(args, GIT_VALUED)[0] ?? ''),
  'gh glab': args =>
    ['pr', 'mr', 'api', 'repo', 'release', 'stack'].includes(
      afterOptions(args, '-R --repo')[0] ?? '',
    ),
  rm: ([first = '']) => /^-(?:[a-z]*r[a-z]*|-recursive)$/i.test(first),
  'sh bash zsh dash': ([first = '']) => /^-[a-z]*c$/.test(first),
  sudo: args => args.length > 0,
})

/** After any other option, a text is a message, a pattern or a title. */
const BEFORE_SCRIPT = /^(?:[^-]|$|.*=|--?(?:[cdexs]|run|command|cmd|exec|shell|script|)$)/
/** More words are a list of files. */
const MOST_WORDS = 40

/** The guarded commands among the arguments of a program that is not known. */
export function guessedLaunches(
  program: string,
  args: readonly string[],
  more: readonly string[],
): Launch[] {
  if (isReader(program) || isWriter(program) || KEEPS_ARGUMENTS.includes(program)) return []
  const isGuarded = ([first = '', ...rest]: readonly string[]): boolean => {
    const name = programName(first)
    return more.includes(name) || (GUARDED.get(name)?.(rest) ?? false)
  }
  const launches: Launch[] = []
  for (const [at, arg] of args.slice(0, MOST_WORDS).entries()) {
    if (!/\s/.test(arg)) {
      const words = args.slice(at)
      if (isGuarded(words)) return [...launches, { words, isGuessed: true }]
      continue
    }
    const [, option = args[at - 1] ?? '', text = arg] = /^(--[\w-]+)=([^]*)/.exec(arg) ?? []
    const commands = text.includes('\n') ? [text] : text.split(/&&|;/)
    const isScript = commands.some(command => isGuarded(command.trim().split(/\s+/, MOST_WORDS)))
    const isProse = args.slice(0, at).some(word => FILING.includes(word))
    if (isScript && !isProse && BEFORE_SCRIPT.test(option))
      launches.push({ script: { text }, isGuessed: true })
  }
  return launches
}
