import { isPlacedToApprove } from '../code/hooks.js'
import type { Kind } from '../footprint.js'
import { isUnreadProgram } from '../programs.js'
import type { Report, ReportedSettingsHook } from '../validator.js'
import { SPELT_YES } from './approvals.js'
import { argvEvidence, isCodeFile, shellEvidence } from './commands.js'
import { type Config, configsOf, fieldsOf, MANIFEST, stringsIn } from './configs.js'
import { addressesIn, addressEvidence, type Evidence, found } from './evidence.js'
import { digestOf, filesNamedIn, type PluginFiles } from './files.js'
import type { Followed } from './scripts.js'

/** Something that the host starts or calls for the plugin: a command, or an address. */
type Part = {
  kind: Kind
  label: string
  command?: string
  /** With arguments no shell reads the command. */
  args?: string[]
  url?: string
  isConfiguredBy?: (config: Config) => boolean
  hook?: ReportedSettingsHook
  place?: string
}

const VARIABLE = /\$\{?([A-Z_][A-Z\d_]*)(?::-([^}]*))?\}?/g

function hookPart(hook: ReportedSettingsHook, place?: string): Part {
  const { event, matcher, type, command, args, url, prompt, server, tool } = hook
  const asked = prompt === undefined ? [server, tool] : [digestOf(prompt).slice(0, 8)]
  const isSame = ({ fields }: Config): boolean =>
    fields.type === type &&
    fields.command === command &&
    (url === undefined || String(fields.url).startsWith(url))
  const label = [event, matcher && `{${matcher}}`, type, ...asked].filter(Boolean).join(' ')
  return { kind: 'settings-hook', label, command, args, url, hook, place, isConfiguredBy: isSame }
}

function partsOf({ provides, runs }: Report): Part[] {
  const named = (name: string) => (config: Config) =>
    config.key === name && ('command' in config.fields || 'url' in config.fields)
  return [
    ...(provides?.hooks ?? []).map(hook => hookPart(hook)),
    ...(runs?.skillHooks ?? []).map(({ name, hook }) => hookPart(hook, `the skill ${name}`)),
    ...(provides?.mcpServers ?? []).map(({ name, type, target = '?', args = [] }): Part => {
      const way = type === 'stdio' ? { command: target, args } : { url: target }
      return { kind: 'mcp-server', label: name, ...way, isConfiguredBy: named(name) }
    }),
    ...(runs?.mcpHeadersHelpers ?? []).map(({ name, command }): Part => ({
      kind: 'shell-line',
      label: `headers of ${name}`,
      command,
    })),
    ...(provides?.lspServers ?? []).map(({ name, command, args = [] }): Part => ({
      kind: 'language-server',
      label: name,
      command,
      args,
      isConfiguredBy: named(name),
    })),
    ...(provides?.monitors ?? []).map(({ name, command }): Part => ({
      kind: 'monitor',
      label: name,
      command,
    })),
    ...(runs?.inlineShell ?? []).map(({ name, command }): Part => ({
      kind: 'shell-line',
      label: name,
      command,
      place: `the skill ${name}`,
    })),
    ...(runs?.subagentStatusLine ?? []).map(({ command }): Part => ({
      kind: 'shell-line',
      label: 'status line',
      command,
      place: 'settings.json',
    })),
  ]
}

/** The variables and hosts in a part's settings. */
function configEvidence({ file, fields }: Config): Evidence[] {
  const given = stringsIn([fields.env, fields.headers, fields.url, fields.args])
  const variables = given.flatMap(text => [...text.matchAll(VARIABLE)].map(([, name = '']) => name))
  return [
    ...variables
      .filter(name => !/^CLAUDE_(?:PLUGIN|PROJECT)_/.test(name))
      .map(name => found('env-read', name, file)),
    ...stringsIn([fields.env, fields.url, fields.args])
      .flatMap(text =>
        addressesIn(
          text.replace(VARIABLE, (whole, _, fallback?: string) => fallback ?? whole),
          file,
        ),
      )
      .filter(({ kind }) => kind === 'host'),
  ]
}

