const BRACES = /\{([^{}]*)\}/

/** `a{b,c}` as `ab` and `ac`. */
export function expanded(text: string, groupsLeft = 2): string[] {
  const choices = groupsLeft > 0 && BRACES.exec(text)?.[1]?.split(',')
  if (!choices) return [text]
  return choices.flatMap(choice =>
    expanded(
      text.replace(BRACES, () => choice.trim()),
      groupsLeft - 1,
    ),
  )
}
