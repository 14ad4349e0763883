import { type Host, type Mod, type Places, placesOf } from '@modyard/kit'

import type manifest from '../package.json'
import { mayQuoteEnvFile } from './rows.js'
import { createSources, type Sources } from './sources.js'
import { createVault, type Secret, type Vault } from './vault.js'

export type SecretGuardMod = Mod<typeof manifest>

/** All that is known, once the project has been searched. */
export type ProjectSecrets = {
  vault: Vault
  sources: Sources
  places: Places
  /** The tags of values that the user says are no secrets in this project. */
  ignored: Set<string>
  hides: (secret: Secret) => boolean
  /** Masks a text that is on its way to the model. */
  mask: (text: string) => string
}

export type SecretTracker = {
  mod: SecretGuardMod
  /** Waits for the first search, and any that is under way. */
  known: () => Promise<ProjectSecrets>
  /** `known`, with the env files as they are now, and the credential files among `touched`. */
  current: (touched?: string[]) => Promise<ProjectSecrets>
  /** Begins `current` as a call ends, so that the host's work on its result hides the wait. */
  lookAhead: (callId: string) => void
  /** `current`, from no earlier than the end of that call. */
  afterCall: (callId: unknown) => Promise<ProjectSecrets>
  /** Notes that a command, or the user, may have made an env file. */
  suspectNewFiles: () => void
  /** Searches for such files, if these texts would show what may be a value of one. */
  searchFor: (texts: string[]) => Promise<void>
  /** Also while off, if the conversation holds a mask: it must not replace a value. */
  mindsMasks: () => boolean
  /** Has a search start in a moment, so that a prompt's request does not wait for it. */
  searchSoon: () => void
  /** Starts that search now, if it has yet to start. */
  searchNow: () => void
  /** Whether Claude may see these values, in this conversation. */
  show: (secrets: Secret[], isShown: boolean) => void
  ignore: (secrets: Secret[], isIgnored: boolean) => Promise<void>
}

const MAX_KEPT_FILES = 100
/** By then a prompt's request has gone, and the model is thinking. */
const SEARCH_AFTER_MS = 100
const MAX_TAGS = 1500

function withTags(tags: string[], secrets: Secret[], isIn: boolean): string[] {
  const own = new Set(secrets.map(({ tag }) => tag))
  return [...tags.filter(tag => !own.has(tag)), ...(isIn ? own : [])].slice(-MAX_TAGS)
}

export function createTracker($: Host, mod: SecretGuardMod): SecretTracker {
  const salts = mod.stored('salt', { version: 1, initial: '' })
  const ignoredTags = mod.stored<Record<string, string[]>>('ignored', { version: 1, initial: {} })
  const shown = mod.keep<string[]>('shown', { version: 1, initial: [] })
  const hasMasked = mod.keep<boolean>('masked', { version: 1, initial: false })
  // A reload forgets the values, and these files bring them back.
  const files = mod.keep<string[]>('files', { version: 1, initial: [], maxBytes: 100_000 })

  function onCredentials(path: string): void {
    if (!files.get().includes(path)) files.set([...files.get(), path].slice(-MAX_KEPT_FILES))
  }

  async function open(): Promise<ProjectSecrets> {
    const [salt, places, byProject, { id }] = await Promise.all([
      salts.read().then(held => held || salts.update(other => other || crypto.randomUUID())),
      mod.project().then(({ root }) => placesOf($, root)),
      ignoredTags.read(),
      mod.project(),
    ])
    const vault = createVault(salt)
    const sources = createSources($, mod, { vault, places, onCredentials })
    const searched = sources.search()
    await Promise.all([
      sources.readEnvironment(searched),
      searched.then(() => sources.touch(files.get())),
    ])

    const ignored = new Set(byProject[id])
    const hides = ({ tag }: Secret): boolean => !ignored.has(tag) && !shown.get().includes(tag)
    function mask(text: string): string {
      const news = new Set<string>()
      const masked = vault.mask(text, secret => {
        if (!hides(secret)) return false
        if (secret.timesMasked++ === 0) news.add(secret.name)
        return true
      })
      if (masked !== text) hasMasked.set(true)
      if (news.size > 0) void mod.log('masked', [...news].join(', '))
      return masked
    }
    return { vault, sources, places, ignored, hides, mask }
  }

  let latest: Promise<ProjectSecrets> | undefined
  let opened: ProjectSecrets | undefined
  function look(): Promise<ProjectSecrets> {
    const held = opened
    const looking = held ? held.sources.search().then(() => held) : open()
    latest = looking
    // The next caller tries again. This one's failure withholds its text.
    looking.then(
      value => (opened = value),
      () => (latest = undefined),
    )
    return looking
  }
  const known = (): Promise<ProjectSecrets> => latest ?? look()

  async function current(touched: string[] = []): Promise<ProjectSecrets> {
    const all = await known()
    await Promise.all([all.sources.refresh(), all.sources.touch(touched)])
    return all
  }
  let isSearchDue = false
  function searchNow(): void {
    if (!isSearchDue || !mod.isOn()) return
    isSearchDue = false
    // A caller that needs the search meets its fault.
    void (opened ? look() : known())
  }
  let ahead: { callId: string; all: Promise<ProjectSecrets> } | undefined
  /** `undefined` while there may be new env files that no search has been begun for. */
  let newFiles: Promise<void> | undefined = Promise.resolve()

  return {
    mod,
    known,
    current,
    lookAhead(callId) {
      ahead = { callId, all: current() }
      ahead.all.catch(() => (ahead = undefined))
    },
    afterCall: callId => (ahead && ahead.callId === callId ? ahead.all : current()),
    suspectNewFiles: () => (newFiles = undefined),
    async searchFor(texts) {
      if (!newFiles && texts.some(mayQuoteEnvFile)) {
        newFiles = known().then(({ sources }) => sources.searchNew())
        newFiles.catch(() => (newFiles = undefined))
      }
      await newFiles
    },
    mindsMasks: () => mod.isOn() || hasMasked.get(),
    searchSoon() {
      isSearchDue = true
      $.clock.after(SEARCH_AFTER_MS, searchNow)
    },
    searchNow,
    show: (secrets, isShown) => shown.set(withTags(shown.get(), secrets, isShown)),
    async ignore(secrets, isIgnored) {
      const [{ ignored }, { id }] = await Promise.all([known(), mod.project()])
      await ignoredTags.update(all => ({
        ...all,
        [id]: withTags(all[id] ?? [], secrets, isIgnored),
      }))
      for (const { tag } of secrets) ignored[isIgnored ? 'add' : 'delete'](tag)
    },
  }
}
