import type { Command } from '@modyard/runners'
import { type Invocation, isKnown, type Options, parseOptions, rowOf } from '@modyard/shell'

import type { Config } from './config.js'

const LIVE = /^(?:prod|production|prd|live)$/
const OTHER =
  /^(?:stag(?:e|ing)|stg|preview|preprod|dev|develop(?:ment)?|test(?:ing)?|qa|uat|sandbox|demo|canary|beta|local|minikube)$/
/** In an address, these leave no doubt that it is not production's, as `demo` or `beta` may be. */
const BEFORE_LIVE = /^(?:stag(?:e|ing)|stg|preprod|qa|uat)$/
const ENVIRONMENT_OPTIONS = '--env --environment --stage'
/** The options by which one tool names an environment. */
const OWN_OPTIONS: Record<string, string> = {
  wrangler: '-e',
  railway: '-e',
  azd: '-e',
  kamal: '-d --destination',
  sls: '-s',
  serverless: '-s',
  sam: '--config-env',
}
const ENVIRONMENT_VARIABLE = /(?:^|_)(?:ENV|ENVIRONMENT|STAGE|TARGET|PROFILE|CONTEXT|WORKSPACE)$/i
/** Their values are not about where the deploy goes. */
const OTHER_OPTIONS =
  '-m --message --commit-message --tag --image --version --set --var --strategy --build-arg --token --branch --only --except --target'

export type Site = Pick<Config, 'url' | 'branch'> & { checkedOut?: string | undefined }

/** Tools that deploy something else than the live site unless, or if, they are told to. */
const LIVE_ONLY_IF: readonly (readonly [
  program: RegExp,
  isLive: (options: Options, site: Site, env: Invocation['env']) => boolean,
])[] = [
  [
    /^(?:vercel|vc)$/,
    ({ has, value, operands: [first = ''] }) =>
      !has('--skip-domain') &&
      (has('--prod --production') ||
        (value('--target') ?? (/^(?:promote|rollback|redeploy)$/.test(first) && 'production')) ===
          'production'),
  ],
  [
    /^(?:netlify|netlify-cli|ntl)$/,
    ({ has }) => has('--prod -p --prod-if-unlocked --prodIfUnlocked'),
  ],
  [/^deployctl$/, ({ has }) => has('--prod --production')],
  // Its default stage is the developer's own.
  [/^sst$/, ({ has }, _, env) => has('--stage') || 'SST_STAGE' in env],
  [
    /^wrangler$/,
    ({ value, operands }, { branch, checkedOut }) =>
      [undefined, branch, 'main', 'master', 'production'].includes(
        value('--branch') ?? (operands[0] === 'pages' ? checkedOut : undefined),
      ),
  ],
  [
    /^firebase/,
    ({ value }) =>
      /hosting|functions/.test(value('--only') ?? 'hosting') &&
      !/hosting/.test(value('--except') ?? ''),
  ],
  [/^gcloud$/, ({ has }) => !has('--no-promote --no-traffic')],
]

/** The words of names such as `deploy:staging` and `fly.dev.toml`, but not a `.dev` domain or a home folder. */
function wordsOf(names: readonly string[]): string[] {
  return names
    .filter(name => !/\s|^(?:skip|no)[_-]/i.test(name))
    .flatMap(name =>
      name
        .replace(/[a-z](?=[A-Z])/g, '$&-')
        .toLowerCase()
        .replace(/\bpr-?\d+/, 'preview')
        .replace(/^(?:kind-|k3d-|docker-desktop$)/, 'local-')
        .replace(/^\/.*\/|\.(?:dev|test|local)(?=$|[/:])/g, '')
        .replace(/(?:pre|non)-?prod\w*/, 'preprod')
        .split(/[^a-z]+/),
    )
}

/** Whether they name an environment that is not production, and is not in the site's own address. */
export function namesOtherEnvironment(
  names: readonly string[],
  own: readonly string[] = [],
): boolean {
  const words = wordsOf(names)
  const other = words.filter(word => OTHER.test(word))
  if (other.some(word => own.includes(word))) return false
  return other.length > 0 && !words.some(word => LIVE.test(word))
}

/** Whether a deploy is meant for the site at `url`, and not for a preview or another environment. */
export function isForLiveSite(
  { program, args }: Command,
  { env, cwd }: Invocation,
  site: Site,
): boolean {
  const naming = `${ENVIRONMENT_OPTIONS} ${rowOf(OWN_OPTIONS, program) ?? ''}`.trim()
  const valued = `${naming} ${OTHER_OPTIONS}`
  const isTerraform = /^(?:terraform|tofu)$/.test(program)
  // Its long options have one dash.
  const options = parseOptions(
    isTerraform ? args.map(arg => arg.replace(/^-(?=\w.*=)/, '--')) : args,
    valued,
  )
  const rule = LIVE_ONLY_IF.find(([name]) => name.test(program))?.[1]
  // An unknown word may be `--prod`.
  if (rule && options.operands.every(isKnown) && !rule(options, site, env)) return false
  const own = wordsOf(URL.canParse(site.url) ? [new URL(site.url).hostname] : [])
  // `--env KEY=value` sets a variable.
  const stated = options
    .values(naming)
    .findLast(name => name && isKnown(name) && !name.includes('='))
  const isBeforeLive = own.some(word => BEFORE_LIVE.test(word))
  if (stated)
    return wordsOf([stated]).some(word => (LIVE.test(word) && !isBeforeLive) || own.includes(word))
  const assigned = options
    .values('--set --var')
    .flatMap(list => [...list.matchAll(/(\w+)=([^,]*)/g)])
    .map(([, name = '', value = '']) => [name, value] as const)
  const names = [
    // `gcloud beta` is a set of commands, and what is promoted is a preview.
    ...options.operands.slice(options.operands[0] === 'promote' ? 2 : program === 'gcloud' ? 1 : 0),
    ...options.given.flatMap(([name, value]) =>
      valued.split(' ').includes(name) ? [] : (value ?? (/^--\w+$/.test(name) ? name : [])),
    ),
    ...[...Object.entries(env), ...assigned].flatMap(([name, value]) =>
      ENVIRONMENT_VARIABLE.test(name) && (name !== 'NODE_ENV' || BEFORE_LIVE.test(value))
        ? value
        : [],
    ),
    ...(isTerraform ? cwd.split(/[/\\]/).slice(-1) : []),
  ]
  // A staging site may be a project of its own, to which `vercel --prod` deploys.
  if (isBeforeLive && !rule && wordsOf(names).some(word => LIVE.test(word))) return false
  return !namesOtherEnvironment(names, own)
}
