import { type Landing, mayBeTrunk } from './landing.js'

const LOOKS_ONLY =
  /\b(?:get|list|check|is|can|view|read|search|preview|status|disable|cancel|abort|base|conflicts?)\b/
const MERGED_THING = /\b(?:prs?|mr|pull|branch(?:es)?|git|auto|queue)\b/
const FORGE = /git|bitbucket|forge|devops/i
const COMMITS = /^(?:git )?push\b|^(?:create or update|create|update|delete) file$/

/** What an MCP tool call lands on the trunk, going by its name and input. */
export function toolLanding(
  tool: string,
  input: Readonly<Record<string, unknown>>,
  trunks: readonly string[],
): Landing | undefined {
  const split = tool.lastIndexOf('__')
  const action = [input['method'], input['action']].includes('merge') ? ' merge' : ''
  const words = (tool.slice(split + 2) + action)
    .replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, ' ')
    .toLowerCase()
    .replace(/\bmerge requests?\b/g, 'mr')
  const isForge = FORGE.test(tool.slice(0, split))
  if (LOOKS_ONLY.test(words) || [input.dryRun, input.dry_run].includes(true)) return undefined

  const textOf = (...keys: string[]): string | undefined =>
    keys
      .map(key => input[key])
      .find(it => typeof it === 'string' || typeof it === 'number')
      ?.toString()
  const [owner, name] = [textOf('owner'), textOf('repo')]
  const landing: Landing = {
    kind: 'forge',
    via: tool,
    slug: owner && name && `${owner}/${name}`,
    isLast: true,
  }
  const merges = /\b(?:auto)?merge\b/.test(words) && (isForge || MERGED_THING.test(words))
  if (merges || /\baccept mr\b/.test(words))
    return {
      ...landing,
      request: textOf('pullNumber', 'pull_number', 'merge_request_iid', 'number', 'index'),
      hazard: [input['admin'], input['bypass_rules']].includes(true) ? 'admin' : undefined,
    }

  const branch = textOf('remoteBranch', 'branch', 'branch_name')?.replace('refs/heads/', '')
  if (!isForge || branch === undefined || !mayBeTrunk(branch, trunks)) return undefined
  if (/^delete branch$/.test(words)) return { ...landing, branch, hazard: 'deletion' }
  const isForced = input['force'] === true || input['forceWithLease'] === true
  return COMMITS.test(words)
    ? { ...landing, branch, hazard: isForced ? 'force' : undefined }
    : undefined
}
