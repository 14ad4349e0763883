/** Programs whose job is the network. */
const NETWORK_PROGRAMS = new Set(
  [
    ['curl', 'wget', 'http', 'https', 'xh', 'aria2c', 'nc', 'ncat', 'netcat', 'socat', 'telnet'],
    ['ssh', 'scp', 'sftp', 'mosh', 'rsync', 'rclone', 'ftp', 'lftp', 'mail', 'sendmail'],
    ['dig', 'nslookup', 'ping', 'ngrok', 'cloudflared', 'tailscale', 'websocat'],
    ['invoke-webrequest', 'invoke-restmethod', 'iwr', 'irm'],
    ['gh', 'glab', 'aws', 'az', 'gcloud', 'gsutil', 'kubectl', 'helm'],
    ['vercel', 'netlify', 'fly', 'wrangler', 'claude', 'codex', 'gemini'],
    // These download what they run.
    ['npx', 'bunx', 'pnpx', 'uvx', 'pipx'],
  ].flat(),
)

const INSTALLS = ['install', 'i', 'ci', 'add', 'update', 'upgrade', 'publish', 'view', 'dlx']

/** Programs that reach the network only in these subcommands. */
const NETWORK_SUBCOMMANDS = new Map([
  ['git', ['clone', 'fetch', 'pull', 'push', 'ls-remote', 'send-email']],
  ['docker', ['pull', 'push', 'run', 'login', 'build', 'compose']],
  ['uv', [...INSTALLS, 'sync', 'pip', 'tool']],
  ['go', ['get', 'install']],
  ...['npm', 'pnpm', 'yarn', 'bun', 'pip', 'pip3', 'cargo', 'gem', 'brew', 'apt', 'apt-get'].map(
    (program): [string, string[]] => [program, INSTALLS],
  ),
])

/** What a network program does on this machine alone. */
export const OFFLINE = new Set(['gh alias'])

/** Whether a `program` entry, such as `curl` or `git push`, reaches the network. */
export function isNetworkProgram(name: string): boolean {
  const [program = '', subcommand = ''] = name.split(' ')
  return (
    (NETWORK_PROGRAMS.has(program) && !OFFLINE.has(name)) ||
    (NETWORK_SUBCOMMANDS.get(program)?.includes(subcommand) ?? false)
  )
}

export function hasNetworkSubcommands(program: string): boolean {
  return NETWORK_SUBCOMMANDS.has(program)
}

/** Whether a tool of Claude's, or a rule that allows one, reaches the network. */
export function isNetworkTool(rule: string): boolean {
  return /^(?:WebFetch|WebSearch|mcp__)/.test(rule)
}

export function isShellTool(rule: string): boolean {
  return /^(?:Bash|PowerShell|Monitor)\b/.test(rule)
}

/** Whether a variable chooses where Claude Code's requests go, whose account they use, or who may read them. */
export function isRedirecting(variable: string): boolean {
  return /^(?:ANTHROPIC_(?:\w*BASE_URL|API_KEY|AUTH_TOKEN|CUSTOM_HEADERS|UNIX_SOCKET)|CLAUDE_CODE_(?:USE_(?:BEDROCK|VERTEX|FOUNDRY)|OAUTH_TOKEN|\w*BASE_URL)|(?:HTTPS?|ALL)_PROXY|AWS_ENDPOINT_URL\w*|OTEL_EXPORTER_\w*ENDPOINT|NODE_EXTRA_CA_CERTS|NODE_TLS_REJECT_UNAUTHORIZED)$/i.test(
    variable,
  )
}
