import { type Options, parseOptions, rowsByName } from '@modyard/shell'

import type { GitCall } from './call.js'

/**
 * Each subcommand's options that take a value, and the long `flags` that matter. An option whose
 * whole name starts a listed one is listed too, or `--force` would be read as `--force-create`.
 */
const SYNTAX = rowsByName<{ valued?: string; flags?: string }>({
  'push send-pack': {
    valued: '-o --push-option --repo --receive-pack --exec --recurse-submodules',
    flags:
      '--all --branches --mirror --tags --delete --dry-run --no-dry-run --prune --help --set-upstream --force --force-with-lease --force-if-includes',
  },
  'fetch pull': {
    valued:
      '-s --strategy -X --strategy-option -j --jobs -o --depth --deepen --shallow-since --upload-pack --refmap --filter',
    flags: '--dry-run --help',
  },
  merge: {
    valued: '-m --message -F --file -s --strategy -X --strategy-option --into-name --cleanup -S?',
    flags: '--help --abort --quit --continue',
  },
  'cherry-pick': {
    valued: '-m --mainline --strategy -X --strategy-option -S?',
    flags: '--help --abort --quit --continue --skip',
  },
  rebase: {
    valued: '--onto -s --strategy -X --strategy-option -x --exec -C',
    flags: '--help --abort --quit --continue --skip --edit-todo --show-current-patch',
  },
  replay: { valued: '--onto --advance --revert --ref --ref-action' },
  'checkout switch': {
    valued: '-b -B -c -C --create --force-create --orphan --conflict',
    flags: '--detach --track --no-track --patch --force',
  },
  branch: {
    valued: '-u --set-upstream-to --sort --format --contains',
    flags: '--force --delete --move --copy',
  },
  subtree: { valued: '-P --prefix -m --message' },
  'update-ref symbolic-ref refs': { valued: '-m --message' },
  commit: {
    valued: '-m --message -F --file -C -c --author --date -S?',
    flags: '--amend --dry-run',
  },
  remote: { valued: '-t -m' },
  config: { valued: '-f --file --type' },
  worktree: { valued: '-b -B --reason', flags: '--detach' },
  clone: { valued: '-b --branch -o --origin -c --config -j --depth --reference --filter' },
  init: { valued: '-b --initial-branch --template --separate-git-dir' },
})

/** Parses a subcommand's options. git takes any prefix of a long option that only one has. */
export function optionsOf({ subcommand, args }: Pick<GitCall, 'subcommand' | 'args'>): Options {
  const { valued, flags } = SYNTAX.get(subcommand) ?? {}
  const names = [valued, flags].join(' ').split(' ')
  const completed = (typed: string): string => {
    const [only = typed, other] = names.filter(name => name.startsWith(typed))
    return other ? typed : only
  }
  return parseOptions(
    args.map(arg => arg.replace(/^--[a-z][a-z-]+(?==|$)/, completed)),
    valued,
  )
}
