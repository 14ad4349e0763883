import { type Invocation, afterOptions, parseOptions } from '@modyard/shell'

export type Command = Pick<Invocation, 'program' | 'args'>

const PACKAGE_OPTIONS = '-C -F --filter --dir --cwd'

/** The words from the tool's name on, where this command only starts a module or a project's tool. */
function launchedWords({ program, args }: Command): readonly string[] {
  if (/^(?:python[\d.]*|py|coverage)$/.test(program)) {
    const options = parseOptions(args.slice(args[0] === 'run' ? 1 : 0), '-X -W', true)
    return options.has('-m') ? options.operands : []
  }
  if (/^(?:c8|nyc)$/.test(program)) return afterOptions(args)
  if (/^(?:pnpm|yarn|bun)$/.test(program)) return afterOptions(args, PACKAGE_OPTIONS)
  return []
}

/**
 * The tool that `python -m pytest` or `yarn jest` may start. These are no wrappers to @modyard/shell,
 * because the word can also be a module or a script: `yarn deploy` gives a tool named `deploy`.
 */
export function toolOf(command: Command): Command | undefined {
  const [program, ...args] = launchedWords(command)
  return program === undefined ? undefined : { program, args }
}

const CONTAINER_OPTIONS =
  '-f -p -e -v -w -u -l -m --file --project-name --profile --env --env-file --volume --mount --workdir --user --name --network --platform --publish --entrypoint'

/** The command that `docker run` or `exec` starts, and whether its container outlives it. */
export function enclosedIn({
  program,
  args,
}: Command): (Command & { path: string; lasts: boolean }) | undefined {
  if (!/^(?:docker|podman)(?:-compose)?$/.test(program)) return undefined
  const [verb, ...rest] = afterOptions(args.slice(args[0] === 'compose' ? 1 : 0), CONTAINER_OPTIONS)
  const options = parseOptions(rest, CONTAINER_OPTIONS, true)
  const [, path, ...inner] = options.operands
  // Detached, its status is that of starting the container.
  if (!path || !/^(?:run|exec)$/.test(verb!) || options.has('-d --detach')) return undefined
  return { program: path.split('/').at(-1)!, path, args: inner, lasts: !options.has('--rm') }
}
