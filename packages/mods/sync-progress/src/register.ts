import { statsLines, usualDuration } from '@modyard/desk-home'
import { counted, type Host, messageOf, type Mod, refusal, shortDuration } from '@modyard/kit'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { type Figures, hostFigures } from './figures.js'
import { onLaunch } from './launches.js'
import { createTracker, type Tracker } from './tracker.js'
import { report } from './view.js'

export function start($: Host, on: On, mod: Mod<typeof manifest>): void {
  const figures = hostFigures($, mod)
  const tracker = createTracker($, mod, figures)
  onLaunch($, on, mod, tracker.begin)
  followRun(on, tracker)
  serveTools(on, mod.name, tracker, figures)
  mod.onTurn({
    onStart: tracker.startTurn,
    onEnd: e => tracker.endTurn({ isAnswered: e.reason === 'answer', answer: e.answer }),
  })
  mod.onConversationChange(tracker.forget)
  mod.onSwitch(tracker.forget)
  mod.status = isOn => (isOn ? status($, tracker, figures) : 'Off: no run is followed.')
}

function followRun(on: On, tracker: Tracker): void {
  on('state.set', { plugin: /./, key: 'progress.step' }, async (_, e, next) => {
    const { skill, step } = { ...(e.value as object) } as { skill?: unknown; step?: unknown }
    if (skill === (await tracker.run())?.skill.replace(/^.*:/, '')) await tracker.reach(step)
    return next(e)
  })
  on('session.state', {}, async (_, e, next) => {
    if (e.status !== 'idle') await tracker.setWaiting(e.status === 'waiting')
    return next(e)
  })
}

/** These two only read and draw, so they are served ahead of the permission question. */
function serveTools(on: On, name: string, tracker: Tracker, figures: Figures): void {
  on('tool.call', { tool: /^mcp__.+__sync_stats$/ }, () =>
    figures.stats().then(
      stats => ({ result: statsLines(stats).join('\n') }),
      (error: unknown) => refusal(name, messageOf(error)),
    ),
  )
  on('tool.call', { tool: /^mcp__.+__progress_step$/ }, async (_, e) => {
    if (await tracker.reach('step' in e && e.step)) return { result: 'Shown.' }
    const last = (await tracker.run())?.plan.steps.length ?? 1
    return refusal(name, `give "step" a number from 1 to ${last}.`)
  })
}

async function status($: Host, tracker: Tracker, figures: Figures): Promise<string> {
  const run = await tracker.run()
  if (run) return report(run, await $.clock.now())
  const usual = (await figures.durations())
    .filter(([, durations]) => durations.length > 0)
    .map(
      ([skill, durations]) =>
        `${skill}: usually ${shortDuration(usualDuration(durations) ?? 0)} (${counted(durations.length, 'run')})`,
    )
  return ['Nothing is running.', ...usual].join('\n')
}
