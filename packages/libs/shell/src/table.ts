/** A row's fields. One that is only named has its own name as its value. */
export type Row<Field extends string> = Readonly<Partial<Record<Field, string>>>

/**
 * Looks a name up in a table that is written as text, which costs nothing to load. A row is a line
 * of names, then its fields: `timeout gtimeout | valued -s -k | skip 1`. A line that starts with `|`
 * goes on with the row above.
 */
export function tableOf<Field extends string>(
  text: string,
): (name: string) => Row<Field> | undefined {
  let rows: Map<string, Row<Field>> | undefined
  return name =>
    (rows ??= new Map(
      text
        .trim()
        .split(/\n\s*(?![\s|])/)
        .flatMap(entriesOf),
    )).get(name)
}

function entriesOf<Field extends string>(line: string): [string, Row<Field>][] {
  const [names, ...fields] = line.split(/\s+\| /)
  const row = Object.fromEntries(
    fields.map(field => [/\S+/.exec(field)![0], field.replace(/\S+ /, '')]),
  )
  return names!.split(' ').map(name => [name, row as Row<Field>])
}
