import { type Scene, write } from '@modyard/testing/core'

export default {
  caption: 'An edit that brings back a refused assumption waits for you.',
  files: {
    'KERNEL.md':
      '# Kernel\n\n- R1: no global clock | tells: /set(Interval|Timeout)/ | instead: retry on the next event\n',
  },
  beats: [
    {
      prompt: 'Retry failed jobs',
      model: [
        write('retry.js', 'export function retry(job) {\n  setTimeout(job.run, 500)\n}\n'),
        'R1 refuses a clock, so I will retry on the next event.',
      ],
      isLeftRunning: true,
    },
    { answer: 'No' },
    { see: 'so I will retry' },
    { command: '/kernel' },
    { see: 'R1 refused' },
  ],
} satisfies Scene
