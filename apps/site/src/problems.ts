/** What someone who needs a plugin might say, in words that its README has no use for. Only search reads these. */
export const PROBLEMS: Record<string, string[]> = {
  essentials: [
    'Where do I start, and what should I install first? A recommended starter set, everything in one bundle',
    'Good defaults and safety guardrails for an unattended, overnight run',
  ],
  'cache-meter': [
    'Is the prompt cache warm or cold, and when does it expire?',
    "A countdown timer for the cache's TTL, and its hit rate",
  ],
  'cache-tax': [
    'Resuming an old or idle conversation after a break or a pause is expensive',
    'Warn me before a costly message, and save money on cache misses',
    'Keep the cache alive while I am away',
    'The first message after coming back from lunch, a meeting or the night is expensive',
  ],
  'chrome-switch': [
    'It uses the wrong browser, Chrome profile or Google account',
    'Choose between my work and personal logins',
  ],
  'copy-band': [
    'Selecting text in the terminal breaks lines and indentation when I paste',
    'Copy a command, snippet or drafted email to the clipboard',
  ],
  'deploy-verify': [
    'It says deployed, but production still serves the old, stale website',
    'Did the release or deployment go live, on Vercel, Netlify or Pages?',
    'Is prod or staging actually updated to the new version?',
  ],
  desk: [
    'Keep a todo list, notes and a journal in Markdown or an Obsidian vault',
    'Jot down a thought, remember lessons, and see what is due today',
  ],
  'deviation-kernel': [
    "It ignores or forgets my project's rules, conventions, style and architecture decisions",
    'It keeps bringing back a pattern or library that I banned',
    'Enforce design constraints, and forbid an approach',
  ],
  'diff-review': [
    'Undo, roll back or restore the edits that it made',
    'Review what changed, and accept or reject each hunk, as in Cursor',
    'It broke my code, and I want to go back',
  ],
  'done-blink': [
    'Tell, alert or notify me when it has finished',
    'I switch to another window and miss that it is done and waiting for me',
  ],
  'fable-pin': [
    'Force subagents onto a cheaper or stronger model: Haiku, Sonnet, Opus or Fable',
    'Its agents pick the wrong model',
  ],
  'file-tree': [
    'Which files has it touched or modified?',
    'A file explorer in a sidebar, to browse the folders and directory structure',
  ],
  'goal-board': [
    'How far along is a long task or job, and how much time is left?',
    'I lose track of what my many parallel sessions and terminals are working on',
    'A dashboard or overview with a progress bar',
    'Which of my terminals, tabs or windows is waiting on me?',
  ],
  'idea-agents': [
    'I am stuck and out of ideas: brainstorm new approaches',
    'Creative suggestions for a research problem that has hit a plateau',
  ],
  'merge-gate': [
    'Stop, block or prevent it from pushing or committing straight to main or master',
    'It merges branches and pull requests (PRs) without asking for permission or approval',
    'Protect a branch from a force push',
  ],
  'mini-offload': [
    'My laptop is slow, hot and out of battery or CPU from compiling',
    'Run heavy builds and tests on another computer, a remote server or a Mac mini',
  ],
  'mod-builder': [
    'Write, create or make my own plugin, extension or hook',
    'Is a third-party plugin safe to trust? Audit it before installing',
    'My mod does not load',
  ],
  'money-band': ['See my personal finances: bank balance, savings, budget and expenses'],
  notices: [
    'Remind me of upkeep and overdue chores that I forget',
    'Tell me when a plugin has an update',
  ],
  receipt: [
    'It lies: it says that the tests pass or the bug is fixed, and never ran them',
    'False, made-up or hallucinated claims that it is done and works',
    'Proof or a summary of what it actually did and verified',
  ],
  'repo-manuals': [
    'It does not read the CLAUDE.md or AGENTS.md of another repo or an added directory',
    'I work across several repositories',
  ],
  'scope-guard': [
    'It changes too many files, and makes a huge diff for a small request',
    'Scope creep: it refactors and rewrites unrelated things that I did not ask for',
    'It goes overboard and over-engineers',
    'It touches or edits way too many files at once',
  ],
  'secret-guard': [
    'Keep API keys, passwords, tokens and credentials from leaking to the model',
    'Hide, mask or redact the private, sensitive values in my .env',
  ],
  'sync-progress': ['Which step is a long skill or workflow on?'],
  'usage-band': [
    'How close am I to the rate limit or my weekly quota? I hit it by surprise',
    'How much has this session cost, in dollars spent and tokens used?',
    'How full is the context window? A status line',
    'How much money am I spending or burning on tokens and the API bill?',
  ],
  'wipe-guard': [
    'It deleted, wiped or destroyed my files with rm -rf',
    'I lost uncommitted work to git reset --hard, checkout or clean',
    'Back up before a dangerous, destructive command, and recover from an accident',
  ],
  'wod-band': [
    'Something fun while I am bored and waiting: an animated pet or mascot',
    'Exercise, fitness and a CrossFit workout',
  ],
  'wod-timer': ['How long does each turn take? A stopwatch with the elapsed time'],
}
