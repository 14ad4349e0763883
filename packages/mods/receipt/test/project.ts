import { write } from '@modyard/testing'

/** `make test` passes unless the file `broken` exists. */
export const FILES = {
  Makefile: [
    'test:\n\t@test ! -e broken\n\t@echo "3 passed"',
    'unit:\n\t@test -e app.js',
    'lint:\n\t@test -e app.js',
    'build:\n\t@test -e app.js\n\t@echo $$$$ > app.bin\n',
  ].join('\n'),
  'web/Makefile': 'test:\n\t@test -e Makefile\n',
  'red.cjs': 'process.exit(1)\n',
  'app.js': 'export const answer = 41\n',
  'app.test.mjs': "import test from 'node:test'\ntest('adds', () => {})\n",
  '.gitignore': '*.log\n',
}

let edits = 0
export const anEdit = () => write(`edit-${++edits}.js`, 'export {}\n')
