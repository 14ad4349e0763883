import { bundleMods } from '@modyard/build'
import { startSession } from '@modyard/testing'

const probe = await bundleMods('probe', [
  {
    name: 'probe',
    source: `${import.meta.dirname}/fixtures/probe.ts`,
    services: { '@modyard/changes': true },
    options: {
      wants: { type: 'string', title: 'Wants', description: 'Wants', default: 'contents' },
    },
  },
])

function shown(content) {
  if (content.kind === 'text') return content.text
  return content.kind === 'binary' ? [...Buffer.from(content.base64, 'base64')] : content.kind
}

/** A session whose `changesOf(steps)` gives `{ file: [before, after] }` for one turn. */
export async function startProbe({ wants = 'contents', ...options }) {
  const session = await startSession({ plugins: [{ ...probe, options: { wants } }], ...options })
  const { project } = session
  const relative = path => path.replace(`${project.dir}/`, '').replace(project.home, '~')

  async function take(args = '') {
    const text = await session.command(`/probe take ${args}`)
    return JSON.parse(text, (_, value) =>
      typeof value === 'string' && value.startsWith(project.root) ? relative(value) : value,
    )
  }
  async function reportsOf(...steps) {
    await session.prompt('Go', steps)
    return (await take()).reports
  }
  async function changesOf(...steps) {
    const changes = (await reportsOf(...steps)).flatMap(report => report.changes)
    const byPath = Object.fromEntries(
      changes.map(({ path, from, before, after }) => [
        from ? `${from} > ${path}` : path,
        [shown(before), shown(after)],
      ]),
    )
    if (Object.keys(byPath).length < changes.length)
      throw new Error(`Reported twice: ${JSON.stringify(changes)}`)
    return byPath
  }
  return { session, project, take, reportsOf, changesOf }
}
