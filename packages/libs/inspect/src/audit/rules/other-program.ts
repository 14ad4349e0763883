import type { Rule } from '../rule.js'

export const otherProgram: Rule = {
  id: 'other-program',
  check: ({ footprint }) => [
    ...footprint['language-server'].map(server => `It starts the language server ${server}`),
    ...footprint.monitor.map(monitor => `It starts the monitor ${monitor}`),
    ...footprint.bin.map(name => `It puts a program on PATH: ${name}`),
    ...footprint['shell-line'].map(line => `It has a shell line in ${line}`),
  ],
}
