import type { Level } from '@modyard/footprint'
import { counted, keepStart, oneLine } from '@modyard/kit'
import { type Command, InvalidArgumentError, Option } from 'commander'

import { levelTag } from '../audit/view.js'
import { readText } from '../files.js'
import {
  type Catalogue,
  type Listing,
  MAX_CATALOGUE_MB,
  parseCatalogue,
} from '../find/catalogue.js'
import { fetchCatalogue, type Freshness } from '../find/copy.js'
import { type Filters, search } from '../find/search.js'
import { type CommonOptions, show } from '../program.js'
import { hanging, paint } from '../terminal.js'

const PUBLIC_CATALOGUE = 'https://mods.aidojo.si/mods.json'

type Options = CommonOptions & Filters & Freshness & { from: string; limit: number }

function parseLevel(given: string): Level {
  if (/^L?[0-3]$/i.test(given)) return Number(given.at(-1)) as Level
  throw new InvalidArgumentError('A level is L0, L1, L2 or L3.')
}

function parseCount(given: string): number {
  if (/^[1-9]\d*$/.test(given)) return Number(given)
  throw new InvalidArgumentError('Give a whole number, 1 or more.')
}

async function load(options: Options): Promise<Catalogue> {
  const { from } = options
  if (/^https?:\/\//i.test(from)) return fetchCatalogue(from, options)
  return parseCatalogue(await readText(from, MAX_CATALOGUE_MB), from)
}

function listingLines(mod: Listing): string[] {
  const facts = [
    mod.id,
    counted(mod.stars, 'star'),
    mod.license ?? 'no licence',
    ...(mod.kind && mod.kind !== 'mod' ? [mod.kind] : []),
  ]
  const reach = [...mod.labels, ...mod.sees.map(what => `sees ${what}`)].join(', ')
  return [
    `${levelTag(mod.level)} ${paint('bold', mod.name)}  ${paint('dim', facts.join(', '))}`,
    ...[mod.description, reach]
      .filter(Boolean)
      .map(text => hanging('   ', keepStart(oneLine(text), 300))),
    '',
  ]
}

async function find(query: string, options: Options): Promise<void> {
  const { generated, mods: all } = await load(options)
  const { mods: matches, isPartial } = search(all, query, options)
  const mods = matches.slice(0, options.limit)
  const total = matches.length
  const source = `${counted(all.length, 'mod')}${generated && `, catalogued ${generated.slice(0, 10)}`}`
  const count =
    total > mods.length
      ? `The best ${mods.length} of ${total} matches`
      : counted(total, 'match', 'matches')
  show(options, { generated, searched: all.length, total, isPartial, mods }, () => [
    ...(isPartial ? ['No mod has every word. These have some.', ''] : []),
    ...mods.flatMap(listingLines),
    oneLine(`${count} among ${source}.`),
  ])
}

export function addFind(program: Command): void {
  program
    .command('find')
    .description('Search the public catalogue of mods')
    .argument('<words...>', 'looked for in names, descriptions, repositories, events and calls')
    .option('--reach <level>', 'only mods of this level, L0 to L3', parseLevel)
    .option('--max-reach <level>', 'only mods of this level or lower', parseLevel)
    .option('--all', 'also test fixtures, mirrors and repackaged copies')
    .option('--limit <count>', 'how many to show', parseCount, 10)
    .addOption(
      new Option('--from <file>', "a catalogue's file or address")
        .env('MODYARD_CATALOGUE')
        .default(PUBLIC_CATALOGUE),
    )
    .option('--refresh', 'fetch it even if the copy is less than a day old')
    .addOption(new Option('--offline', 'use the copy, however old').conflicts('refresh'))
    .action((words: string[], _, command: Command) =>
      find(words.join(' '), command.optsWithGlobals<Options>()),
    )
}
