import type { RenderElement, ThemeKey, UiPressArgument } from 'claude-code'

export type Span = { text: string; color?: ThemeKey; isDim?: boolean; isBold?: boolean }

export type Part = Omit<Span, 'text'> & {
  /** Text in the part's own style, or spans with a style each. */
  text: string | readonly Span[]
  /** 0 to 100. The lowest goes first when the row is too narrow. */
  priority: number
  /** A shorter form, drawn where the row has no room to spare. */
  brief?: string | readonly Span[]
  /** Lets the text be cut down to this many columns before any part is dropped. */
  shrinksTo?: number
  /** Holds that cut off until the parts below this priority have gone. */
  shrinksAt?: number
  /** Makes the part a button. */
  onPress?: (press: UiPressArgument) => unknown
}

/** The most that a row with no error, warning or button has. Another author's row counts as this. */
export const QUIET = 999

/** An error comes first, then a warning, then a button, and among equals the higher priority. */
export function urgencyOf({ color, text, onPress, priority }: Part): number {
  const colors = typeof text === 'string' ? [color] : text.map(span => span.color)
  if (colors.includes('error')) return 3000 + priority
  if (colors.includes('warning')) return 2000 + priority
  return onPress ? 1000 + priority : priority
}

const ROW_KEY = 'modyard-urgency-'

/** The key of a plugin's outermost `Box` above the prompt, where other plugins read its urgency. */
export function rowKey(urgency: number): string {
  return ROW_KEY + urgency
}

export function urgencyOfRow(tree: RenderElement): number {
  const key = tree.type === 'Box' ? String(tree.props?.key) : ''
  return key.startsWith(ROW_KEY) ? Number(key.slice(ROW_KEY.length)) : QUIET
}
