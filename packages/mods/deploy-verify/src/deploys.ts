import { type Command, startsWith, tasksOf, toolOf } from '@modyard/runners'
import { type Invocation, type Line, parseOptions } from '@modyard/shell'

import type { Config } from './config.js'
import { isForLiveSite, type Site as LiveSite } from './environments.js'

/** Matched against the program's name and its operands, with a space behind each. */
const DEPLOYS: readonly RegExp[] = [
  /^wrangler (?:deploy|publish|rollback|pages (?:deploy|publish)|versions deploy) /,
  // Any other word is the folder to deploy. Without `--prod` that is a preview, and is left out later.
  /^(?:vercel|vc) (?!(?:build|pull|dev|ls|list|logs?|env|inspect|curl|open|bisect|rm|remove|(?:promote|rollback) status) )/,
  /^(?:netlify|netlify-cli|ntl|fly|flyctl|serverless|sls|sst|cdk|sam) deploy (?!list )/,
  /^(?:opennextjs-cloudflare deploy|(?:kamal|railway) redeploy|gcloud run services update-traffic) /,
  /^firebase(?:-tools)? (?:deploy|hosting:clone \S+ \S+:live) /,
  /^(?:eb|kamal|deployctl|azd|copilot svc|cap \S+|gcloud (?:beta )?(?:app|run|functions)) deploy /,
  /^(?:kubectl|oc) (?:apply|replace|set image|rollout (?:restart|undo)) (?!view-last)/,
  /^(?:helm (?:upgrade|install|rollback)|(?:pulumi|railway|azd) up|(?:terraform|tofu) apply) /,
  /^(?:heroku container:release|amplify publish|docker stack deploy|az webapp (?:up|deploy)) /,
  /^(?:gh-pages|mkdocs gh-deploy|docusaurus deploy) |^surge (?!list |login |logout |whoami |token |teardown )/,
]

/** Options that may come before a subcommand and take the next word. */
const VALUED =
  '-n -c -a -e -P -t -S -A -b --namespace --context --kube-context --kubeconfig --config --app --env --project --token --scope --cwd --target --profile --build-env --local-config'

const REHEARSES =
  /^(?:-h|-[Ww]hat[Ii]f|--(?:help|dry-?run(?:=(?:client|server|true))?|just-print|recon|question|build-only|preview-only|list))$/
const REHEARSES_FOR: readonly (readonly [program: RegExp, option: RegExp])[] = [
  [/^g?make$/, /^-[a-z]*[nq][a-z]*$/],
  [/^(?:just|rake|task|(?:ba)?sh|.*\.sh)$/, /^-v?nv?$|^--(?:dry|show|summary)$/],
  [/^(?:vercel|vc)$/, /^(?:-[vV]|--version)$/],
  [/^gh-pages$/, /^(?:-[nV]|--version|--no-push)$/],
  [/^(?:cdk|sam)$/, /^--no-execute|prepare-change-set$/],
  [/^(?:terraform|tofu)$/, /^--?(?:refresh-only|destroy)$/],
]

const DRY_VARIABLE = /^dry_?(?:run)?=(?:1|true|yes)$/i

/** Such a task is a deploy only if its text runs a deploy tool. */
const RELEASES = /release|publish|prod/

const INTERPRETER = /^(?:node|tsx|python[\d.]*|ruby|bash|sh|zsh|pwsh)$/
const NO_DEPLOY_WORD =
  /\b(?:test|spec|check|verify|lint|help|dry|dryrun|plan|diff|status|logs?|build|pre|post|setup|init|clean|db|database|migrate|migrations?|schema|prisma|seed|contracts?|secrets?)\b/

/** `deploy`, `deploy:prod`, `build-and-deploy.sh` and `ship`, but not `test:deploy` or `db:migrate:deploy`. */
function isDeployName(name: string): boolean {
  const words = name
    .toLowerCase()
    .replace(/.*[^a-z]and(?=[^a-z])/, '')
    .replace(/[^a-z]+/g, ' ')
  return /\b(?:deploy|redeploy|ship)\b/.test(words) && !NO_DEPLOY_WORD.test(words)
}

function isDeployTool({ program, args }: Command): boolean {
  const text = `${[program, ...parseOptions(args, VALUED).operands.slice(0, 4)].join(' ')} `
  return DEPLOYS.some(pattern => pattern.test(text))
}

/** The target, package script or file that is named like a deploy. */
function deployTaskOf(invocation: Invocation): string | undefined {
  const { program, path, args } = invocation
  // `pnpm deploy` is pnpm's own command, which copies a package into the folder that it is given.
  if (program === 'pnpm' && !args.includes('run') && /(?:^| )deploy [^-]/.test(args.join(' ')))
    return undefined
  const script = INTERPRETER.test(program)
    ? (parseOptions(
        args.filter(arg => !/^-(?:File|NoProfile)$/i.test(arg)),
        program.endsWith('sh') ? '-c' : '-c -e -m',
        true,
      ).operands[0] ?? '')
    : path
  const isFile = /[/\\.]/.test(script)
  return (tasksOf(invocation) ?? (isFile ? script.split(/[/\\]/).slice(-1) : [])).find(isDeployName)
}

function rehearses({ program, args }: Command): boolean {
  const option = REHEARSES_FOR.find(([name]) => name.test(program))?.[1]
  return args.includes('help') || args.some(arg => REHEARSES.test(arg) || option?.test(arg))
}

type Site = LiveSite & Pick<Config, 'commands'>

function isRehearsal(invocation: Invocation): boolean {
  const variables = Object.entries(invocation.env).map(pair => pair.join('='))
  const isDry = [...variables, ...invocation.args].some(word => DRY_VARIABLE.test(word))
  return isDry || [invocation, toolOf(invocation) ?? invocation].some(rehearses)
}

function deployToolOf(invocation: Invocation): Command | undefined {
  return [toolOf(invocation) ?? invocation, invocation].find(isDeployTool)
}

/** `inner` is what the invocation's script runs, where that could be read. */
function deploys(invocation: Invocation, inner: readonly Invocation[], site: Site): boolean {
  if (isRehearsal(invocation)) return false
  if (site.commands.some(extra => startsWith(invocation, extra))) return true
  const tool = deployToolOf(invocation)
  if (tool) return isForLiveSite(tool, invocation, site)

  const tasks = tasksOf(invocation) ?? []
  const tools = inner.filter(deployToolOf)
  const task =
    deployTaskOf(invocation) ??
    (tools.length > 0 ? tasks.find(name => RELEASES.test(name)) : undefined)
  if (!task || (tools.length > 0 && !tools.some(each => deploys(each, [], site)))) return false
  // In `make test deploy`, `test` names no environment.
  const args = invocation.args.filter(arg => !tasks.includes(arg) || !/^(?:test|dev)$/.test(arg))
  return isForLiveSite({ program: '', args: [task, ...args] }, invocation, site)
}

/** The first command of the line that deploys the live site. Pushes and merges are found by `pushes.ts`. */
export function deployIn({ invocations }: Line, site: Site): Invocation | undefined {
  return invocations.find((invocation, at) => {
    if (invocation.file) return false
    const end = invocations.findIndex((each, index) => index > at && !each.file)
    return deploys(invocation, invocations.slice(at + 1, end < 0 ? undefined : end), site)
  })
}
