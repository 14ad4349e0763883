import type { Scene } from '@modyard/testing/core'

const ANSWER = `1. Tag it:

   \`\`\`sh
   git tag v2.4.0 && git push --tags
   \`\`\`
2. Tell the team:

   > v2.4.0 is out, with faster search.`

// No key is pressed: a tour should not replace what is on its viewer's clipboard.
export default {
  caption: 'One key copies a code block or a draft from the last answer.',
  beats: [{ prompt: 'How do I release this?', model: [ANSWER] }, { see: '1: git tag' }],
} satisfies Scene
