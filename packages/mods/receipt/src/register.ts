import type { Report } from '@modyard/changes'
import {
  commandOf,
  endingOf,
  endingsIn,
  type Host,
  type Mod,
  oneLine,
  type Places,
  placesFinder,
} from '@modyard/kit'
import { isReadOnly, readLine } from '@modyard/shell'
import type { On } from 'claude-code'

import type manifest from '../package.json'
import { isDestructiveCall } from './destructive.js'
import { needsCheck } from './files.js'
import { footer } from './footer.js'
import { BLANK, withChecksOutdated, withUrls } from './turn.js'
import { receiptText } from './messages.js'
import { backgroundOutput, editsOf, projectPorts } from './project.js'
import { createRecorder, type Recorder } from './recorder.js'
import { openState, type State } from './state.js'
import { TRYING_TOOL } from './trials.js'
import { shownUrl } from './urls.js'

type Receipt = Mod<typeof manifest>

const OFF = 'Off: turns get no receipt. Turn it on with /receipt on.'
const WIND_DOWN_MS = 250

export function start($: Host, on: On, mod: Receipt): void {
  const state = openState($, mod)
  const places = placesFinder($, mod.project)
  const recorder = createRecorder({ ...state, ...projectPorts($, places) })

  followConversation($, on, mod, state, recorder)
  followTools($, on, mod, recorder)
  followEdits(mod, recorder, places)
  followFetches(on, mod, state)
  draw(on, mod, state)

  mod.status = isOn => (isOn ? 'On: each turn ends with what it edited, checked and fetched.' : OFF)
  mod.commands.receipt = {
    '': {
      does: "print the last turn's receipt",
      run: () => (mod.isOn() ? receiptText(state.turn()) : OFF),
    },
  }
}

function textOf(blocks: readonly { type: string; text?: unknown }[]): string {
  return blocks.map(block => (block.type === 'text' ? String(block.text) : '')).join('\n')
}

function followConversation($: Host, on: On, mod: Receipt, state: State, recorder: Recorder): void {
  /** The prompt box refuses a suggestion until the turn has wound down, so a refusal gets one more try. */
  async function suggest(isLastTry = false): Promise<void> {
    const text = state.suggestion()
    if (!text || (await $.prompt.suggest({ text })).isShown || isLastTry) return
    $.clock.after(WIND_DOWN_MS, () => suggest(true))
  }

  mod.onTurn({
    onStart: recorder.beginTurn,
    async onEnd() {
      await state.persist()
      if (state.flag()) await Promise.all([suggest(), mod.log('flagged', state.flag()!)])
    },
  })
  on('session.append', { door: 'prompt' }, async (_, e, next) => {
    // By then the turn has begun, whichever hook is the outer one.
    const result = await next(e)
    if (mod.isOn() && e.agentId === undefined) recorder.recordPrompt(textOf(e.message.content))
    return result
  })
  // All is brought up to date at each reply, because the host does not wait for the hooks on a turn's end.
  on(
    'session.append',
    { door: 'response', message: { content: { type: 'text' } } },
    async (_, e, next) => {
      if (!mod.isOn() || e.agentId !== undefined) return next(e)
      // In a large project a command's edits are reported while the model thinks.
      await mod.changes.settled()
      recorder.recordReply(textOf(e.message.content))
      await state.persist()
      return next(e)
    },
  )
  on('prompt.suggest', { origin: { kind: 'suggestion' } }, (_, e, next) =>
    next({ ...e, text: state.suggestion() ?? e.text }),
  )

  // While it is off it sees no edit, so no earlier check can be known to stand.
  mod.onSwitch(() => {
    recorder.forget()
    return state.replace(BLANK)
  })
  // After a rewind the files may or may not have gone back with the conversation.
  mod.onConversationChange(change => {
    recorder.forget()
    return state.replace(change === 'rewind' ? withChecksOutdated(state.saved()) : state.saved())
  })
  if (state.flag()) state.persist().catch(mod.fault)
}

