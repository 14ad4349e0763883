/** A file's name, the command that it stands for, and what the file must hold, if anything. */
type Rule = readonly [file: RegExp, command: string, holds?: { test: (text: string) => boolean }]

function hasTestScript(text: string): boolean {
  try {
    const script = (JSON.parse(text) as { scripts: { test?: string } }).scripts.test
    return !!script && !script.includes('no test specified')
  } catch {
    return false
  }
}

/** A command that the project spells out comes before its language's usual one. */
const RULES: readonly Rule[] = [
  [/^package\.json$/, 'npm test', { test: hasTestScript }],
  [/^(?:GNU)?makefile$/i, 'make test', /^(?:[\w-]+ )*test(?: [\w-]+)* ?:(?!=)/m],
  [/^(?:GNU)?makefile$/i, 'make check', /^check ?:(?!=)/m],
  [/^\.?justfile$/i, 'just test', /^@?test[ :]/m],
  [/^\.?mise\.toml$/, 'mise run test', /^\[tasks\."?test"?\]/m],
  [/^Cargo\.toml$/, 'cargo test'],
  [/^go\.mod$/, 'go test ./...'],
  [/^(?:pytest\.ini|conftest\.py)$/, 'pytest'],
  [/^(?:pyproject\.toml|setup\.cfg|requirements.*\.txt)$/, 'pytest', /pytest/],
  [/^manage\.py$/, 'python manage.py test'],
  [/^tox\.ini$/, 'tox'],
  [/^pyproject\.toml$/, 'pytest'],
  [/^build\.gradle/, 'gradle test'],
  [/^pom\.xml$/, 'mvn test'],
  [/^\.rspec$/, 'bundle exec rspec'],
  [/^Rakefile$/, 'bundle exec rake test'],
  [/^phpunit\.xml/, 'vendor/bin/phpunit'],
  [/^mix\.exs$/, 'mix test'],
  [/^deno\.jsonc?$/, 'deno test'],
  [/^Package\.swift$/, 'swift test'],
  [/\.(?:slnx?|csproj)$/, 'dotnet test'],
]

const VARIANTS: readonly (readonly [usual: string, where: string, command: string])[] = [
  ['npm test', 'pnpm-lock.yaml', 'pnpm test'],
  ['npm test', 'yarn.lock', 'yarn test'],
  ['npm test', 'bun.lock', 'bun run test'],
  ['npm test', 'bun.lockb', 'bun run test'],
  ['pytest', 'uv.lock', 'uv run pytest'],
  ['pytest', 'poetry.lock', 'poetry run pytest'],
  ['gradle test', 'gradlew', './gradlew test'],
  ['mvn test', 'mvnw', './mvnw test'],
]

function variantOf(command: string, names: readonly string[]): string {
  return VARIANTS.find(([usual, file]) => usual === command && names.includes(file))?.[2] ?? command
}

/** The test command of the project whose top folder holds these files. */
export async function testCommandOf(
  names: readonly string[],
  read: (name: string) => Promise<string | undefined>,
): Promise<string | undefined> {
  for (const [file, command, holds] of RULES) {
    for (const name of names) {
      if (file.test(name) && (!holds || holds.test((await read(name)) ?? '')))
        return variantOf(command, names)
    }
  }
  return undefined
}
