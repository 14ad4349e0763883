import { counted, keepEnd, keepStart, oneLine, printable, widthOf } from '@modyard/kit'
import type { Elements, RenderElement, RenderSurface } from 'claude-code'

import type { Choice } from './actions.js'
import type { Action, Desk } from './desk.js'
import type { Ledger } from './ledger.js'
import { andMore, NOTHING_PENDING, unlistedNote } from './messages.js'
import type { Pending } from './pending.js'
import { sumOf } from './sum.js'
import type { Block } from './summary.js'

export type Sheet = Pick<Desk, 'status' | 'folds'> & {
  files: readonly Pending[]
  ledger: Ledger
  columns: number
  onAction: (action: Action) => Promise<unknown>
  onFold: (path: string, isOpen: boolean) => void
}

const MAX_ROWS = 100
/** The host draws 100,000 characters of a tree. These are for the files that the user unfolds, and for the rest. */
const ASKED_PATCH_TEXT = 48_000
const UNASKED_PATCH_TEXT = 12_000
const MAX_STATUS_LINES = 3

export function drawSheet(
  { Box, Button, Code, Text }: Elements[RenderSurface],
  { files, ledger, status, folds, columns, onAction, onFold }: Sheet,
): RenderElement {
  const textLeft = { asked: ASKED_PATCH_TEXT, unasked: UNASKED_PATCH_TEXT }

  function drawCounts(of: readonly Pending[]): RenderElement {
    const added = sumOf(of, file => file.added)
    const removed = sumOf(of, file => file.removed)
    return (
      <Text>
        {added > 0 && <Text color="success"> +{added}</Text>}
        {removed > 0 && <Text color="error"> -{removed}</Text>}
      </Text>
    )
  }

  function drawHeading(title: RenderElement, key: string, choice: Choice): RenderElement {
    const button = (verb: 'keep' | 'revert', label: string): RenderElement => (
      <Button
        key={`diff-review-${verb}-${key}`}
        label={label}
        dimColor={choice.ids !== undefined}
        onPress={() => onAction({ verb, choices: [choice] })}
      />
    )
    return (
      <Box justifyContent="space-between">
        {title}
        <Box flexShrink={0} gap={1} marginLeft={1}>
          {button('keep', 'Keep')}
          {button('revert', 'Revert')}
        </Box>
      </Box>
    )
  }

  function drawFile(file: Pending): RenderElement {
    const { path, tags } = file
    const isOpen = folds.get(path) ?? textLeft.unasked > 0
    const all = isOpen ? file.blocks() : []
    const share = folds.has(path) ? 'asked' : 'unasked'
    const blocks = all.filter(({ patch }) => {
      const fits = textLeft[share] > 0
      textLeft[share] -= patch.length
      return fits
    })
    const room = columns - `▾  +${file.added} -${file.removed} [ Keep ] [ Revert ]`.length
    const name = keepEnd(oneLine(file.name), Math.max(room, 8))
    const fitsBeside = widthOf(`${name}  ${tags}`) <= room
    const tagged = tags !== '' && <Text dimColor>{keepStart(`  ${tags}`, columns)}</Text>

    const drawBlock = ({ ids, isShared, patch, hiddenLines }: Block, at: number): RenderElement => (
      <Box flexDirection="column">
        {all.length > 1 &&
          drawHeading(
            <Text dimColor={!isShared} color={isShared ? 'warning' : undefined} wrap="truncate">
              {`  hunk ${at + 1} of ${all.length}${isShared ? ', overlaps your edit' : ''}`}
            </Text>,
            `${[...ids][0]}:${path}`,
            { path, ids },
          )}
        <Code source={patch} format="diff" path={oneLine(file.name)} />
        {hiddenLines > 0 && <Text dimColor>{`  ${andMore(hiddenLines, 'line')}`}</Text>}
      </Box>
    )

    return (
      <Box flexDirection="column" marginBottom={blocks.length > 0 ? 1 : 0} flexShrink={0}>
        {drawHeading(
          <Box>
            <Button key={`diff-review-fold-${path}`} plain onPress={() => onFold(path, !isOpen)}>
              <Text bold>{`${isOpen ? (all.length > 0 ? '▾' : '·') : '▸'} ${name}`}</Text>
            </Button>
            {drawCounts([file])}
            {fitsBeside && tagged}
          </Box>,
          path,
          { path },
        )}
        {!fitsBeside && tagged}
        {blocks.map(drawBlock)}
        {all.length > blocks.length && (
          <Button
            key={`diff-review-more-${path}`}
            plain
            dimColor
            label={`  ${andMore(all.length - blocks.length, 'hunk')}`}
            onPress={() => onFold(path, true)}
          />
        )}
      </Box>
    )
  }

  const count = files.length
  return (
    <Box flexDirection="column">
      <Box justifyContent="space-between">
        <Text wrap="truncate" dimColor={count === 0}>
          {count === 0 ? NOTHING_PENDING : `${counted(count, 'file')} to review`}
          {drawCounts(files)}
        </Text>
        <Box flexShrink={0} marginLeft={1}>
          {ledger.reverts.length > 0 && (
            <Button
              key="diff-review-undo"
              label="Undo"
              hotkey="u"
              plain
              onPress={() => onAction({ verb: 'undo' })}
            />
          )}
        </Box>
      </Box>
      <Text
        dimColor={status?.isGood}
        color={status?.isGood ? undefined : 'warning'}
        maxLines={MAX_STATUS_LINES}
      >
        {printable(status?.text ?? (unlistedNote(ledger.unlisted) || ' '))}
      </Text>
      <Box flexDirection="column" overflowY="scroll">
        {files.slice(0, MAX_ROWS).map(drawFile)}
        {count > MAX_ROWS && <Text dimColor>{andMore(count - MAX_ROWS, 'file')}</Text>}
        {count > 1 && (
          <Box justifyContent="flex-end" flexShrink={0}>
            <Button
              key="diff-review-keep-all"
              label="Keep all"
              onPress={() => onAction({ verb: 'keep', choices: files })}
            />
          </Box>
        )}
      </Box>
    </Box>
  )
}
