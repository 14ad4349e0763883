export type Kind = 'test' | 'build' | 'types' | 'lint'

export type Tools = Partial<Record<Kind, readonly RegExp[]>>

/** Matched against the program's name and its operands, with a space behind each. */
export const TOOLS: Tools = {
  test: [
    /^(?:jest|mocha|ava|tap|jasmine|uvu|bats|prove|busted|ctest|tox|nox) /,
    /^(?:pytest|py\.test|unittest|nose2|behave|rspec|cucumber|phpunit|pest|gotestsum) /,
    /^vitest (?!list |init |bench )/,
    /^(?:go|cargo|deno|bun|dotnet|swift|mix|dart|flutter|zig|stack|cabal|dune|meson) test /,
    /^(?:bazel|bazelisk|playwright|ng|rails|forge|hardhat|react-scripts|hatch|vp) test /,
    /^(?:cargo (?:t|nextest run)|cypress run|npm t|pnpm t|zig build test|dune runtest) /,
    /^(?:(?:python[\d.]* |php )?(?:\.\/)?(?:manage\.py|artisan)|django-admin) test /,
    /^xcodebuild (?:\S+ )*test /,
  ],
  types: [
    /^(?:tsc|tsgo|vue-tsc|svelte-check|mypy|pyright|basedpyright|phpstan|psalm) /,
    /^(?:cargo|deno|ty|pyrefly|flow|astro) check |^(?:nuxi|nuxt) typecheck /,
  ],
  lint: [
    /^(?:eslint|oxlint|stylelint|flake8|pylint|rubocop|shellcheck|staticcheck|swiftlint) /,
    /^(?:(?:ruff|biome) (?:check|lint|ci)|cargo clippy|go vet|(?:deno|next|ng|helm) lint) /,
    /^(?:markdownlint(?:-cli2?)?|yamllint|actionlint|hadolint|sqlfluff lint|knip|publint) /,
    /^(?:ktlint|phpcs|standardrb|luacheck|tflint|(?:buf|vp) lint|vp check|mix credo) /,
    /^(?:(?:golangci-lint|pre-commit) run|(?:dart|flutter) analyze|terraform validate) /,
  ],
  build: [
    /^(?:go|cargo|dotnet|swift|flutter|zig|stack|cabal|dune|bazel|bazelisk|forge) build /,
    /^(?:vite|next|nuxt|astro|gatsby|ng|parcel|react-scripts|mkdocs|vp|bun|nest|uv|vitepress) build /,
    /^(?:(?:mix|meson) compile|xcodebuild|msbuild|webpack(?! serve)|tsup|tsdown|unbuild|rolldown|rollup) /,
    /^(?:docker|podman)(?: buildx| image| compose|-compose)? (?:build|bake) /,
  ],
}

/** Tools whose job is named by an option, matched against the whole command. */
export const TOOLS_BY_OPTION: Tools = {
  test: [
    /^(?:node|tsx)(?: -\S+(?: [^-\s]\S*)?)* --test /,
    /^rscript (?:\S+ )*-e (?:devtools::test|testthat::test_)/,
  ],
  build: [/^cmake --build |^go test (?:\S+ )*-c /],
  lint: [
    /^(?:prettier|black|isort|oxfmt|(?:cargo|deno) fmt|ruff format) (?:\S+ )*--check /,
    /^prettier (?!.*(?:--write|-w) )(?:\S+ )*(?:-[cl]|--list-different) /,
    /^(?:(?:ba|z|da)?sh -n|node (?:-c|--check)|ruby -c|php -l|py_compile|compileall) /,
  ],
}

/** Commands that rewrite files and leave their meaning, matched against the whole command. */
export const FORMATTERS: readonly RegExp[] = [
  /^(?:prettier|oxfmt|black|isort|gofmt|gofumpt|goimports|rustfmt|shfmt|clang-format|stylua) /,
  /^(?:go|cargo(?: \+\S+)?|deno|dprint|terraform|tofu|zig|vp|golangci-lint|taplo) fmt /,
  /^(?:ruff|biome|dart|dotnet|mix|swift|buf) format |^lint-staged /,
  /^(?:eslint|oxlint|stylelint|biome|ruff|golangci-lint|markdownlint\S*) (?:\S+ )*--(?:fix|write) /,
]

/** Options that come before a subcommand and take the next word. */
export const VALUED = '-f -p -C -H --file --project-name --profile --context --env-file'

/** Interpreters whose first operand is a script, judged by its name. */
export const INTERPRETER = /^(?:node|tsx|python[\d.]*|py|ruby|perl|php|bash|sh|zsh|pwsh)$/

/** With one of these a tool only describes itself or its work. */
export const ONLY_TELLS =
  /^(?:-h|-{1,2}(?:help|version|list)|--(?:dry(?:-run)?(?:=\w+)?|just-print|recon|question|collect-only|co|fixtures|markers|listTests|list-tests|showConfig|show-config|print-config|show-only|init|clearCache))$/

/** The same for some tools only, matched against the name and one argument. */
export const ONLY_TELLS_FOR = [
  /^(?:g?make|ninja|just|rake|task) -(?:[a-z]*[nqv][a-z]*|[Ttl])$/,
  /^(?:(?:tsc|jest|vitest|eslint) -v|(?:pytest|mypy|mocha|cargo|ruff) -V|ctest -N|gradlew? -m)$/,
  /^(?:tox|nox) (?:-[la]v?|list|--listenvs(?:-all)?|--notest|--install-only)$/,
]

/** With one of these a test command only builds. */
export const SKIPS_TESTS = /^(?:--no-run|-DskipTests(?:=true)?|-Dmaven\.test\.skip=true)$/
