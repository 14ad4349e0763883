import { MASK, type Vault } from './vault.js'

const WRITTEN_FIELDS = ['content', 'old_string', 'new_string', 'new_source'] as const

export type Written = Partial<Record<(typeof WRITTEN_FIELDS)[number], unknown>>

export function hasMask(input: object): boolean {
  return JSON.stringify(input).includes('[secret:')
}

/** The first mask in a text. One from an earlier session counts, though its value is not known. */
export function firstMask(vault: Vault, text: string): string | undefined {
  const isMask = ([, name, tag]: RegExpExecArray): boolean =>
    tag !== undefined || vault.secrets().some(secret => secret.name === name)
  return text.matchAll(MASK).find(isMask)?.[0]
}

/**
 * An edit's texts with the real values in place of their masks, or the mask that has no place in
 * this file. A value goes only where it already is, or where `admits` says so.
 */
export function restore(
  vault: Vault,
  input: Written,
  file: { text: string; admits?: (value: string) => boolean },
): { fields: Written } | { stray: string } {
  // Masks from before a resume get their meaning back here.
  vault.mask(file.text, () => true)
  const fields: Written = {}
  let stray: string | undefined
  for (const field of WRITTEN_FIELDS) {
    const written = input[field]
    if (typeof written !== 'string') continue
    const restored = written.replace(MASK, (mask, _, tag?: string) => {
      const [value, rival] = vault
        .textsOf(tag ?? '')
        .filter(text => file.text.includes(text) || file.admits?.(text))
      if (value && !rival) return value
      if (!file.text.includes(mask)) stray ??= firstMask(vault, mask)
      return mask
    })
    if (restored !== written) fields[field] = restored
  }
  return stray === undefined ? { fields } : { stray }
}
