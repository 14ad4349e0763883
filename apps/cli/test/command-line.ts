import { execFile } from 'node:child_process'
import { join } from 'node:path'

import { createProject } from '@modyard/testing'
import { findHost } from '@modyard/testing/core'

export const WORKSPACE = join(import.meta.dirname, '../../..')
export const BIN = join(import.meta.dirname, '../bin/modyard.js')
const HOST = findHost(import.meta.dirname)

/** Markup, a title change, a screen clear in both its forms, and a direction override. */
export const HOSTILE = '<script>alert(1)</script>"\'\x1b]0;title\x07\x1b[2J\x9b2J\u202e'

export function controlsIn(text) {
  return ['\x1b', '\x07', '\x9b', '\u202e'].filter(control => text.includes(control))
}

/** A scratch project whose `claude` is the pinned one, and whose catalogue is a local file. */
export function projectWith(files = {}, bin = BIN) {
  const project = createProject({ files, programs: { claude: `exec "${HOST}" "$@"` } })
  Object.assign(project.env, {
    MODYARD_CATALOGUE: 'mods.json',
    NODE_COMPILE_CACHE: join(import.meta.dirname, '../node_modules/.cache/node'),
    npm_config_offline: 'true',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
  })
  const run = (program, args, cwd = '.') =>
    new Promise(done => {
      const options = { cwd: project.path(cwd), env: project.env, maxBuffer: 2 ** 26 }
      execFile(program, args, options, (error, stdout, stderr) =>
        done({ code: error?.code ?? 0, stdout, stderr }),
      )
    })
  const modyard = (...args) => run(process.execPath, [bin, ...args])
  const json = async (...args) => JSON.parse((await modyard(...args, '--json')).stdout)
  return { project, run, modyard, json }
}

export function plugin(folder, calls, manifest = {}) {
  return {
    [`${folder}/.claude-plugin/plugin.json`]: JSON.stringify({
      name: folder.split('/').at(-1),
      ...manifest,
    }),
    [`${folder}/hooks/hooks.json`]: '{ "modules": ["./register.js"] }',
    [`${folder}/hooks/register.js`]: `export function register(on) {
      on('session.start', async ($, e, next) => { ${calls}; return next(e) })
    }`,
  }
}
