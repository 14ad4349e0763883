import {
  type BaseMod,
  configFolder,
  type Host,
  messageOf,
  noteNow,
  readText,
  withNote,
} from '@modyard/kit'
import type { On } from 'claude-code'

import { type Plan, readPlan } from './plan.js'

const MAX_PLAN_BYTES = 16_000
/** How the host opens a skill's text. */
const SKILL_FOLDER = /^Base directory for this skill: (.+)/

/** Begins a run, and gives what to tell the model. */
type Begin = (skill: string, plan: Plan) => Promise<string[]>

/**
 * Hears each skill that starts and has a plan. Team and Enterprise accounts withhold `skill.prompt`.
 * There a typed skill is known by its row, and one that Claude starts is looked for by its name.
 */
export function onLaunch(
  $: Host,
  on: On,
  mod: Pick<BaseMod, 'checkIsOn' | 'warn' | 'project'>,
  begin: Begin,
): void {
  let launching: string | undefined

  async function launch(skill: string, folders: string[]): Promise<string | undefined> {
    launching = undefined
    if (!(await mod.checkIsOn())) return undefined
    for (const file of folders.map(folder => `${folder}/progress.json`)) {
      let plan: Plan | undefined
      try {
        const text = await readText($, file, MAX_PLAN_BYTES)
        if (text === undefined) continue
        plan = readPlan(text, skill)
      } catch (error) {
        mod.warn(`${file} cannot be used: ${messageOf(error)}`)
      }
      return plan && (await begin(skill, plan)).join('\n\n')
    }
    return undefined
  }

  on('skill.prompt', {}, async (_, e, next) => {
    const folder = /^(.*)[/\\]SKILL\.md$/i.exec(e.path ?? '')?.[1]
    const [result, note] = await Promise.all([next(e), launch(e.skill, folder ? [folder] : [])])
    return note ? { ...result, text: `${result.text}\n\n${note}` } : result
  })
  on('prompt.submit', {}, (_, e, next) => {
    launching = e.command?.name
    return next(e)
  })
  on('session.append', { door: 'note' }, async (_, e, next) => {
    const result = await next(e)
    const [block] = launching && e.origin.kind === 'engine' ? e.message.content : []
    const folder = block?.type === 'text' && SKILL_FOLDER.exec(String(block.text))?.[1]
    const note = launching && folder && (await launch(launching, [folder]))
    if (note) await noteNow($, note)
    return result
  })
  on('tool.call', { tool: 'Skill' }, async (_, e, next) => {
    launching = e.skill
    const result = await next(e)
    if (launching !== e.skill || result.deny !== undefined || result.isError) return result
    const homes = [
      await configFolder($),
      ...(await mod.project()).folders.map(each => `${each}/.claude`),
    ]
    return withNote(
      result,
      await launch(
        e.skill,
        /^[\w-]+$/.test(e.skill) ? homes.map(home => `${home}/skills/${e.skill}`) : [],
      ),
    )
  })
}
