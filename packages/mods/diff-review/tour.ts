import { bash, type Scene, write } from '@modyard/testing/core'

export default {
  caption: "Keep or revert each of Claude's changes. Your own edits stay.",
  columns: 150,
  files: { 'retry.js': 'export const tries = 3\nexport const delayMs = 100\n' },
  beats: [
    {
      prompt: 'Retry five times',
      model: [
        bash('perl -pi -e s/3/5/ retry.js'),
        write('NOTES.md', '# Retries\n'),
        'It now tries five times. I added notes too.',
      ],
    },
    { command: '/diff-review revert NOTES.md' },
    { command: '/diff-review open' },
    { see: '1 file to review' },
  ],
} satisfies Scene
