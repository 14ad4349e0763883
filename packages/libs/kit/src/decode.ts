/** The host's TextDecoder takes these options, though its types lack them. */
type Utf8Decoder = new (label: 'utf-8', options: { fatal: boolean }) => TextDecoder

const MEND = 'Save it as UTF-8.'

function utf16OrderOf([first, second]: Uint8Array): 'little' | 'big' | undefined {
  if (first === 0xff && second === 0xfe) return 'little'
  return first === 0xfe && second === 0xff ? 'big' : undefined
}

/** The host's TextDecoder knows only UTF-8, but a string is UTF-16 as it stands. */
function stringOfUnits(bytes: Uint8Array, isLittle: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  let text = ''
  for (let at = 2; at < bytes.length; at += 2)
    text += String.fromCharCode(view.getUint16(at, isLittle))
  return text
}

/**
 * A file's text without its byte order mark: UTF-16 where the mark says so, or else UTF-8. No other
 * encoding is guessed: the error names `file` and the cause.
 */
export function decodeText(bytes: Uint8Array, file: string): string {
  const order = utf16OrderOf(bytes)
  let text: string
  try {
    text = order
      ? stringOfUnits(bytes, order === 'little')
      : new (TextDecoder as Utf8Decoder)('utf-8', { fatal: true }).decode(bytes)
  } catch {
    if (order) throw new Error(`${file} is marked as UTF-16, but is cut short. ${MEND}`)
    const line = new TextDecoder()
      .decode(bytes)
      .split('\uFFFD', 1)
      .join()
      .split(/\r\n?|\n/).length
    throw new Error(`${file}:${line} is not UTF-8 text, and may be Windows-1252 ("ANSI"). ${MEND}`)
  }
  if (!text.includes('\0')) return text
  throw new Error(
    `${file} has zero bytes in it: it is binary, or UTF-16 with no byte order mark. ${MEND}`,
  )
}

/** The bytes of `text`, with the encoding and byte order mark that `model` has. */
export function encodeLike(model: Uint8Array, text: string): Uint8Array {
  const order = utf16OrderOf(model)
  const marked = `\uFEFF${text}`
  if (!order)
    return new TextEncoder().encode(model.subarray(0, 3).join() === '239,187,191' ? marked : text)
  const view = new DataView(new ArrayBuffer(marked.length * 2))
  for (let at = 0; at < marked.length; at++)
    view.setUint16(at * 2, marked.charCodeAt(at), order === 'little')
  return new Uint8Array(view.buffer)
}
