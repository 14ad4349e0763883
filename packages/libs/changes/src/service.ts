import type { Host } from '@modyard/kit'
import { attempt, type Member } from '@modyard/kit/runtime'
import type { On } from 'claude-code'

import { isSameContent, UNKNOWN } from './content.js'
import { forecastOf } from './forecast.js'
import { ignoredAmong } from './ignored.js'
import type { CallChanges, Watcher } from './report.js'
import type { Changes, FileChange, Report } from './types.js'
import { disownChanges, watchChanges, watchMcpChanges } from './watch.js'

function reportOf({ call, changes, checkedOut, isLate }: CallChanges): Report {
  const gone = new Set(changes.filter(({ kind }) => kind === 'deleted'))
  const sources = new Map(
    changes.map(change => {
      const source = gone
        .values()
        .find(old => change.kind === 'created' && isSameContent(old.before, change.after))
      if (source) gone.delete(source)
      return [change, source]
    }),
  )
  const all = [...sources]
    .filter(([change]) => change.kind !== 'deleted' || gone.has(change))
    .map(([{ path, kind, isNamed, before, after }, source]): FileChange => ({
      path,
      kind: source ? 'moved' : kind,
      ...(source && { from: source.path }),
      author: isNamed ? 'claude' : 'unsure',
      read: async () => ({ before: source?.before ?? before, after }),
    }))
  return { call, changes: all, others: [], checkedOut, isLate, isComplete: true }
}

export function serve($: Host, on: On, members: Member[]): void {
  const watchers: Watcher[] = []
  const all: Watcher = {
    wants(call) {
      const wanted = watchers.map(watcher => watcher.wants(call))
      return (['contents', 'paths'] as const).find(want => wanted.includes(want)) ?? 'nothing'
    },
    async onChanges(report) {
      const awake = watchers.filter(watcher => watcher.wants(report.call) !== 'nothing')
      const notes = await Promise.all(awake.map(async watcher => watcher.onChanges(report)))
      return notes.filter(Boolean).join('\n\n')
    },
  }
  watchChanges(on, all)
  watchMcpChanges(on, all)
  for (const { mod } of members) {
    const service: Changes = {
      onChanges(wants, follow) {
        watchers.push({
          wants: call =>
            mod.isOn() ? (typeof wants === 'string' ? wants : wants(call)) : 'nothing',
          onChanges: report => attempt(mod, () => follow(reportOf(report))),
        })
      },
      changes: {
        forecast: call => forecastOf($, call),
        ignoredAmong: files => ignoredAmong($, files),
        disown: files =>
          disownChanges(
            $,
            files.map(path => ({ path, after: UNKNOWN })),
          ),
      },
    }
    Object.assign(mod, service)
  }
}
