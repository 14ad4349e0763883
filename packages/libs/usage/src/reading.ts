import type { Host } from '@modyard/kit'
import {
  fastPriceOf,
  hasFastMode,
  isSameModel,
  parsePricing,
  type Price,
  priceOf,
  type Pricing,
  type Ttl,
} from '@modyard/prices'
import type { SessionPromptCache, SessionUsage } from 'claude-code'

import { type LastReply, transcriptReader } from './transcript.js'

/** `unsure` while the setting and the last reply disagree, as just after `/fast`. */
export type Speed = 'standard' | 'fast' | 'unsure'

/** The session's figures at one moment. What the host does not have is absent. */
export type Reading = Pick<SessionUsage, 'context' | 'cost' | 'rateLimits'> & {
  now: number
  model: string
  /** The plan that the app which started Claude Code named, such as `max`. */
  plan?: string
  /** Whether a plan pays, so that dollars are what the API would have charged. */
  isSubscription: boolean
  /** That of the next request. Looked up only once there is a prompt to price. */
  price?: Price
  speed?: Speed
  prices?: Partial<Record<Speed, Price>>
  priceProblems: readonly string[]
  /** The host's record of the cache or, on resume, the same from the transcript. */
  promptCache?: Omit<SessionPromptCache, 'isWarm'>
  /** The lifetime that the user set in place of the host's. */
  ttl?: Ttl
  /** The model that the cache belongs to, where the session has left it for another. */
  formerModel?: string
  /** Whether the conversation was resumed and has had no reply since. */
  isResumed?: boolean
}

export type Reader = {
  /** One that is not thorough takes the transcript as it was last read. */
  read: (isThorough: boolean) => Promise<Reading>
  /** For another conversation. */
  forget: () => void
}

/** What the host's figures leave out about the running conversation. */
type Memory = {
  /** The expiry last seen, and the session's model when it was first seen. */
  cached?: { expiresAt?: number; model: string }
  lastReply?: LastReply
}

async function pricingOf($: Host): Promise<Pricing> {
  const [managed, own] = await Promise.all([
    $.settings.read({ source: 'policy', key: 'modelPricing' }),
    $.settings.read({ source: 'user', key: 'modelPricing' }),
  ])
  return parsePricing(managed ?? own)
}

/** The host does not say whether fast mode is on, so the setting and the last reply must agree. */
async function speedOf($: Host, model: string, lastReply?: LastReply): Promise<Speed> {
  if (!hasFastMode(model)) return 'standard'
  const isAsked = (await $.settings.read({ key: 'fastMode' })) === true
  if (isAsked !== (lastReply?.isFast ?? false)) return 'unsure'
  return isAsked ? 'fast' : 'standard'
}

/** Whether the user chose the cache's lifetime, as anyone must who has the hour without a plan. */
async function isTtlChosen($: Host): Promise<boolean> {
  const choices = await Promise.all([
    $.settings.read({ key: 'promptCacheTtl' }),
    $.env.get('CLAUDE_CODE_PROMPT_CACHE_TTL'),
    $.env.get('ENABLE_PROMPT_CACHING_1H'),
    $.env.get('ENABLE_PROMPT_CACHING_1H_BEDROCK'),
  ])
  return choices.some(Boolean)
}

export function createReader($: Host): Reader {
  const readLastReply = transcriptReader($)
  let memory: Memory = {}
  let pricing: Promise<Pricing> | undefined
  let launchedPlan: Promise<string | undefined> | undefined

  async function read(isThorough: boolean): Promise<Reading> {
    const held = memory
    const [{ context, cost, rateLimits, promptCache }, model, now, plan] = await Promise.all([
      $.session.usage(),
      $.session.model(),
      $.clock.now(),
      (launchedPlan ??= $.env.get('CLAUDE_CODE_SUBSCRIPTION_TYPE')),
    ])
    if (promptCache && (!held.cached || promptCache.expiresAt !== held.cached.expiresAt)) {
      held.cached = { expiresAt: promptCache.expiresAt, model }
    }
    const isSubscription =
      Boolean(plan) || rateLimits.some(({ kind }) => kind === 'five_hour' || kind === 'seven_day')
    const figures = { now, model, plan, isSubscription, context, cost, rateLimits, promptCache }
    if (context.tokens === undefined) return { ...figures, priceProblems: [] }

    if (!promptCache || (isThorough && hasFastMode(model))) held.lastReply = await readLastReply()
    const resumed = promptCache ? undefined : held.lastReply
    const cachedModel = held.cached?.model ?? resumed?.model ?? model
    const [own, speed] = await Promise.all([
      (pricing ??= pricingOf($)),
      speedOf($, model, held.lastReply),
    ])
    const prices: Reading['prices'] = {
      standard: priceOf(model, own),
      fast: fastPriceOf(model, own),
    }
    return {
      ...figures,
      // The windows come with the first reply. Until then, the hour that plans ask for is the sign.
      isSubscription: isSubscription || (resumed?.cache.ttl === '1h' && !(await isTtlChosen($))),
      speed,
      prices,
      price: prices[speed],
      priceProblems: own.problems,
      promptCache: promptCache ?? (resumed && { ...resumed.cache, recacheTokens: context.tokens }),
      isResumed: !promptCache,
      formerModel: isSameModel(cachedModel, model) ? undefined : cachedModel,
    }
  }

  return { read, forget: () => (memory = {}) }
}
