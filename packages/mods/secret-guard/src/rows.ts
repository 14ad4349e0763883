import type { ApiContentBlock, SessionAppendInput } from 'claude-code'

type Content = ApiContentBlock[]

/** Lists that the host writes of itself, before the first request. */
const LISTING =
  /^(?:environment|model|date|session_context|remote_session_change|.*_listing|.*_delta)$/

/** A word that no sentence would have. Without one, a prompt holds no key and need not wait for the search. */
export function mayHoldSecret(text: string): boolean {
  return (text.match(/\S{6,}/g) ?? []).some(
    word => word.length >= 12 || !/^\W?[A-Za-z][a-z']*\W{0,2}$/.test(word),
  )
}

/** Whether a request will carry the row, with text that neither the model nor the host wrote. */
export function isForeign({ message, door }: SessionAppendInput): boolean {
  if (door === 'notice' || door === 'queue') return false
  if (door === 'attachment') return !LISTING.test(message.name ?? '')
  return door !== 'prompt' || textsOf(message.content).some(mayHoldSecret)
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
