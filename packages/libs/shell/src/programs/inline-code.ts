import { UNKNOWN } from '../words.js'
import type { Launch } from './launch.js'
import { unescaped } from './printf.js'

export const INTERPRETER = /^(?:python[\d.]*|node|deno|perl|ruby|php|[gm]?awk)$/

const TEXT = /f?(?:"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`[^`]*`?)/g
const CALLEE =
  /\b(?:system|[pP]open|shell_exec|check_call|check_output|getoutput|(?:subprocess|sp)\.(?:run|call)|(?:exec|execFile|spawn)Sync|(?<![\w/)]\.)exec|spawn)/
/** A text or comment, which is passed over, or a call with the texts that it starts with. */
const CALL = new RegExp(
  String.raw`${CALLEE.source}\s?\(?\s*((?:[\s[,]{0,20}${TEXT.source})+)(\s*(?:\.split\(|[+%.]|,\s*[a-z_]\w*\s*[,\]]))?|"""[^]*?(?:"""|$)|(?!f)${TEXT.source}|(?:#|// ).*`,
  'g',
)

function launchOf(texts: string, rest?: string): Launch {
  const words = texts
    .match(TEXT)!
    .map(text =>
      unescaped(text.replace(/^f?.|.$/g, '').replace(/\\(["'])/g, '$1')).replace(
        text.startsWith('f') ? /\{[^{}]*\}/g : /[$#]\{[^{}]*\}/g,
        UNKNOWN,
      ),
    )
  const isList = words.length > 1 || texts.includes('[')
  if (rest && !rest.includes('split')) words.push(UNKNOWN)
  return isList ? { words } : { script: { text: words.join('') } }
}

/** The commands that a one-liner in another language spells out, as in `os.system("make")`. */
export function inlineLaunches(args: readonly string[], stdin = ''): Launch[] {
  const readsInput = args.every(arg => arg.startsWith('-'))
  return [...args, readsInput ? stdin : '']
    .flatMap(code => (CALLEE.test(code) ? [...code.matchAll(CALL)] : []))
    .flatMap(([, texts, rest]) => (texts ? launchOf(texts, rest) : []))
}
