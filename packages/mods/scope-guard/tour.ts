import { type Scene, write } from '@modyard/testing/core'

export default {
  caption: 'A small fix stays small: past the limit, you are asked.',
  options: { limit: 2 },
  beats: [
    { command: '/scope judge off' },
    {
      prompt: 'Fix the typo on the login page',
      model: [
        write('login.html', '<h1>Sign in</h1>\n'),
        write('login.test.js', 'expect(title).toBe("Sign in")\n'),
        write('theme.css', 'h1 { color: teal }\n'),
        'The typo is fixed. The theme was not part of that, so I left it.',
      ],
      isLeftRunning: true,
    },
    { see: 'starting with theme.css?' },
    { answer: 'No' },
    { see: 'so I left it' },
    { see: 'scope 2/2' },
  ],
} satisfies Scene
