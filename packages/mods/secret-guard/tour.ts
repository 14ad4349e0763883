import { bash, type Scene, write } from '@modyard/testing/core'

// Made up, and joined here so that no scanner takes this file for a leak.
const key = ['q7Lm2xVb', '9Rt4Kd8w', 'Zp3Hn6Ys'].join('')

export default {
  caption: 'A script prints a key, and Claude reads a mask with its name.',
  files: {
    '.env': `PORT=3000\nPAY_KEY=${key}\n`,
    'pay.sh': '. ./.env\necho "401 Unauthorized: key $PAY_KEY has expired"\n',
  },
  beats: [
    {
      prompt: 'Why do payments fail?',
      model: [bash('sh pay.sh'), 'The key in PAY_KEY has expired. I see only its mask.'],
    },
    {
      prompt: 'Put it in the config',
      model: [
        write('config.js', "export const key = '[secret:PAY_KEY]'\n"),
        'I will read PAY_KEY at run time instead.',
      ],
    },
    { command: '/secrets' },
    { see: /PAY_KEY +masked 1 time/ },
  ],
} satisfies Scene
