import { type Command, startsWith, tasksOf, toolOf } from '@modyard/runners'
import { type Invocation, type Line, parseOptions } from '@modyard/shell'

/** Matched against the program's name and its operands, with a space behind each. */
const DEPLOYS: readonly RegExp[] = [
  /^wrangler (?:deploy|publish|rollback|pages (?:deploy|publish)|versions deploy) /,
  /^(?:vercel|vc) (?:$|deploy |redeploy |promote |rollback |\.)/,
  /^(?:netlify|netlify-cli|ntl|fly|flyctl|firebase|firebase-tools|serverless|sls|sst|cdk|sam) deploy /,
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
  /^(?:-h|-[Ww]hat[Ii]f|--(?:help|dry-?run(?:=(?:client|server|true))?|just-print|recon|question|build-only|list))$/
const REHEARSES_FOR: readonly (readonly [program: RegExp, option: RegExp])[] = [
  [/^g?make$/, /^-[a-z]*[nq][a-z]*$/],
  [/^(?:just|rake|task|(?:ba)?sh|.*\.sh)$/, /^-v?nv?$|^--(?:dry|show|summary)$/],
  [/^(?:vercel|vc|gh-pages)$/, /^(?:-[vV]|--version)$/],
]

const DRY_VARIABLE = /^dry_?(?:run)?=(?:1|true|yes)$/i

const INTERPRETER = /^(?:node|tsx|python[\d.]*|ruby|bash|sh|zsh|pwsh)$/
const NO_DEPLOY_WORD =
  /\b(?:test|spec|check|verify|lint|help|dry|dryrun|plan|diff|status|logs?|build|pre|post|setup|init|clean)\b/

/** `deploy`, `deploy:prod`, `build-and-deploy.sh` and `ship`, but not `test:deploy` or `predeploy`. */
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

function isDeployTask(invocation: Invocation): boolean {
  const { program, path, args } = invocation
  // `pnpm deploy` is pnpm's own command, which copies a package into the folder that it is given.
  if (program === 'pnpm' && !args.includes('run') && /(?:^| )deploy [^-]/.test(args.join(' ')))
    return false
  const script = INTERPRETER.test(program)
    ? (parseOptions(
        args.filter(arg => !/^-(?:File|NoProfile)$/i.test(arg)),
        '-c -e -m',
        true,
      ).operands[0] ?? '')
    : path
  const isFile = /[/\\.]/.test(script)
  return (tasksOf(invocation) ?? (isFile ? script.split(/[/\\]/).slice(-1) : [])).some(isDeployName)
}

function rehearses({ program, args }: Command): boolean {
  const option = REHEARSES_FOR.find(([name]) => name.test(program))?.[1]
  return args.includes('help') || args.some(arg => REHEARSES.test(arg) || option?.test(arg))
}

function deploys(invocation: Invocation, extras: readonly string[]): boolean {
  const commands = [invocation, toolOf(invocation) ?? invocation]
  const variables = Object.entries(invocation.env).map(pair => pair.join('='))
  if ([...variables, ...invocation.args].some(word => DRY_VARIABLE.test(word))) return false
  if (commands.some(rehearses)) return false
  return (
    commands.some(isDeployTool) ||
    isDeployTask(invocation) ||
    extras.some(extra => startsWith(invocation, extra))
  )
}

/** The first command of the line that deploys. Pushes and merges are found by `pushes.ts`. */
export function deployIn(line: Line, extras: readonly string[]): Invocation | undefined {
  return line.invocations.find(invocation => deploys(invocation, extras))
}
