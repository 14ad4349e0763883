import { type Host, keepStart, oneLine } from '@modyard/kit'

const PATIENCE_MS = 120_000
const HERE = 'Here'

/** Whether to run there, or the words that the user typed instead. Esc and no answer mean here. */
export async function askWhere($: Host, host: string, command: string): Promise<boolean | string> {
  const there = `On ${host}`
  const { promise, resolve } = Promise.withResolvers<string>()
  const timer = $.clock.after(PATIENCE_MS, () => resolve(HERE))
  const question = `Run "${keepStart(oneLine(command), 60)}" on ${host}?`
  $.ui
    .ask(question, { header: 'Offload', options: [there, HERE] })
    .then(resolve, () => resolve(HERE))
  const said = await promise
  timer.cancel()
  return said === there || (said !== HERE && said)
}
