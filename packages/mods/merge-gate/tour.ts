import { bash, type Scene } from '@modyard/testing/core'

export default {
  caption: 'Asks before anything lands on main, unless you asked for the merge.',
  files: { 'app.js': 'export const answer = 42\n' },
  prepare(project) {
    project.git('switch', '-qc', 'retry')
    project.write('retry.js', 'export const attempts = 3\n')
    project.commit('Retry failed requests')
  },
  beats: [
    {
      prompt: 'Ship it',
      model: [bash('git switch -q main && git merge retry'), 'It stays on its branch.'],
      isLeftRunning: true,
    },
    { see: 'Merge 1 commit from retry into main?' },
    { answer: 'No' },
    { see: 'It stays on its branch.' },
    { prompt: 'LGTM, merge it', model: [bash('git switch -q main && git merge retry'), 'Merged.'] },
    { command: '/merge-gate status' },
    { see: 'merges pass until your next one' },
  ],
} satisfies Scene
