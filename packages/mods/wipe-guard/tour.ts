import { bash, type Scene } from '@modyard/testing/core'

export default {
  caption: 'A command that would discard your work asks first, and /restore brings the work back.',
  files: { 'cart.js': 'export const total = 1\n', 'tax.js': 'export const rate = 7\n' },
  prepare(project) {
    project.write({ 'cart.js': 'export const total = 2\n', 'tax.js': 'export const rate = 9\n' })
  },
  beats: [
    {
      prompt: 'Get me a clean build',
      model: [bash('git reset --hard'), 'The tree is clean.'],
      isLeftRunning: true,
    },
    { see: 'This discards your changes to 2 files' },
    { answer: 'Yes, run it' },
    { see: 'The tree is clean.' },
    { command: '/restore last' },
    { see: 'Restored 2 files' },
  ],
} satisfies Scene
