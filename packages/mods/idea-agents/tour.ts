import { agent, type Scene, write } from '@modyard/testing/core'

export default {
  caption: 'Six agents propose and size ideas, and cannot touch the code.',
  files: {
    'search.js': 'export const search = (rows, word) => rows.filter(row => row.includes(word))\n',
  },
  beats: [
    { command: '/ideas install' },
    { command: '/ideas new slow search' },
    { see: 'slow-search/' },
    {
      prompt: 'Size the ideas',
      model: [
        agent(
          'Size the ideas',
          [write('search.js', '// an index\n'), 'I may not change the code.'],
          { type: 'idea-sizer' },
        ),
        'The code is as it was.',
      ],
    },
    { command: '/ideas' },
    { see: 'Latest run' },
  ],
} satisfies Scene
