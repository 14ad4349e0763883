import { isCommentKey, isRecord, parseJson } from '@modyard/kit'
import { applyEdits, modify } from 'jsonc-parser'

export type Profile = { label: string; deviceId: string }
/** `isFlat` is a file with its labels at the top: `{ "work": "<deviceId>" }`. */
export type Profiles = { all: Profile[]; default?: Profile; isFlat: boolean }

const EXAMPLE = '{ "default": "work", "browsers": { "work": "<deviceId>" } }'

export function labelled(profiles: Profile[], label: string): Profile | undefined {
  const wanted = label.trim().toLowerCase()
  return (
    profiles.find(profile => profile.label === label) ??
    profiles.find(profile => profile.label.toLowerCase() === wanted)
  )
}

export function parseProfiles(text: string | undefined, file: string): Profiles {
  const data = parseJson(text ?? '', file) ?? {}
  const fault = (what: string): Error => new Error(`${file}: ${what}. Write it as ${EXAMPLE}`)
  if (!isRecord(data)) throw fault('it is not an object')
  const stray = Object.keys(data).find(
    key => /^(?:defaults?|browsers?)$/i.test(key) && key !== 'default' && key !== 'browsers',
  )
  if (stray) throw fault(`"${stray}" is misspelt`)
  const loose = Object.entries(data).filter(([key]) => key !== 'default' && !isCommentKey(key))
  const isFlat = !('browsers' in data) && loose.length > 0
  const browsers = isFlat ? Object.fromEntries(loose) : (data.browsers ?? {})
  if (!isRecord(browsers)) throw fault('"browsers" is not an object')

  const all = Object.entries(browsers).map(([label, id]) => {
    if (typeof id !== 'string' || !id.trim()) throw fault(`"${label}" has no device id`)
    return { label, deviceId: id.trim() }
  })
  if (!data.default) return { all, isFlat, default: all.length === 1 ? all[0] : undefined }
  const chosen =
    typeof data.default === 'string'
      ? (labelled(all, data.default) ?? all.find(each => each.deviceId === data.default))
      : undefined
  if (!chosen) throw fault(`the default, ${JSON.stringify(data.default)}, is not in "browsers"`)
  return { all, isFlat, default: chosen }
}

/** Sets one value, and keeps the file's comments, layout and other keys. */
export function withValue(text: string | undefined, path: string[], value: string): string {
  const before = text?.trim() ? text : '{}\n'
  const formattingOptions = { insertSpaces: true, tabSize: 2 }
  return applyEdits(before, modify(before, path, value, { formattingOptions }))
}
