import type { On } from 'claude-code'

/**
 * Sends each note in `waiting` (topic to text) once, with the next prompt. Setting a topic again
 * replaces a note that has not gone yet, and notes end with their conversation.
 */
export function sendWithNextPrompt(on: On, waiting: Map<string, string>): void {
  on('prompt.submit', {}, async (_, e, next) => {
    if (waiting.size === 0) return next(e)
    const sent = [...waiting]
    const result = await next({ ...e, context: [...(e.context ?? []), ...waiting.values()] })
    // Another mod may stop the prompt, and the notes then wait for the next one.
    if (result.drop !== undefined) return result
    for (const [topic, text] of sent) if (waiting.get(topic) === text) waiting.delete(topic)
    return result
  })
  on('session.end', {}, (_, e, next) => {
    waiting.clear()
    return next(e)
  })
}
