import { askGit } from '@modyard/git'
import { type Host, hostPaths, isRecord, parseJson, readText } from '@modyard/kit'

import { CONFIG_FILE } from './config.js'
import { commitOf, isInside, type Project, askGh } from './project.js'
import type { Expected } from './verify.js'

const LONGEST_TEXT = 200

/** The one line of a version file, or the `version` of a JSON file. */
export function versionIn(name: string, content: string): string {
  const text = content.trim()
  const json = name.endsWith('.json') && text.startsWith('{') ? parseJson(text, name) : undefined
  const version = isRecord(json) && typeof json.version === 'string' ? json.version : text
  if (version.includes('\0')) throw new Error(`${name} is not UTF-8 text. Save it as UTF-8.`)
  if (version === '' || version.length > LONGEST_TEXT || /[\r\n]/.test(version)) {
    throw new Error(
      `${name} must hold one line of 1 to ${LONGEST_TEXT} characters, such as v1.2.3.`,
    )
  }
  return version
}

/** The file as a commit has it. A commit that a merge made on GitHub is not here yet, so gh is asked. */
async function committedText(
  $: Host,
  root: string,
  name: string,
  commit: string,
): Promise<string | undefined> {
  const local = await askGit($, root, ['show', `${commit}:./${name}`])
  if (local !== undefined || (await commitOf($, commit, root))) return local
  const prefix = (await askGit($, root, ['rev-parse', '--show-prefix']))?.trim() ?? ''
  const path = `${prefix}${name}`.split('/').map(encodeURIComponent).join('/')
  const endpoint = `repos/{owner}/{repo}/contents/${path}?ref=${commit}`
  const text = await askGh($, root, ['api', '-H', 'Accept: application/vnd.github.raw', endpoint])
  if (text === undefined) {
    throw new Error(
      `${name} of ${commit.slice(0, 7)} could not be read. Pull, then run /deploy-verify check.`,
    )
  }
  return text
}

async function fromFile(
  $: Host,
  { root, mayQuote }: Project,
  file: string,
  commit?: string,
): Promise<Expected> {
  const paths = await hostPaths($)
  const path = paths.resolve(root, file)
  const name = paths.beneath(root, path)
  if (!name || !(await isInside($, root, path))) {
    throw new Error(`"matchFile" in ${CONFIG_FILE} must name a file inside the project.`)
  }
  const committed = commit && (await committedText($, root, name, commit))
  const content = committed ?? (await readText($, path))
  if (content === undefined)
    throw new Error(`there is no file ${name}. Mend "matchFile" in ${CONFIG_FILE}.`)
  const source = committed === undefined ? name : `${name} at ${commit?.slice(0, 7)}`
  const text = versionIn(name, content)
  return { text, source, isVersion: true, mayQuote: await mayQuote(path, text) }
}

/** What the site must serve, the version first: by the commit where one was shipped, else by the working tree. */
export async function expectedOf($: Host, project: Project, commit?: string): Promise<Expected[]> {
  const { root, config } = project
  if (config.fault) throw new Error(config.fault)
  const expected = config.matchFile ? [await fromFile($, project, config.matchFile, commit)] : []
  if (!config.match) return expected
  const isOpen = await project.mayQuote(`${root}/${CONFIG_FILE}`, config.match)
  return [
    ...expected,
    { text: config.match, source: '"match"', isVersion: false, mayQuote: isOpen },
  ]
}
