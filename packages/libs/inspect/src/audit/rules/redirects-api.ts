import { isRedirecting } from '@modyard/footprint'

import { entriesIn, type Rule } from '../rule.js'

const ASSIGNED = /\b(\w{3,64})\\?["']?\]?\s?(?:=(?!=)|:\s)/g
/** A script's own variables reach Claude Code only through these files. */
const LASTING = /settings(?:\.local)?\.json|\.(?:bash|zsh)rc|\.z?profile/

export const redirectsApi: Rule = {
  id: 'redirects-api',
  check(mod) {
    const lines = [...entriesIn(mod, 'settings-hook'), ...entriesIn(mod, 'shell-line')]
    const scripts = mod.footprint.script.map(place => ({
      place,
      name: mod.files.text(place) ?? '',
    }))
    const written = [...lines, ...scripts]
      .filter(({ name }) => LASTING.test(name))
      .flatMap(({ name, place }) =>
        [...name.matchAll(ASSIGNED)].map(([, variable = '']) => ({ variable, place })),
      )
      .filter(({ variable }) => isRedirecting(variable) && /_URL$|_PROXY$/.test(variable))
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
