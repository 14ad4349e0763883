# Working on {{name}}

`src/register.ts` exports `start`, and `package.json` declares the mod's commands, options, guards and kept state under `modyard`. The build writes `hooks/` and `.claude-plugin/plugin.json` from the two.

| Run | To |
|---|---|
| `npm install` | Get the tools |
| `npm test` | Check the types, build, validate, and run `test/` in the real Claude Code with a scripted model |
| `npm run watch` | Build at each save. `claude --plugin-dir .` in another terminal reloads each build |
| `npm run pin` | Accept a changed footprint. Any other build fails when the mod reaches for more than `FOOTPRINT` lists |
| `modyard audit` | See the mod as its users will |

## Manuals

| For | Read |
|---|---|
| Commands, guards, bands and state | `node_modules/@modyard/kit/README.md` |
| What a command line will run | `node_modules/@modyard/shell/README.md` |
| Tests | `node_modules/@modyard/testing/README.md` |
| The build, and what Claude Code's validator asks of the code | `node_modules/@modyard/build/README.md` |
| Events, and the verbs on `$` | `modyard reference`, or `.claude-plugin/types/claude-code/index.d.ts` |

## Sharing

This repository is its own marketplace, and users get the built files from it.

1. Raise `version` in `package.json`, since users are offered an update only then.
2. Run `npm test`.
3. Commit everything, `hooks/` and `.claude-plugin/` included, and push.
4. Put the repository's name into the README's install line.

To install it before you push, use a clone. Claude Code copies the whole folder, and this one has several hundred MB in `node_modules`.

```sh
git clone . ../{{name}}-installed
claude plugin install {{name}} --marketplace ../{{name}}-installed
```
