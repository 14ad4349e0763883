import type { Subcommands } from '@modyard/kit'

import type { Browser, Extension } from './extension.js'
import { listing, noSuchLabel } from './messages.js'
import { labelled, type Profile, type Profiles, withValue } from './profiles.js'
import type { Selection } from './selection.js'

export type ProfileFile = {
  read: () => Promise<Profiles>
  /** Throws, and writes nothing, when the file cannot be read. */
  update: (change: (text: string | undefined, profiles: Profiles) => string) => Promise<void>
}

const LABEL =
  /^(?!(?:pick|map|default|use|on|off|status)$)[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,39}$/iu

export function commandsFor(
  file: ProfileFile,
  extension: Extension,
  selection: Selection,
): Subcommands {
  // `pick` counts in the list that the user saw: the extension's order can change.
  let listed: Browser[] | undefined

  async function use(profile: Profile): Promise<string> {
    const fault = await selection.select(profile)
    if (fault) return `Not switched: ${fault}`
    selection.follow(profile.deviceId)
    return `Browser calls now go to ${profile.label}.`
  }

  async function withLabel(
    label: string,
    act: (profile: Profile) => Promise<string>,
  ): Promise<string> {
    const profiles = await file.read()
    const profile = labelled(profiles.all, label)
    return profile ? act(profile) : noSuchLabel(label, profiles)
  }

  async function list(): Promise<string> {
    const profiles = await file.read()
    listed = await extension.list()
    return listing(profiles, listed, await selection.wanted())
  }

  async function pick(n: string): Promise<string | undefined> {
    if (!/^\d+$/.test(n)) return undefined
    const browser = (listed ?? (await extension.list()))[Number(n) - 1]
    if (!browser) return `There is no browser ${n}. /chromep lists them.`
    return use({ label: browser.name, deviceId: browser.deviceId })
  }

  async function map(label: string): Promise<string> {
    if (!LABEL.test(label))
      return "A label is one word, such as work, and none of /chromep's own words."
    const deviceId = selection.chosen()
    if (!deviceId) return 'Pick a browser first: /chromep, then /chromep pick <n>.'
    await file.update((text, { all, isFlat, default: usual }) => {
      const name = labelled(all, label)?.label ?? label
      const mapped = withValue(text, isFlat ? [name] : ['browsers', name], deviceId)
      // A sole label is the default, and stays so when it gets company.
      return usual && all.length === 1 ? withValue(mapped, ['default'], usual.label) : mapped
    })
    return `This browser is now "${label}".`
  }

  async function setDefault({ label }: Profile): Promise<string> {
    await file.update(text => withValue(text, ['default'], label))
    return `The default is now ${label}.`
  }

  return {
    '': { does: 'list browsers and labels', run: list },
    '<label>': { does: 'switch to that profile', run: label => withLabel(label, use) },
    'use <label>': {
      does: 'the same, for a label such as off',
      run: label => withLabel(label, use),
    },
    'pick <n>': { does: 'switch to a browser of the list', run: pick },
    'map <label>': { does: 'label the browser just picked', run: map },
    'default <label>': { does: 'start sessions on it', run: label => withLabel(label, setDefault) },
  }
}
