import { oneLine, parseJson } from '@modyard/kit'

/** A skill's `progress.json`. */
export type Plan = {
  title: string
  steps: string[]
  /** Whether the model or a mod's code says when a step starts. */
  reportedBy: 'model' | 'code'
  /** Whether this is a desk's sync, which has counters and keeps its own durations. */
  isDeskSync: boolean
}

const FORMAT = 1
const MAX_STEPS = 40
const MAX_NAME_CHARS = 60
const EXAMPLE = '{ "steps": ["Test", "Tag", "Publish"] }'

function nameFrom(text: string): string {
  return oneLine(text).trim().slice(0, MAX_NAME_CHARS).toWellFormed()
}

function parsed(text: string): Record<string, unknown> {
  const entries = Object.entries(parseJson(text, 'progress.json') ?? {})
  return Object.fromEntries(
    entries.map(([key, value]) => [key.replace(/[\s_-]/g, '').toLowerCase(), value]),
  )
}

/** Throws a message that says what to mend. */
export function readPlan(text: string, skill: string): Plan {
  const { version = FORMAT, title, steps, ...choices } = parsed(text)
  const [reportedBy, counters] = [choices.reportedby ?? 'model', choices.counters].map(choice =>
    typeof choice === 'string' ? choice.trim().toLowerCase() : choice,
  )
  if (Number(version) !== FORMAT)
    throw new Error(`"version" is ${JSON.stringify(version)}, and this release reads ${FORMAT}.`)
  const isNames =
    Array.isArray(steps) && steps.every(step => typeof step === 'string' && step.trim())
  if (!isNames || steps.length === 0 || steps.length > MAX_STEPS) {
    throw new Error(`"steps" must list 1 to ${MAX_STEPS} names, as in ${EXAMPLE}`)
  }
  if (reportedBy !== 'model' && reportedBy !== 'code')
    throw new Error('"reportedBy" must be "model" or "code".')
  if (counters && counters !== 'desk') throw new Error('"counters" can only be "desk".')
  return {
    title: nameFrom(typeof title === 'string' ? title : '') || nameFrom(skill.replace(/^.*:/, '')),
    steps: steps.map(nameFrom),
    reportedBy,
    isDeskSync: counters === 'desk',
  }
}

/** A step's number, from its number or its name; `undefined` if the plan has no such step. */
export function stepIn(plan: Plan, said: unknown): number | undefined {
  const named = plan.steps.findIndex(name => name.toLowerCase() === String(said).toLowerCase()) + 1
  const step = named || Number(said)
  return Number.isInteger(step) && step >= 1 && step <= plan.steps.length ? step : undefined
}
