import type { Command } from '@modyard/runners'
import { isKnown, type Options, parseOptions } from '@modyard/shell'

import type { Config } from './config.js'

const LIVE = /^(?:prod|production|prd|live)$/
const OTHER =
  /^(?:stag(?:e|ing)|stg|preview|preprod|dev|develop(?:ment)?|test(?:ing)?|qa|uat|sandbox|demo|canary|beta|local)$/
const ENVIRONMENT_OPTIONS = '--env --environment --stage'
const ENVIRONMENT_VARIABLE = /(?:^|_)(?:ENV|ENVIRONMENT|STAGE|TARGET|PROFILE|CONTEXT)$/i
/** Their values are not about where the deploy goes. */
const OTHER_OPTIONS =
  '-m --message --commit-message --tag --image --version --set --var --strategy --build-arg --token --branch --only --target'

type Site = Pick<Config, 'url' | 'branch'>

/** Tools that deploy something else than the live site unless, or if, they are told to. */
const LIVE_ONLY_IF: readonly (readonly [
  program: RegExp,
  isLive: (options: Options, site: Site) => boolean,
])[] = [
  [
    /^(?:vercel|vc)$/,
    ({ has, value, operands: [first = ''] }) =>
      !has('--skip-domain') &&
      (has('--prod --production') ||
        (value('--target') ?? (/^(?:promote|rollback|redeploy)$/.test(first) && 'production')) ===
          'production'),
  ],
  [/^(?:netlify|netlify-cli|ntl)$/, ({ has }) => has('--prod -p --prod-if-unlocked')],
  [
    /^wrangler$/,
    ({ value }, { branch }) =>
      [undefined, branch, 'main', 'master', 'production'].includes(value('--branch')),
  ],
  [/^firebase/, ({ value }) => /hosting|functions/.test(value('--only') ?? 'hosting')],
  [/^gcloud$/, ({ has }) => !has('--no-promote --no-traffic')],
]

/** The words of names such as `deploy:staging` and `fly.dev.toml`, but not a `.dev` domain or a home folder. */
function wordsOf(names: readonly string[]): string[] {
  return names
    .filter(name => !/\s/.test(name))
    .flatMap(name =>
      name
        .toLowerCase()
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
  env: Readonly<Record<string, string>>,
  site: Site,
): boolean {
  const naming = program === 'wrangler' ? `${ENVIRONMENT_OPTIONS} -e` : ENVIRONMENT_OPTIONS
  const valued = `${naming} ${OTHER_OPTIONS}`
  const options = parseOptions(args, valued)
  const rule = LIVE_ONLY_IF.find(([name]) => name.test(program))?.[1]
  // An unknown word may be `--prod`.
  if (rule && options.operands.every(isKnown) && !rule(options, site)) return false
  const own = wordsOf(URL.canParse(site.url) ? [new URL(site.url).hostname] : [])
  // `--env KEY=value` sets a variable.
  const stated = options
    .values(naming)
    .findLast(name => name && isKnown(name) && !name.includes('='))
  if (stated) return wordsOf([stated]).some(word => LIVE.test(word) || own.includes(word))
  const names = [
    // `gcloud beta` is a set of commands, and what is promoted is a preview.
    ...options.operands.slice(options.operands[0] === 'promote' ? 2 : program === 'gcloud' ? 1 : 0),
    ...options.given.flatMap(([name, value]) =>
      valued.split(' ').includes(name) ? [] : (value ?? (/^--\w+$/.test(name) ? name : [])),
    ),
    ...Object.entries(env).flatMap(([name, value]) =>
      ENVIRONMENT_VARIABLE.test(name) && name !== 'NODE_ENV' ? value : [],
    ),
  ]
  return !namesOtherEnvironment(names, own)
}
