import { nameOf } from '@modyard/kit'

/** An `example` is a template of an env file, whose values are there to be seen. */
export type FileKind = 'env' | 'example' | 'credentials'

const ENV = /^(?:\.env(?:rc)?(?:[._-].+)?|.+\.env(?:\.\w+)?|\.dev\.vars(?:\..+)?|\.flaskenv)$/
const EXAMPLE = /(?:^|[._-])(?:example|sample|template|tmpl|tpl|dist|defaults|schema)s?(?:\.|$)/
const SOURCE =
  /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kts?|scala|cs|swift|dart|exs?|[ch]|[ch]pp|tf|php|md|mdx|rst|html|map|swp|snap)$/
const SETTINGS = /^(?:local_|secret_)?settings(?:_local)?\.py$/

const CREDENTIALS = [
  /\/(?:\.npmrc|\.yarnrc\.yml|\.pypirc|[._]netrc|\.pgpass|\.my\.cnf|\.git-credentials|\.s3cfg|\.boto)$/,
  /\/(?:id_(?:rsa|dsa|ecdsa|ed25519)[\w-]*|[^/]+\.(?:pem|key|p8|tfvars|tfstate))$/,
  /\/\.?(?:[\w-]+[._-])?(?:secrets?|credentials?|token)(?:[._-][\w.-]+\.(?:json|ya?ml|toml)|\.(?:json|ya?ml|toml|ini|txt|properties))?$/,
  /\/(?:[^/]*(?:service[_-]?account|adminsdk)[^/]*\.json|auth\.json|kubeconfig|gradle\.properties)$/,
  /\/(?:\.docker\/config\.json|\.kube\/config|gh\/hosts\.yml|\.aws\/config|rclone\.conf|\.mcp\.json)$/,
  /\/\.(?:zshrc|zshenv|zprofile|bashrc|bash_profile|profile)$/,
  /\/\.?secrets\/[^/]+$/,
  /\/(?:\.terraformrc|credentials\.tfrc\.json|config\/database\.yml)$/,
]

/** Translations of a login page are often in an `auth.json`. */
const LABELS = /\/(?:locales?|i18n|l10n|langs?|translations?|messages)\/(?:[\w-]+\/)?auth\.json$/

/** A call that names one of these folders may read any file in it. */
export const CREDENTIAL_FOLDER = /\/(?:\.aws|\.ssh|\.docker|\.kube|\.config\/gh|\.?secrets)$/

/** By its name alone. The path is absolute, with forward slashes. */
export function kindOf(path: string): FileKind | undefined {
  const lower = path.toLowerCase()
  const name = nameOf(lower)
  if (SETTINGS.test(name)) return 'credentials'
  if (name.length > 255 || SOURCE.test(name) || LABELS.test(lower)) return undefined
  if (ENV.test(name)) return EXAMPLE.test(name) ? 'example' : 'env'
  const isCredential = !EXAMPLE.test(name) && CREDENTIALS.some(shape => shape.test(lower))
  return isCredential ? 'credentials' : undefined
}
