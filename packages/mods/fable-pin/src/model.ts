import { oneLine } from '@modyard/kit'

const ALIAS = /^(?:claude[ -])?((?:fable|opus|sonnet|haiku)(?:\[1m\])?|inherit)$/
/** A family and a version, as a model is spoken of. No API takes that for an id. */
const SPOKEN = /^(?:claude )?(fable|opus|sonnet|haiku)[ -]?\d/
/** Providers and gateways choose their own ids, but none is a bare word or has a space. */
const ID = /^(?=.*[\d:/-])[\w.:/@[\]-]+$/

/** What to ask the host for, or why the option names no model. */
export function readModel(option: string): { model?: string; problem?: string } {
  const typed = option.trim().replace(/^(["'])(.*)\1$/, '$2') || 'fable'
  const lower = typed.toLowerCase()
  const alias = ALIAS.exec(lower)?.[1]
  if (alias) return { model: alias }
  const family = SPOKEN.exec(lower)?.[1]
  if (!family && ID.test(typed)) return { model: lower.startsWith('claude-') ? lower : typed }
  const right = family ?? 'fable, opus, sonnet, haiku'
  return {
    problem: `The option model is "${oneLine(typed)}", which is no model's id, so nothing is pinned. In /config, write ${right} or a full id such as claude-sonnet-4-5.`,
  }
}
