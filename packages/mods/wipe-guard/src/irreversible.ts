// Acts on other machines and services, of which no copy can be kept.
import { type Invocation, parseOptions, shown } from '@modyard/shell'

export type Irreversible = {
  /** The program, and then words that follow each other among its operands. `a|b` is either. */
  words: string
  /** It counts only with one of these options. */
  with?: readonly string[]
  does: string
}

const DATABASE = 'drops a database'
const TABLE = 'drops a database, or drops or empties a table'
const BUCKET = 'deletes a bucket or its objects'
const INFRASTRUCTURE = 'destroys infrastructure'
const VOLUME = 'deletes volumes, with their data'
const TERRAFORM = 'terraform|tofu|terragrunt'

export const IRREVERSIBLE: readonly Irreversible[] = [
  { words: `${TERRAFORM}|pulumi|cdk|cdktf destroy`, does: INFRASTRUCTURE },
  { words: `${TERRAFORM} apply`, with: ['-destroy', '--destroy'], does: INFRASTRUCTURE },
  { words: 'aws cloudformation delete-stack', does: INFRASTRUCTURE },
  { words: 'aws ec2 terminate-instances|delete-volume', does: INFRASTRUCTURE },
  { words: 'az group delete', does: INFRASTRUCTURE },
  { words: 'gcloud projects|clusters|disks delete', does: INFRASTRUCTURE },
  { words: 'fly|flyctl apps|volumes destroy', does: INFRASTRUCTURE },
  { words: 'heroku apps:destroy|pg:reset', does: INFRASTRUCTURE },
  { words: 'aws s3 rb', does: BUCKET },
  { words: 'aws s3 rm', with: ['--recursive'], does: BUCKET },
  { words: 'aws s3api delete-bucket', does: BUCKET },
  { words: 'gsutil|mc rb', does: BUCKET },
  { words: 'gsutil rm', with: ['-r', '-R'], does: BUCKET },
  { words: 'gcloud storage rm', with: ['-r', '--recursive'], does: BUCKET },
  { words: 'gcloud buckets delete', does: BUCKET },
  { words: 'az storage account|container delete', does: BUCKET },
  { words: 'wrangler r2 bucket delete', does: BUCKET },
  { words: 'rclone purge', does: BUCKET },
  {
    words: 'kubectl|oc delete namespace|namespaces|ns|project',
    does: 'deletes a namespace, with all in it',
  },
  { words: 'kubectl|oc delete pv|pvc|persistentvolume|persistentvolumeclaim', does: VOLUME },
  { words: 'docker|podman volume rm|remove|prune', does: VOLUME },
  { words: 'docker|podman system prune', with: ['--volumes'], does: VOLUME },
  { words: 'docker|podman|docker-compose down', with: ['-v', '--volumes'], does: VOLUME },
  { words: 'gh|glab repo delete', does: 'deletes a repository' },
  { words: 'dropdb', does: DATABASE },
  { words: 'mysqladmin drop', does: DATABASE },
  { words: 'redis-cli|valkey-cli flushall|flushdb', does: DATABASE },
  { words: 'prisma migrate reset', does: DATABASE },
  { words: 'prisma db push', with: ['--force-reset'], does: DATABASE },
  { words: 'supabase db reset', does: DATABASE },
  { words: 'rails|rake db:drop|db:reset|db:purge', does: DATABASE },
  { words: 'mix ecto.drop|ecto.reset', does: DATABASE },
  { words: 'php artisan migrate:fresh|db:wipe', does: DATABASE },
  { words: 'aws rds|dynamodb delete-db-instance|delete-db-cluster|delete-table', does: DATABASE },
  { words: 'gcloud sql instances|databases delete', does: DATABASE },
  { words: 'wrangler d1 delete', does: DATABASE },
  { words: 'turso db destroy', does: DATABASE },
  { words: 'format-volume|clear-disk', does: 'erases a disk' },
]

const DATABASE_CLIENTS = [
  'psql',
  'mysql',
  'mariadb',
  'mongosh',
  'mongo',
  'clickhouse-client',
  'sqlcmd',
  'cockroach',
]
const DROP =
  /(?:[;=]|^(?:-[a-z])?)\s*(?:drop\s+(?:database|schema|table)|truncate(?:\s+table)?|delete\s+from(?![^;]{0,2000}\bwhere\b))\s+(?:if\s+exists\s+)?([^;\n]+)|\.drop(?:Database)?\(\)/gim