function followTools($: Host, on: On, mod: Receipt, recorder: Recorder): void {
  on('tool.call', { tool: ['Bash', 'Monitor', 'PowerShell' as 'Bash'] }, async (_, e, next) => {
    const typed = commandOf(e)
    if (!typed || !mod.isOn()) return next(e)
    const onlyReads = isReadOnly(readLine(typed.command, { dialect: typed.dialect }))
    await recorder.beginCommand(
      e.tool_use_id,
      onlyReads ? typed : { ...typed, cwd: await $.session.cwd() },
      e.agentId !== undefined,
    )
    const result = await next(e)
    const ending = endingOf(result)
    const goesOn = ending === 'background' || (e.tool === 'Monitor' && ending !== undefined)
    if (!goesOn) await recorder.endCommand(e.tool_use_id, ending, result.deny ?? result.text)
    return result
  })

  on('session.append', { door: 'tool-result', origin: { tool: TRYING_TOOL } }, (_, e, next) => {
    for (const { content, is_error: isError } of mod.isOn() ? e.message.content : []) {
      const text = Array.isArray(content) ? textOf(content) : String(content)
      if (!isError) recorder.recordTrial(oneLine(String(e.origin.tool)), text)
    }
    return next(e)
  })

  on('prompt.submit', { origin: { kind: 'task-notification' } }, async (_, e, next) => {
    for (const [callId, { status }] of mod.isOn() ? endingsIn(e.text) : []) {
      if (recorder.awaits(callId))
        await recorder.endBackground(callId, status, await backgroundOutput($, e.text, callId))
    }
    return next(e)
  })
}

function followEdits(mod: Receipt, recorder: Recorder, places: () => Promise<Places>): void {
  async function record({ call, changes, checkedOut, isLate }: Report): Promise<void> {
    if (checkedOut.some(needsCheck)) recorder.recordCheckout(call.tool_use_id)
    // What changes unasked around a background command is as likely the user's.
    const own = changes.filter(({ author }) => author === 'claude' || !isLate)
    if (own.length === 0) return
    const ignored = commandOf(call) && (await mod.changes.ignoredAmong(own.map(({ path }) => path)))
    const kept = own.filter(({ path }) => !ignored?.has(path))
    const edits = editsOf(await places(), kept)
    await recorder.recordEdits(call.tool_use_id, edits, call.agentId !== undefined)
  }
  mod.onChanges(call => (recorder.mayEdit(call.tool_use_id) ? 'contents' : 'paths'), record)
}

/** A `tool.call` hook on WebFetch would stop the host from moving a slow fetch to the background. */
function followFetches(on: On, mod: Receipt, state: State): void {
  const asked = new Map<unknown, string>()
  on(
    'session.append',
    { door: 'response', message: { content: { name: 'WebFetch' } } },
    (_, e, next) => {
      for (const { id, name, input } of mod.isOn() ? e.message.content : []) {
        if (name === 'WebFetch') asked.set(id, shownUrl(String((input as { url?: string }).url)))
      }
      return next(e)
    },
  )
  on('session.append', { door: 'tool-result', origin: { tool: 'WebFetch' } }, (_, e, next) => {
    for (const { tool_use_id: id, is_error: isError } of e.message.content) {
      const url = asked.get(id)
      if (asked.delete(id) && !isError) state.save(withUrls(state.turn(), [url!]))
    }
    return next(e)
  })
}

function draw(on: On, mod: Receipt, state: State): void {
  mod.drawFooter(state.turn, footer)

  on('ui.render', { component: 'Spinner' }, (_, e, next) => {
    const suffix = `${e.props.suffix} claim unverified`
    return next(state.flag() ? { ...e, props: { ...e.props, suffix } } : e)
  })

  on('ui.render', { component: 'ToolGroup' }, async (_, e, next) => {
    // A resumed conversation may be drawn before anything has read the switch.
    const unfolds =
      !e.props.isExpanded && e.props.calls.some(isDestructiveCall) && (await mod.checkIsOn())
    return next(unfolds ? { ...e, props: { ...e.props, isExpanded: true } } : e)
  })
}
