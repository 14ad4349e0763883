import { isNetworkProgram } from './network.js'

/** These run code that they are given, which is read or else listed as `?`. */
export const INTERPRETER =
  /^(?:\.|source|(?:ba|z|da|k|fi)?sh|pwsh|powershell|cmd|node|bun|deno|tsx|python[\d.]*|py|ruby|perl|php|osascript)$/

/** These take an address or a script's name as text. */
export const ONLY_TEXT = new Set(
  [
    ['cat', 'grep', 'rg', 'sed', 'awk', 'jq', 'tr', 'cut'],
    ['basename', 'dirname', 'chmod'],
  ].flat(),
)

/** Programs that work on this machine alone. Those that start another are read through. */
const LOCAL = new Set(
  [
    [...ONLY_TEXT, 'head', 'tail', 'sort', 'uniq', 'wc', 'tee', 'diff', 'cmp', 'comm', 'paste'],
    ['egrep', 'fgrep', 'od', 'xxd', 'base64', 'iconv', 'seq', 'expr', 'bc', 'tac', 'nl', 'column'],
    ['md5', 'md5sum', 'shasum', 'sha1sum', 'sha256sum', 'cksum', 'tar', 'gzip', 'zip', 'unzip'],
    ['ls', 'find', 'stat', 'file', 'du', 'df', 'readlink', 'realpath', 'mktemp', 'touch', 'ln'],
    ['cp', 'mv', 'rm', 'mkdir', 'rmdir', 'dd', 'sync', 'truncate', 'cygpath', 'wslpath', 'xargs'],
    ['date', 'sleep', 'env', 'printenv', 'uname', 'hostname', 'whoami', 'id', 'which', 'sudo'],
    ['ps', 'pgrep', 'kill', 'pkill', 'lsof', 'sysctl', 'tty', 'stty', 'tput', 'defaults'],
    ['afplay', 'aplay', 'paplay', 'say', 'notify-send', 'pbcopy', 'pbpaste', 'xclip', 'wl-copy'],
    ['git', 'git ?', 'gh alias', 'sqlite3'],
  ].flat(),
)

/** Whether what a `program` entry goes on to do is unknown, as for `?`, `make`, `npx` or a stranger's tool. */
export function isUnreadProgram(name: string): boolean {
  const isPlainSender = isNetworkProgram(name) && /^(?:curl|wget|gh|git|ssh|scp|rsync)\b/.test(name)
  return !LOCAL.has(name) && !INTERPRETER.test(name) && !isPlainSender
}
