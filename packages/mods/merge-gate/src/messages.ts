import { type Allowance, counted, keepEnd, keepStart, oneLine } from '@modyard/kit'
import { isKnown, shown } from '@modyard/shell'

import { A_FEW } from './consent/wish.js'
import type { Grant } from './grant.js'
import { type Landing, isSure } from './landing.js'

const MOST_LISTED = 3
const WIDTH = 66

function brief(text: string, width = WIDTH): string {
  return keepStart(oneLine(shown(text.slice(0, 500))), width)
}

/** What a landing does, as a phrase: `push 2 commits to main`. */
function phraseOf(landing: Landing, commits: readonly string[] | undefined): string {
  const { kind, via, hazard, request } = landing
  const [branch, source] = [
    brief(landing.branch ?? 'the trunk', 30),
    brief(landing.source ?? '', 30),
  ]
  const amount = commits?.length ? ` ${counted(commits.length, 'commit')}` : ''
  const isOtherRemote = landing.remote && landing.remote !== 'origin'
  const target = isOtherRemote
    ? `${branch} of ${brief(landing.remote.replace(/\/\/[^/]*@/, '//'), 40)}`
    : branch
  if (hazard === 'deletion') return `delete ${target}${isOtherRemote ? '' : ' from the remote'}`
  if (hazard === 'force') return `force-push${amount} to ${target}, which can discard commits there`
  if (via === 'gh repo create') return `push ${branch} to a new repository`
  if (kind === 'push') return `push${amount} to ${target}`
  if (kind === 'local' && via !== 'git merge') return `bring ${source} onto ${branch} by ${via}`
  if (kind === 'local') return `merge${amount && `${amount} from`} ${source} into ${branch}`
  if (landing.branch !== undefined) return `change ${branch} through ${brief(via, 50)}`
  const what = request ? `request #${request}` : `a request through ${brief(via, 50)}`
  return `merge ${what}${hazard ? ' with --admin, past its required checks' : ''}`
}

/** What would land, with the first few commits, and the command where it is not clear from that. */
export async function questionOf(
  landings: readonly Landing[],
  command: string | undefined,
  places: readonly string[],
): Promise<string> {
  const sure = landings.filter(isSure).sort((a, b) => Number(!a.hazard) - Number(!b.hazard))
  const previews = await Promise.all(sure.slice(0, MOST_LISTED).map(async it => it.commits?.()))
  const phrases = [...new Set(previews.map((commits, at) => phraseOf(sure[at]!, commits)))]
  if (sure.length > MOST_LISTED) phrases.push(`${sure.length - MOST_LISTED} more`)
  const doubt = landings.find(it => !isSure(it) && (it.hazard || sure.length === 0))
  if (doubt)
    phrases.push(
      `run a command that may ${doubt.hazard ? 'rewrite or delete' : 'land on'} the trunk`,
    )
  const lines = [`${phrases.join(', and ').replace(/^./, first => first.toUpperCase())}?`]

  const commits = previews.find(it => it?.length) ?? []
  lines.push(...commits.slice(0, MOST_LISTED).map(subject => `· ${brief(subject)}`))
  if (commits.length > MOST_LISTED) lines.push(`· and ${commits.length - MOST_LISTED} more`)
  lines.push(
    ...places.slice(0, MOST_LISTED).map(place => `In ${keepEnd(oneLine(shown(place)), WIDTH)}`),
  )
  const file = landings.find(it => it.file)?.file
  if (file) lines.push(`By way of ${brief(file.split('/').at(-1)!)}`)
  if (command && (commits.length === 0 || doubt || file))
    lines.push(`$ ${brief(command, WIDTH * 2)}`)
  return lines.join('\n')
}

/** What "this session" and "always" stand for. */
export function coverOf(places: readonly string[]): string {
  return `landing on the trunk${places.length > 0 ? ` of ${shown(places.join(', '))}` : ''}`
}

/** What Claude is told when there is no one to ask. The way on comes first, as the host cuts it. */
export function refusalFor(landings: readonly Landing[], grant: Grant): string {
  const { kind, via, branch = 'the trunk' } = landings.find(isSure) ?? landings[0]!
  const name = brief(via)
  if (kind === 'unread')
    return `run the push or merge as a plain command of its own. This line may land on the trunk, and cannot be followed: ${name}.`
  if (!landings.some(isSure))
    return `spell out the folder and branch, as in \`git -C path push origin my-branch\`. The target of \`${name}\` cannot be worked out, and may be the trunk.`
  if (landings.some(({ hazard }) => hazard))
    return 'leave this to the user: a force push, a deletion of the trunk and --admin need their yes each time, and no one answered. Do not try it another way.'
  if (grant.requests)
    return `merge only ${grant.requests.map(number => `#${number}`).join(', ')}, by number, as the user asked. Anything else needs their yes, and no one answered.`
  if (grant.left > 0)
    return `run one merge at a time: this line may make more than the ${counted(grant.left, 'merge')} that the user still allows.`
  return `leave the work on a branch, and tell the user that replying "merge" allows this. \`${name}\` would change ${isKnown(branch) ? brief(branch) : 'the trunk'}, and no one answered. Do not try it another way.`
}

function grantLine({ isOpen, left, requests }: Grant): string {
  if (isOpen && requests) return `Your latest message allows merging #${requests.join(', #')}.`
  if (isOpen) return 'Your latest message asks for a merge, so merges pass until your next one.'
  if (left > 0) return grantText(left)
  return `It asks first, unless you say "merge", "merge x3" for three, or "merge after each" for ${A_FEW}.`
}

export function statusText(
  grant: Grant,
  trunks: readonly string[],
  allowances: readonly Allowance[],
): string {
  const remembered = allowances.map(
    ({ covers, scope }) =>
      `You allow ${oneLine(covers)} ${scope === 'session' ? 'for this session' : 'always in this project'}.`,
  )
  return [
    `On: guarding ${oneLine(trunks.join(', '))} and the remote's default branch.`,
    ...(remembered.length > 0
      ? [...remembered, '/merge-gate forget takes that back.']
      : [grantLine(grant)]),
    'A force push, a deletion of the trunk and --admin are asked about each time.',
  ].join('\n')
}

export function grantText(count: number): string {
  return `${counted(count, 'merge')} left. "Don't merge" ends the grant.`
}

export function noticeText(moved: readonly string[], command: string): string {
  return `${brief(moved.join(', and '), 200)} while \`${brief(command, 40)}\` ran, without your yes.`
}

export function noticeForClaude(moved: readonly string[]): string {
  return `merge-gate: ${brief(moved.join(', and '), 200)} while this command ran, and the user had not allowed that. Tell them. Do not undo it, or run it again, unless they ask.`
}
