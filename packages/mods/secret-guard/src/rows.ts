import { isRandom } from '@modyard/redact'
import type { ApiContentBlock, SessionAppendInput } from 'claude-code'

type Content = ApiContentBlock[]

/** What the host says of itself, before the first request. */
const HOSTS_OWN = /^(?:environment|model|date|remote_session_change)$/
/** Its lists, which quote commit subjects, skills and servers. */
const LISTING = /^(?:session_context|.*_listing|.*_delta)$/

/** Whether a text has a word that a generator made, other than a commit's id. */
export function hasGeneratedWord(text: string): boolean {
  for (const [word] of text.matchAll(/[A-Za-z\d]{16,}/g))
    if (isRandom(word) && !/^[\da-f]{40}$/.test(word)) return true
  return false
}

/** Whether a text shows what could be a line or a value of an env file. */
export function mayQuoteEnvFile(text: string): boolean {
  return (
    /(?:KEY|TOKEN|SECRET|PASS|PWD)\w{0,30}=["']?[^\s"']|:\/\/\w{0,100}:[^\s@/]{1,200}@/.test(
      text,
    ) || hasGeneratedWord(text)
  )
}

/** A word that no sentence would have. Without one, a prompt holds no key and need not wait for the search. */
export function mayHoldSecret(text: string): boolean {
  return (text.match(/\S{6,}/g) ?? []).some(
    word => word.length >= 12 || !/^\W?[A-Za-z][a-z']*\W{0,2}$/.test(word),
  )
}

/** Whether a request will carry the row, with text that neither the model nor the host wrote. */
export function isForeign({ message, door }: SessionAppendInput): boolean {
  if (door === 'notice' || door === 'queue') return false
  const { name = '', content } = message
  if (door === 'attachment')
    return LISTING.test(name) ? textsOf(content).some(hasGeneratedWord) : !HOSTS_OWN.test(name)
  return door !== 'prompt' || textsOf(content).some(mayHoldSecret)
}

/** The blocks with each text changed, in tool results too. */
export function mapTexts(content: Content, change: (text: string) => string): Content {
  return content.map(block => {
    if (block.type === 'text') return { ...block, text: change(String(block.text)) }
    if (block.type !== 'tool_result' || !block.content) return block
    const inner = block.content as string | Content
    return {
      ...block,
      content: typeof inner === 'string' ? change(inner) : mapTexts(inner, change),
    }
  })
}

export function textsOf(content: Content): string[] {
  const texts: string[] = []
  mapTexts(content, text => (texts.push(text), text))
  return texts
}

/** The files that `grep -r` or `head` name in their output, as far as the names suggest credentials. */
export function filesQuotedIn(text: string): string[] {
  const names = new Set(text.match(/^(?:[A-Z]:)?[^\s:]{3,300}(?=:)|^==> .{3,300}(?= <==$)/gm))
  return [...names].map(name => name.replace(/^==> /, ''))
}

/** The line of a `!` command. */
export function typedCommandIn(text: string): string | undefined {
  return /^<bash-input>([^]*)<\/bash-input>/.exec(text)?.[1]
}

/** A program's output that the host has put between tags of its own, as the program printed it. */
export function withoutTags(text: string): string {
  return text
    .replace(/<\/?bash-std(?:out|err)>/g, '\n')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&')
}

/** What a `!` command printed. If it failed, all of that is given as its errors. */
export function typedOutputIn(text: string): string | undefined {
  return text.startsWith('<bash-stdout>') ? withoutTags(text) : undefined
}
