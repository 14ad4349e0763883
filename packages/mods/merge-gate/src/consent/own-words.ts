import { replaceCode } from '@modyard/markdown'

/** Stands for a quotation, a piece of code, a path or a link. */
const THING = 'thing'

const LOG_LINES = [
  /^\s*(?:>|[$#%] |[+-]{3} |@@ |\/\/|\||[<=]{7}|[✓✗✔✖×❌⚠]\S* +\S+.*(?:\d+ ?ms|fail))/u,
  /^\s*(?:error|fatal|warning|warn|hint|remote|info|debug|trace|\w+error|graphql|author|date)\b[^ :]*:/i,
  /^\s*(?:CONFLICT|ERROR|WARN|INFO|FAIL|FAILED|npm (?:ERR|WARN)|Auto-merging|Automatic merge|Traceback)\b/,
  /^\s*(?:\[(?:[^\]]{0,40}\d[^\]]{0,40}|error|warn|warning|info|debug|ci|bot)\]|\(?\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d|[\w./-]{1,200}:\d+:)/i,
  /^\s*(?:Merge pull request|Confirm merge|Merge when ready…)\s*$/,
  /^[\s*|/\\]*(?:commit )?(?=[a-f]*\d)[\da-f]{7,40}\b/,
  /^\s*Merge(?:: [\da-f]{7}| (?:remote-tracking )?(?:branch|tag|commit) '| pull request #\d+ from | made by )/,
]

/** A line that announces a paste, which runs to the next empty line. */
const ANNOUNCEMENT =
  /\b(?:log|logs|output|error|errors|trace|says|said|wrote|writes|reads|prints|printed|shows|(?:error|this|the|his|her|their) (?:message|comment)|email|got this|get this|seeing this|mean|readme|docs)\b[^.:\n]{0,40}[:?]\s*$/i

const MERGE_COMMAND = /^(?:gh pr |glab mr )merge\b|^(?:main|master)$/

function withoutPastedLines(text: string): string {
  const kept: string[] = []
  let paste: 'announced' | 'running' | undefined
  for (const line of text.split('\n')) {
    if (line.trim() === '') paste = paste === 'announced' ? paste : undefined
    else if (paste) paste = 'running'
    else if (!LOG_LINES.some(pattern => pattern.test(line.slice(0, 300)))) {
      kept.push(line)
      if (ANNOUNCEMENT.test(line.slice(-100))) paste = 'announced'
    }
  }
  return kept.join('\n')
}

/** What the person says in a message, in lower case, less what they paste or quote. */
export function ownWords(message: string): string {
  const prose = replaceCode(message.replace(/\r\n?/g, '\n').trim(), () => '\n\n')
  // In a chat, people also open and close a fence in mid-line.
  const unfenced = replaceCode(prose.replaceAll('```', '\n```\n'), () => '\n\n')
    .replace(/[’‘ʼ´]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(
      /<([a-z][\w-]{1,40})(?: [^<>\n]{0,200})?>(?=\n)[^]*?(?:<\/\1(?: [^<>\n]{0,200})?>|$)/g,
      '\n\n',
    )
  return withoutPastedLines(unfenced.trim())
    .replace(/`([^`\n]{1,500})`/g, (_, code: string) => (MERGE_COMMAND.test(code) ? code : THING))
    .replace(/^"(merge[^"\n]{0,20})"$/i, '$1')
    .replace(/"[^"]{1,500}"|(?<![\w'])'[^'\n]{1,200}'(?!\w)/g, THING)
    .replace(
      /\bhttps?:\/\/\S*[^\s.,;:!?)]/g,
      url => /\/(?:pull|merge_requests)\/(\d+)/.exec(url)?.[1]?.replace(/^/, 'pr ') ?? THING,
    )
    .toLowerCase()
    .replace(/^\/(?=merge(?:-pr)?(?: |$))(merge)(?:-pr)?/, '$1')
    .replace(/[*_]{1,2}(?!\w)|(?<!\w)[*_]{1,2}/g, '')
    .replace(/\b(squash|rebase)-(?=merge\b)/g, '$1 ')
    .replace(
      /\b(do|does|did|ca|wo|should|must|is|are|would|could)n'?t\b|\bcannot\b/g,
      (_, verb = 'ca') => `${verb === 'ca' ? 'can' : verb === 'wo' ? 'will' : verb} not`,
    )
    .replace(/[^\S\n]+/g, ' ')
    .replace(/(?<=\b(?:not|never|to|you|the|before|or)) ?\n ?/g, ' ')
}
