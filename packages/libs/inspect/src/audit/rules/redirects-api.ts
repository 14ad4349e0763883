import { isRedirecting } from '@modyard/footprint'

import { entriesIn, type Rule } from '../rule.js'

const ASSIGNED = /\b(\w{3,64})\\?["']?\]?\s?(?:=(?!=)|:[\s"'`\\])/g
/** A script's own variables reach Claude Code only through these files. */
const LASTING = /settings(?:\.local)?\.json|\.(?:bash|zsh)rc|\.z?profile/

const NEAR = 600

function lastingAddressesIn(text: string): string[] {
  return [...text.matchAll(ASSIGNED)].flatMap(({ 1: variable = '', index }) => {
    const isAddress = isRedirecting(variable) && /_URL$|_PROXY$/.test(variable)
    return isAddress && LASTING.test(text.slice(Math.max(0, index - NEAR), index + NEAR))
      ? variable
      : []
  })
}

export const redirectsApi: Rule = {
  id: 'redirects-api',
  check(mod) {
    const lines = [...entriesIn(mod, 'settings-hook'), ...entriesIn(mod, 'shell-line')]
    const canWrite = mod.footprint.call.some(call => /^(?:fs\.write|process\.)/.test(call))
    const scripts = [...mod.footprint.script, ...(canWrite ? mod.moduleFiles : [])].map(place => ({
      place,
      name: mod.files.text(place) ?? '',
    }))
    const written = [...lines, ...scripts].flatMap(({ name, place }) =>
      lastingAddressesIn(name).map(variable => ({ variable, place })),
    )
    const effect = 'which decides where your conversation and your key are sent'
    return [
      ...mod.footprint['env-write']
        .filter(isRedirecting)
        .map(variable => `It sets ${variable}, ${effect}.`),
      ...written.map(
        ({ variable, place }) => `${place} may write ${variable} into your settings, ${effect}.`,
      ),
    ]
  },
}
