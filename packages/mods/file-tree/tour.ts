import { bash, type Scene, write } from '@modyard/testing/core'

export default {
  caption: 'The project beside the conversation, with a mark on each file that changed.',
  columns: 144,
  files: {
    'README.md': '# API\n',
    'package.json': '{}\n',
    'src/router.ts': 'export const routes = []\n',
    'test/router.spec.ts': '',
  },
  beats: [
    {
      prompt: 'Rate-limit the public API',
      model: [
        write('src/limit.ts', 'export const perMinute = 60\n'),
        bash('echo "60 requests a minute" >> README.md'),
        'The limit is 60 requests a minute.',
      ],
    },
    { command: '/files open src' },
    { see: '▾ src' },
  ],
} satisfies Scene