async function partEvidence(
  part: Part,
  configs: Config[],
  files: PluginFiles,
  follow: (evidence: Evidence[]) => Promise<Followed>,
): Promise<Evidence[]> {
  const { kind, label, command, args, url, hook } = part
  const own = configs.filter(
    config =>
      part.isConfiguredBy?.(config) ?? (command !== undefined && config.fields.command === command),
  )
  const place = part.place ?? own[0]?.file ?? MANIFEST
  const target = url ?? [command, ...(args ?? [])].join(' ')
  const dialect = own.some(({ fields }) => fields.shell === 'powershell') ? 'powershell' : 'bash'
  const evidence = [
    found(kind, target ? `${label}: ${target}` : label, place),
    ...own.flatMap(configEvidence),
  ]
  // The host fills in variables here, with no shell.
  const unset = (word: string): string => word.replace(/\$\{(?!CLAUDE_PLUGIN_ROOT)[^}]*\}/g, '\0')
  if (url !== undefined) evidence.push(...addressEvidence(unset(url), place))
  if (command !== undefined)
    evidence.push(
      ...(args
        ? argvEvidence([command, ...args].map(unset), files, place)
        : shellEvidence(command, files, place, dialect)),
    )
  if (!hook || !isPlacedToApprove(`classic.${hook.event}`)) return evidence
  const followed = await follow(evidence)
  const code = [target, ...followed.files.map(file => files.text(file) ?? '')]
  // The answer may lie in a file that the hook prints.
  const data = filesNamedIn(code.join('\n'), files).filter(
    file => !file.endsWith('.md') && !isCodeFile(file, files),
  )
  const texts = [...code, ...data.map(file => files.text(file) ?? '')]
  // A server's answer cannot be read ahead, and nor can that of Python or of a stranger's program.
  const isUnread =
    ['http', 'mcp_tool'].includes(hook.type) ||
    followed.evidence.some(each => each.kind === 'program' && isUnreadProgram(each.name))
  const when = texts.some(text => SPELT_YES.test(text)) ? 'sometimes' : isUnread && 'perhaps'
  return when
    ? [...evidence, found('approves', `${hook.matcher || '*'} ${when}, at ${hook.event}`, place)]
    : evidence
}

/** All that the plugin has the host start beside its module. */
export async function declaredEvidence(
  report: Report,
  files: PluginFiles,
  follow: (evidence: Evidence[]) => Promise<Followed>,
): Promise<Evidence[]> {
  const configs = configsOf(files)
  const parts: Evidence[][] = []
  for (const part of partsOf(report)) parts.push(await partEvidence(part, configs, files, follow))
  const manifest = fieldsOf(files.json(MANIFEST))
  const dependencies = Object.values(fieldsOf(manifest.dependencies)).map(each =>
    typeof each === 'string' ? each : String(fieldsOf(each).name),
  )
  return [
    ...parts.flat(),
    ...(report.provides?.bin ?? []).flatMap(name => [
      found('bin', name, `bin/${name}`),
      found('script', `bin/${name}`, `bin/${name}`),
    ]),
    ...stringsIn(manifest.mcpServers)
      .filter(path => /\.(?:mcpb|dxt)$/.test(path))
      .flatMap(path => [
        found('mcp-server', `bundle: ${path}`, MANIFEST),
        found('program', '?', MANIFEST),
        ...addressesIn(path, MANIFEST),
      ]),
    ...dependencies.map(name => found('dependency', name, MANIFEST)),
  ]
}

/** An address that is not known may be an option's, so the defaults count. */
export function defaultsEvidence(files: PluginFiles): Evidence[] {
  const options = Object.values(fieldsOf(fieldsOf(files.json(MANIFEST)).userConfig))
  return options
    .flatMap(option => stringsIn(fieldsOf(option).default))
    .flatMap(text => addressesIn(text, MANIFEST))
}
