/** What a mod cannot know by itself, by mod. */
const DECISIONS: Readonly<Record<string, string>> = {
  'merge-gate': 'Are branches other than main guarded? Set its "trunk" option in /config.',
  'scope-guard':
    'May it ask Haiku whether a large change is in scope? It does, until /scope judge off.',
  'deviation-kernel': 'What does this project refuse on purpose? Start a list with /kernel init.',
  'deploy-verify': 'Where is the live site? /deploy-verify init <url>',
  'cache-tax': 'Should paid pings keep the cache warm? They do not, until /keepwarm.',
  'mini-offload': 'Which machine runs the builds? Set its "host" option in /config.',
  'money-band': 'Where are your SQLite files? Set its options in /config.',
  'chrome-switch': 'Which browser is which? /chromep',
  desk: 'Where do your notes live? Set its "home" option in /config.',
  'fable-pin': 'Which model do subagents use? Set its "model" option in /config.',
}

export function decisionLines(mods: string[]): string[] {
  const lines = Object.entries(DECISIONS).flatMap(([mod, text]) =>
    mods.includes(mod) ? [`  ${mod}: ${text}`] : [],
  )
  return lines.length > 0 ? ['', 'Only you can decide these:', ...lines] : []
}
