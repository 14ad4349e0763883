import { type Scene, write } from '@modyard/testing/core'

export default {
  caption: 'Claude writes a file, and the command counts it.',
  beats: [
    { prompt: 'Start a to-do list', model: [write('TODO.md', '- Ship it\n'), 'Started.'] },
    { command: '/{{name}}' },
    { see: '1 file edited' },
  ],
} satisfies Scene