/** These run the rest of their words in a container. */
const CARRIERS = ['docker', 'podman', 'docker-compose', 'kubectl']
const HARMLESS_OPTIONS = [
  '--help',
  '--dryrun',
  '--dry-run',
  '--dry-run=client',
  '--dry-run=server',
  '-help',
]
const CONNECTION = '-U -u -h -p -t --username --user --host --port --region --profile --project'
const THROWAWAY = /(?:^|[^a-z])(?:test|tests|tmp|temp|scratch|e2e)(?:$|[^a-z])/i

/** The user's own rows, from an option such as `deployctl nuke, ./ops reset-prod`. */
export function rowsIn(option: string): Irreversible[] {
  return option
    .split(/[,;\n]/)
    .map(text =>
      text
        .trim()
        .replace(/^["'`]|\s*\*?["'`]?$/g, '')
        .split(/\s+/),
    )
    .filter(([program]) => program)
    .map(([program = '', ...rest]) => ({
      words: [
        program.replace(/^.*[/\\]|\.exe$/g, ''),
        ...rest.filter(word => !word.startsWith('-')),
      ]
        .join(' ')
        .toLowerCase(),
      with: rest.filter(word => word.startsWith('-')),
      does: 'is on your list of irreversible commands',
    }))
}

export function programsOf(rows: readonly Irreversible[]): string[] {
  return rows.flatMap(({ words }) => words.split(' ', 1).join().split('|'))
}

/** The arguments that follow the row's words, if it has them in order with only options between. */
function afterWords(
  row: Irreversible,
  program: string,
  args: readonly string[],
): string[] | undefined {
  const [programs = [], ...wanted] = row.words.split(' ').map(word => word.split('|'))
  const isGiven = (arg: string): unknown => row.with?.includes(arg.replace(/=true$/, ''))
  if (!programs.includes(program) || (row.with?.length && !args.some(isGiven))) return undefined
  let [at, found] = [0, 0]
  for (; at < args.length && found < wanted.length; at++) {
    const arg = args[at]!
    // `ns/shop` names a kind too.
    if (wanted[found]!.includes(arg.toLowerCase().replace(/\/.*/, ''))) found++
    else if (!arg.startsWith('-') && !args[at - 1]?.startsWith('-')) found = 0
  }
  return found === wanted.length ? args.slice(at) : undefined
}

/** Whether these statements drop or empty a table whose name does not say that it is for tests. */
export function dropsTable(texts: readonly string[]): boolean {
  const statements = texts.join('\n').replace(/--\s.*/g, '')
  const names = [...statements.matchAll(DROP)].flatMap(([, list = '']) => list.split(','))
  return !names.every(name => THROWAWAY.test(name))
}

function actOf(
  rows: readonly Irreversible[],
  program: string,
  args: readonly string[],
  stdin = '',
): string | undefined {
  if (args.some(arg => HARMLESS_OPTIONS.includes(arg))) return undefined
  if (DATABASE_CLIENTS.includes(program)) return dropsTable([...args, stdin]) ? TABLE : undefined
  for (const row of rows) {
    const rest = afterWords(row, program, args)
    if (!rest) continue
    // With no name of its own, as in `compose -p test down -v`, any word may say that it is for tests.
    const { operands } = parseOptions(rest, CONNECTION)
    const isThrowaway =
      operands.length > 0
        ? operands.every(it => THROWAWAY.test(it))
        : THROWAWAY.test(args.join(' '))
    return isThrowaway && (row.does === DATABASE || row.does === VOLUME) ? undefined : row.does
  }
  return undefined
}

/** What the invocation does that cannot be taken back, as the end of a sentence. */
export function irreversibleAct(
  { program, args, stdin }: Invocation,
  rows: readonly Irreversible[],
): string | undefined {
  const own = actOf(rows, program, args, stdin)
  if (own || !CARRIERS.includes(program)) return own
  for (const [at, word] of args.slice(0, 200).entries()) {
    const carried = actOf(rows, word, args.slice(at + 1), stdin)
    if (carried) return carried
  }
  return undefined
}

/** `starter` gives the command whose script holds the invocation: the data that `npm test` drops is the tests' own. */
export function unlessForTests(
  does: string | undefined,
  invocation: Invocation,
  starter?: () => Invocation | undefined,
): string | undefined {
  if (does !== DATABASE && does !== TABLE && does !== VOLUME) return does
  const { program = '', args = [] } = starter?.() ?? {}
  const isForTests =
    Object.values(invocation.env).includes('test') ||
    [program, ...args].some(word => THROWAWAY.test(word.replace(/.*\//, '')))
  return isForTests ? undefined : does
}

export function spelt({ program, args }: Invocation): string {
  return shown([program, ...args].join(' '))
}
