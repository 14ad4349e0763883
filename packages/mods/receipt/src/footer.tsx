import { counted, keepStart, oneLine } from '@modyard/kit'
import type { ElementTable, RenderElement } from 'claude-code'

import { hasFailed } from './checks.js'
import type { Entry, Turn } from './turn.js'
import { checksOf, ENDINGS, fileCount, nameOf, remarkOf, warningsOf } from './messages.js'

const SHOWN_CHECKS = 3
const NAME_COLUMNS = 28

type Piece = [text: string, color?: 'success' | 'error']

function pieceOf(check: Entry): Piece {
  const { outcome, isFresh } = check
  const text = `${nameOf(check, NAME_COLUMNS)} ${ENDINGS[outcome]}`
  if (outcome !== 'passed') return [text, hasFailed(outcome) ? 'error' : undefined]
  return isFresh ? [text, 'success'] : [`${text} earlier`]
}

function piecesOf(turn: Turn): Piece[] {
  const { files, urls } = turn
  // One line that failed is told of once.
  const checks = checksOf(turn).filter(
    ({ outcome, callId }, at, all) => outcome !== 'suspect' || all[at + 1]?.callId !== callId,
  )
  const name = oneLine(files[0] ?? '').replace(/.*\//, '')
  const changed = files.length === 1 ? keepStart(name, NAME_COLUMNS) : fileCount(turn)
  const unshown = checks.length - SHOWN_CHECKS
  const pieces: (Piece | false)[] = [
    files.length > 0 && [`${changed} changed`],
    unshown > 0 && [counted(unshown, 'earlier check')],
    ...checks.slice(-SHOWN_CHECKS).map(pieceOf),
    urls.length > 0 && [`fetched ${counted(urls.length, 'URL')}`],
  ]
  return pieces.filter(piece => piece !== false)
}

/** The receipt, beneath whatever the host and other mods drew for the turn's end. */
export function footer(
  { Box, Text }: ElementTable,
  turn: Turn,
  above: RenderElement,
): RenderElement {
  const pieces = piecesOf(turn)
  const warnings = warningsOf(turn)
  const remark = remarkOf(turn)
  if (pieces.length + warnings.length === 0 && !remark) return above
  return (
    <Box flexDirection="column">
      {above}
      <Box flexDirection="column" paddingLeft={2}>
        {pieces.length > 0 && (
          <Text>
            {pieces.flatMap(([text, color], at) => [
              <Text dimColor>{at > 0 ? ' · ' : ''}</Text>,
              <Text color={color} dimColor={!color}>
                {text}
              </Text>,
            ])}
          </Text>
        )}
        {warnings.map(warning => (
          <Text color="warning">{warning}</Text>
        ))}
        {remark && <Text dimColor>{remark}</Text>}
      </Box>
    </Box>
  )
}
