import { counted, keepEnd, keepStart, oneLine, printable, widthOf } from '@modyard/kit'
import type { Elements, RenderElement, RenderSurface } from 'claude-code'

import { andMore, NOTHING_PENDING, UNSURE } from './messages.js'
import type { Pending } from './pending.js'
import type { Choice } from './revert.js'
import type { Action, Reviewer } from './reviewer.js'
import { type Block, summaryOf, sumOf } from './summary.js'

export type Sheet = Pick<Reviewer, 'shown' | 'status' | 'folds' | 'showsLastTurn'> & {
  columns: number
  onAction: (action: Action) => Promise<unknown>
  onFold: (key: string, isOpen: boolean) => void
  onSwitchTurns: () => Promise<unknown>
}

const MAX_ROWS = 100
/** The host draws 100,000 characters of a tree. These are for the files that the user unfolds, and for the rest. */
const ASKED_PATCH_TEXT = 48_000
const UNASKED_PATCH_TEXT = 12_000
const MAX_STATUS_LINES = 3

export function drawSheet(
  { Box, Button, Code, Text }: Elements[RenderSurface],
  { shown, status, folds, showsLastTurn, columns, onAction, onFold, onSwitchTurns }: Sheet,
): RenderElement {
  const textLeft = { asked: ASKED_PATCH_TEXT, unasked: UNASKED_PATCH_TEXT }

  function drawCounts(of: readonly Pending[]): RenderElement {
    const summaries = of.map(summaryOf)
    const added = sumOf(summaries, file => file.added)
    const removed = sumOf(summaries, file => file.removed)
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
    const { added, removed, tags, blocks: blocksOf } = summaryOf(file)
    const key = `${file.selection.whose}:${file.path}`
    const isOpen = folds.get(key) ?? textLeft.unasked > 0
    const all = isOpen ? blocksOf() : []
    const share = folds.has(key) ? 'asked' : 'unasked'
    const blocks = all.filter(({ patch }) => {
      const fits = textLeft[share] > 0
      textLeft[share] -= patch.length
      return fits
    })
    const room = columns - `▾  +${added} -${removed} [ Keep ] [ Revert ]`.length
    const name = keepEnd(oneLine(file.name), Math.max(room, 8))
    const fitsBeside = widthOf(`${name}  ${tags}`) <= room
    const tagged = tags !== '' && <Text dimColor>{keepStart(`  ${tags}`, columns)}</Text>

    const drawBlock = ({ ids, isShared, patch, hiddenLines }: Block, at: number): RenderElement => (
      <Box flexDirection="column">
        {all.length > 1 &&
          !showsLastTurn &&
          drawHeading(
            <Text dimColor={!isShared} color={isShared ? 'warning' : undefined} wrap="truncate">
              {`  hunk ${at + 1} of ${all.length}${isShared ? ', overlaps another edit' : ''}`}
            </Text>,
            `${[...ids][0]}:${key}`,
            { file, ids, isNamed: true },
          )}
        <Code source={patch} format="diff" path={oneLine(file.name)} />
        {hiddenLines > 0 && <Text dimColor>{`  ${andMore(hiddenLines, 'line')}`}</Text>}
      </Box>
    )

    return (
      <Box flexDirection="column" marginBottom={blocks.length > 0 ? 1 : 0} flexShrink={0}>
        {drawHeading(
          <Box>
            <Button key={`diff-review-fold-${key}`} plain onPress={() => onFold(key, !isOpen)}>
              <Text bold>{`${isOpen ? (all.length > 0 ? '▾' : '·') : '▸'} ${name}`}</Text>
            </Button>
            {drawCounts([file])}
            {fitsBeside && tagged}
          </Box>,
          key,
          { file, isNamed: true },
        )}
        {!fitsBeside && tagged}
        {blocks.map(drawBlock)}
        {all.length > blocks.length && (
          <Button
            key={`diff-review-more-${key}`}
            plain
            dimColor
            label={`  ${andMore(all.length - blocks.length, 'hunk')}`}
            onPress={() => onFold(key, true)}
          />
        )}
      </Box>
    )
  }

  function drawFiles(files: readonly Pending[], key: string, noun: string): RenderElement {
    const choices = files.map(file => ({ file }))
    const button = (verb: 'keep' | 'revert', label: string): RenderElement => (
      <Button
        key={`diff-review-${verb}-${key}`}
        label={`${label} ${noun}`}
        onPress={() => onAction({ verb, choices })}
      />
    )
    return (
      <Box flexDirection="column" flexShrink={0}>
        {files.slice(0, MAX_ROWS).map(drawFile)}
        {files.length > MAX_ROWS && (
          <Text dimColor>{andMore(files.length - MAX_ROWS, 'file')}</Text>
        )}
        {files.length > 1 && (
          <Box justifyContent="flex-end" flexShrink={0} gap={1}>
            {button('keep', 'Keep')}
            {button('revert', 'Revert')}
          </Box>
        )}
      </Box>
    )
  }

  if (!shown) return <Text dimColor>Reading the changes…</Text>
  const { sure, unsure, turn, canUndo, hasTurns } = shown
  const title = `${counted(sure.length, 'file')} to review${turn ? ` from turn ${turn}` : ''}`
  const isEmpty = sure.length + unsure.length === 0
  return (
    <Box flexDirection="column">
      <Box justifyContent="space-between">
        <Text wrap="truncate" dimColor={sure.length === 0}>
          {isEmpty ? NOTHING_PENDING : sure.length === 0 ? "No change is surely Claude's." : title}
          {drawCounts(sure)}
        </Text>
        <Box flexShrink={0} marginLeft={1} gap={2}>
          {(hasTurns || showsLastTurn) && (
            <Button
              key="diff-review-turns"
              label={showsLastTurn ? 'All turns' : 'Last turn'}
              hotkey="t"
              plain
              onPress={onSwitchTurns}
            />
          )}
          {canUndo && (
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
        {printable(status?.text ?? ' ')}
      </Text>
      <Box flexDirection="column" overflowY="scroll">
        {drawFiles(sure, 'all', 'all')}
        {unsure.length > 0 && (
          <Box flexShrink={0} marginTop={sure.length > 0 ? 1 : 0}>
            <Text color="warning">{`Unsure: ${UNSURE}`}</Text>
          </Box>
        )}
        {drawFiles(unsure, 'unsure', 'these')}
      </Box>
    </Box>
  )
}
