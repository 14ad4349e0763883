import { oneLine } from '@modyard/kit'

import type { Browser } from './extension.js'
import type { Profile, Profiles } from './profiles.js'

export function notConnected(name: string): string {
  return `the Chrome profile "${name}" is not connected. Open it and check that its Claude extension is signed in, or choose another with /chromep.`
}

export function statusText(isOn: boolean, wanted: Profile | undefined): string {
  if (!isOn) return 'Off: the extension chooses the browser.'
  return wanted
    ? `On: browser calls go to ${wanted.label}.`
    : 'On, with no profile chosen: the extension chooses the browser. /chromep lists them.'
}

export function noSuchLabel(label: string, { all }: Profiles): string {
  const known = all.map(profile => profile.label).join(', ') || 'none yet'
  return `No profile is labelled "${label}" (labels: ${known}). Usage: /chromep pick <n>, then /chromep map <label>.`
}

export function labelsForModel(profiles: Profiles, chosen: Profile | undefined): string {
  const rows = profiles.all.map(({ label, deviceId }) => `${oneLine(label)} = ${oneLine(deviceId)}`)
  const using = chosen
    ? ` Browser calls go to "${oneLine(chosen.label)}".`
    : ' None is the default: select one before your first browser call.'
  return `chrome-switch: the user's Chrome profiles are ${rows.join('; ')}.${using} When the user names another, call select_browser with its deviceId first. Never call switch_browser for these.`
}

export function listing(profiles: Profiles, connected: Browser[], chosen?: Profile): string {
  const marks = (deviceId: string): string[] => [
    ...profiles.all.filter(each => each.deviceId === deviceId).map(each => each.label),
    ...(deviceId === profiles.default?.deviceId ? ['default'] : []),
    ...(deviceId === chosen?.deviceId ? ['selected'] : []),
  ]
  const online = connected.map(({ deviceId, name }, index) =>
    [`${index + 1}. ${name} (${deviceId.slice(0, 8)})`, ...marks(deviceId)].join(' · '),
  )
  const offline = profiles.all
    .filter(profile => !connected.some(browser => browser.deviceId === profile.deviceId))
    .map(profile => [...marks(profile.deviceId), 'not connected'].join(' · '))
  const help =
    connected.length > 0
      ? 'To label one: /chromep pick <n>, then /chromep map <label>.'
      : 'No browser is connected.'
  return [...online, ...offline, help].join('\n')
}
