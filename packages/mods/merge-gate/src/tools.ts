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

  const merges = /\b(?:auto)?merge\b/.test(words) && (isForge || MERGED_THING.test(words))
  if (merges || /\baccept mr\b/.test(words)) return { kind: 'forge', via: tool, isLast: true }
  const branch = input['remoteBranch'] ?? input['branch'] ?? input['branch_name']
  if (
    isForge &&
    COMMITS.test(words) &&
    typeof branch === 'string' &&
    mayBeTrunk(branch.replace('refs/heads/', ''), trunks)
  )
    return { kind: 'forge', via: tool, branch, isLast: true }
  return undefined
}
