import { type Entry, filesBeneath, LAYOUT, mapTexts, stampOf } from '@modyard/desk-home'
import { bodyOf, slugOf, yamlText } from '@modyard/markdown'

import { cleaned } from './wording.js'
import { alone, freePath, MAX_FILE_BYTES, type Workplace } from './workplace.js'

const ARCHIVE = `${LAYOUT.archive}/inbox`

/** Equal for texts that differ only in spacing, line ends or Unicode composition. */
function gistOf(text: string): string {
  return text.normalize().replace(/\s+/g, ' ').trim()
}

/** The first file in `folder` that holds this gist. A file whose gist has another length is read only once. */
async function findIn(
  { home, disk, gistLengths }: Workplace,
  folder: string,
  gist: string,
): Promise<string | undefined> {
  const keyOf = ({ name, size, mtimeMs }: Entry): string => `${size} ${mtimeMs} ${name}`
  const files = (await filesBeneath(disk, `${home}/${folder}`))
    .filter(
      ({ name, size }) =>
        /\.(?:md|txt)$/i.test(name) && size >= gist.length && size <= MAX_FILE_BYTES,
    )
    .filter(file => (gistLengths.get(keyOf(file)) ?? gist.length) === gist.length)
  const matches = await mapTexts(disk, `${home}/${folder}`, files, async (file, reading) => {
    const text = await reading.catch(() => '')
    const held = gistOf(bodyOf(text ?? ''))
    if (text) gistLengths.set(keyOf(file), held.length)
    return held === gist
  })
  const first = files[matches.indexOf(true)]
  return first && `${folder}/${first.name}`
}

export async function capture(place: Workplace, typed: string, source: string): Promise<string> {
  const { text, remark } = cleaned(typed)
  async function answerIfKnown(): Promise<string | undefined> {
    const gist = gistOf(text)
    const path = (await findIn(place, ARCHIVE, gist)) ?? (await findIn(place, LAYOUT.inbox, gist))
    return path && `Already captured: ${place.home}/${path}`
  }
  async function file(): Promise<string> {
    const stamp = stampOf(await place.hands.now())
    const name = `${stamp.slice(0, 10)}-${stamp.slice(11, 16).replace(':', '')}-${slugOf(text, 'capture')}.md`
    const path = `${place.home}/${await freePath(place, `${LAYOUT.inbox}/${name}`)}`
    const isFiled = await place.hands.create(
      path,
      `---\ncaptured: ${stamp}\nsource: ${yamlText(source)}\n---\n${text}\n`,
    )
    return isFiled ? `Captured${remark}: ${path}` : file()
  }
  // The long search runs outside the lock; inside it, few files are read again.
  return (await answerIfKnown()) ?? alone(place, async () => (await answerIfKnown()) ?? file())
}
