/** The text's first words, in their own script, as part of a file name on any system. */
export function slugOf(text: string, otherwise: string, maxChars = 48): string {
  const words = text
    .slice(0, 400)
    .normalize()
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)
  const whole = words?.join('-') ?? otherwise
  if (whole.length <= maxChars) return whole
  return whole
    .slice(0, maxChars + 1)
    .replace(/-[^-]*$|.$/u, '')
    .toWellFormed()
    .replace('\uFFFD', '')
}
