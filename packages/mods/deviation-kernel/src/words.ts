import type { Search } from './regex/search.js'

// These scripts put no space between words, or join particles to them, so any place is an edge.
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}]/u

/** Editors and formatters swap these for each other. */
const ALIKE = [`['‘’ʼ"“”„]`, '[-‐‑–—]'].map(marks => new RegExp(marks, 'g'))

/** What may stand between a name and its call's bracket: `<T>`, `::<T>`, `?.` or a macro's `!`. */
const BEFORE_ARGUMENTS = String.raw`(?:(?:::)?<[^]{0,200}?>|\?\.|!)?`

/** Code joins the parts of a name in more ways than documents do. */
const JOINTS: readonly (readonly [RegExp, pattern: string])[] = [
  // `==` is no part of `===`.
  [/(?<!=)[=!]=(?!=)/g, '(?<![=!])$&(?!=)'],
  // `//TODO`, `#noqa`, `select*`
  [/^(\\\/\\\/)(?:\\s\+)?(?=[\w@])|^(#)\\s\+|(?<=\w)\\s\+(?=\\\*)/, String.raw`$1$2\s*`],
  // `TODO(ann):`
  [/(?<=^[A-Z]{3,}):$/, String.raw`(?:\(.{0,60}?\))?:`],
  // `except Exception as error:`
  [/(?<=^except\\s\+\w+):$/, String.raw`(?: as \w+)?:`],
  // `Box<dyn std::error::Error + Send>`, `Rc<RefCell<Node>>`
  [/(?<=\w<(?:dyn\\s\+)?)(?=[A-Z])/g, String.raw`(?:[\w:.]{1,30}[:.])?`],
  [/(?<=\w<.*\w)>/, '(?:[< ].{1,60})?>'],
  // After `use std::thread`, but not under another root, as in `tokio::sync::Mutex`.
  [/^((?:\w+::)+)(?=\w+::\w)/, '(?:$1|(?<!:))'],
  // `Mutex::<T>::new`, `vector<int>::at`, `sync::{Arc, Mutex}`
  [/(?<=\w)::(?=\w)/g, String.raw`(?:(?:::)?<.{1,60}>)?::(?:\{[^}]{0,60}\b)?`],
  // `a?.b`, `a["b"]`, `List.<T>of`, `from os import path, system`
  [
    /(?<=\\s\*)\\\.(?=\w)/g,
    String.raw`(?:[?!&]?\.(?:<.{1,30}>)?|(?<=\w)\[["']|(?<= )import\s(?:.{1,40}, )?)`,
  ],
  // `chmod -R 777`, `git -C folder reset`
  [/(?<=\w)\\s\+(?=\w)/g, String.raw`\s+(?:-(?:C \S+|\S+) ){0,3}`],
]

function isUnspaced(char: string): boolean {
  return char > '\u0E00' && UNSPACED.test(char)
}

function isInWord(char = ''): boolean {
  return /[\p{L}\p{M}\p{N}_]/u.test(char) && !isUnspaced(char)
}

function splitsWord(text: string, at: number): boolean {
  const before = Array.from(text.slice(Math.max(0, at - 2), at)).at(-1)
  return isInWord(before) && isInWord(Array.from(text.slice(at, at + 2))[0])
}

/** A unit is a word of its own, as in `12px`. */
function isUnit(text: string, at: number): boolean {
  return /\b\d+\D$/.test(text.slice(Math.max(0, at - 20), at + 1))
}

/** The pattern of a phrase, with any white space between its words and any kind of quotation mark. */
export function patternOf(phrase: string): string {
  const escaped = phrase
    .replace(/[$()*+./?[\\\]^{|}]/g, '\\$&')
    .replace(/\s+/g, (gap, at: number, all: string) =>
      isUnspaced(all.charAt(at - 1)) || isUnspaced(all.charAt(at + gap.length)) ? '\\s*' : '\\s+',
    )
    // Beside a sign, white space is a matter of style.
    .replace(/(?<=[,:;=(){}<>|&])\\s\+|\\s\+(?=[=<>&]|\\[{|})])/g, '\\s*')
    .replace(/(?<=\w)(?=!?=|\\\.\w)|(?<==|\w:)(?=[\w"'])|(?<=[{;])(?=;|\\})/g, '\\s*')
    .replace(/(?<=\w)(?:\\s\+)?\\\(/g, '\\s*\\(')
    .replace(/(?:\\s\*|^)\\\($/, `${BEFORE_ARGUMENTS}$&`)
  const alike = ALIKE.reduce((pattern, marks) => pattern.replace(marks, marks.source), escaped)
  return JOINTS.reduce((pattern, [joint, any]) => pattern.replace(joint, any), alike)
}

/** Finds whole the words of a pattern that `patternOf` made. */
export function wordSearch(source: string, flags = 'i'): Search {
  const pattern = new RegExp(source, `g${flags}`)
  return text => {
    const ends: number[] = []
    for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
      const end = pattern.lastIndex
      if ((splitsWord(text, found.index) && !isUnit(text, found.index)) || splitsWord(text, end))
        pattern.lastIndex = found.index + 1
      else ends.push(end - 1)
    }
    return ends
  }
}
