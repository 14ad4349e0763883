import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'

import { quote } from 'shlex'

/** A command that installs a plugin from nothing, and the words that follow "Install" above it. */
export type Way = { lineFor: (plugin: string) => string; note: string }

/** `ways` has the one to show first at its head. `gitUrl` is what the docs call GIT_URL. */
export type Source = { ways: [Way, ...Way[]]; gitUrl?: string }

const BRANCH = 'marketplace'

function fromMarketplace(address: string, note: string): Way {
  return {
    lineFor: plugin => `claude plugin install ${plugin} --marketplace ${quote(address)}`,
    note,
  }
}

function fromRepository(gitUrl: string): Way {
  return {
    lineFor: plugin => `npx ${quote(`git+${gitUrl}`)} install ${plugin}`,
    note: 'from source, with Node and npm. It shows what it can touch, and asks first',
  }
}

/** The address as npm takes it, if it names a repository on a server. */
function remoteUrlOf(address: string): string | undefined {
  if (/^(?:https?|ssh):\/\//.test(address)) return address
  if (/^[\w.-]+@[\w.-]+:/.test(address)) return `ssh://${address.replace(/:\/?/, '/')}`
  if (/^\w[\w-]*\/[\w.-]+$/.test(address)) return `https://github.com/${address}`
  return undefined
}

/** Reads `--source`: a git URL or `owner/repo`, with or without `#branch`, or a built marketplace's folder. */
export function sourceOf(typed: string): Source {
  const [, address = '', branch] = /^(?:git\+)?(.*?)(?:#([\w./-]+))?$/.exec(typed.trim()) ?? []
  const remote = remoteUrlOf(address)
  if (remote) {
    const built = fromMarketplace(`${address}#${branch ?? BRANCH}`, 'ready built, with git')
    const building = fromRepository(remote)
    // With no branch named, there may not be one yet.
    return { ways: branch ? [built, building] : [building, built], gitUrl: remote }
  }
  // Claude Code takes no repository from the disk.
  const isFileUrl = address.startsWith('file://')
  if (isFileUrl || branch === BRANCH || address.endsWith('.git')) {
    const gitUrl = isFileUrl ? address : pathToFileURL(address).href
    return { ways: [fromRepository(gitUrl)], gitUrl }
  }
  return {
    ways: [fromMarketplace(resolve(typed), 'from the built folder, which must stay where it is')],
  }
}
