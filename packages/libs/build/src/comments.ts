import type { Plugin } from 'rolldown'
import { parseSync } from 'rolldown/utils'

import { isOwnCode } from './packages.js'

/** Rolldown prints only doc comments, so each run of line comments becomes one. */
export function keepComments(): Plugin {
  return {
    name: 'keep-comments',
    transform(code, id) {
      if (!isOwnCode(id) || !code.includes('//')) return undefined
      const runs: { start: number; end: number; text: string }[] = []
      for (const { type, value, start, end } of parseSync(id, code).comments) {
        if (type !== 'Line') continue
        const last = runs.at(-1)
        if (last && /^\r?\n[ \t]*$/.test(code.slice(last.end, start))) {
          Object.assign(last, { end, text: last.text + value })
        } else runs.push({ start, end, text: value })
      }
      const kept = runs.reduceRight((text, run) => {
        // The lines are kept in number, so that an error names the line of the source.
        const breaks = code.slice(run.start, run.end).replace(/[^\n]/g, '')
        const comment = `${breaks}/** ${run.text.trim().replaceAll('*/', '* /')} */`
        return text.slice(0, run.start) + comment + text.slice(run.end)
      }, code)
      return { code: kept, map: null }
    },
  }
}
