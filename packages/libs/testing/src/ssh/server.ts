import { type ChildProcess, spawn } from 'node:child_process'
import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import { join } from 'node:path'

import ssh2, { type Connection, type ParsedKey, type ServerChannel } from 'ssh2'

import { IS_WINDOWS, pathOfProgram, shellQuoted } from '../programs.js'
import type { Project } from '../project.js'

export type SshOptions = {
  /** The name that `ssh` knows it by. */
  host?: string
  /** Shell lines that run before each command, as a login profile would. */
  profile?: string
  env?: Record<string, string>
}

function newKey(): string {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'prime256v1' })
  return privateKey.export({ type: 'sec1', format: 'pem' }).toString()
}

function parsed(key: string): ParsedKey {
  const result = ssh2.utils.parseKey(key)
  if (result instanceof Error) throw result
  return result
}

/**
 * An SSH server on loopback that runs commands with `sh` in a home of its own. In the project,
 * the real `ssh` client reaches it by name, and can reach nothing else.
 */
export class SshServer {
  readonly host: string
  /** The remote home, where commands start. */
  readonly home: string
  /** Each command line that was run. */
  readonly commands: string[] = []

  #options: SshOptions
  #clientKey = newKey()
  #hostKey = newKey()
  #ssh = new ssh2.Server({ hostKeys: [this.#hostKey] }, client => this.#greet(client))
  #sockets = new Set<Socket>()
  #children = new Set<ChildProcess>()
  #listener = createServer({ noDelay: true }, socket => {
    this.#sockets.add(socket.on('close', () => this.#sockets.delete(socket)))
    this.#ssh.injectSocket(socket)
  })

  private constructor(project: Project, options: SshOptions) {
    this.#options = options
    this.host = options.host ?? 'remote'
    this.home = mkdtempSync(join(project.root, 'remote-'))
  }

  static async start(project: Project, options: SshOptions = {}): Promise<SshServer> {
    const server = new SshServer(project, options)
    await once(server.#listener.listen(0, '127.0.0.1').unref(), 'listening')
    server.#introduceTo(project)
    return server
  }

  /** Makes the host unreachable, and ends what still runs there. */
  close(): void {
    this.#listener.close()
    for (const socket of this.#sockets) socket.destroy()
    for (const { pid } of this.#children) {
      try {
        if (pid) process.kill(IS_WINDOWS ? pid : -pid, 'SIGKILL')
      } catch {
        // It has just ended by itself.
      }
    }
  }

  /** The client finds its settings through the account's real home, so a wrapper names ours. */
  #introduceTo(project: Project): void {
    const client = pathOfProgram('ssh')
    const dir = join(project.root, 'ssh')
    const file = (ending: string): string => join(dir, `${this.host}.${ending}`)
    const hostKey = parsed(this.#hostKey)
    const settings = [
      `Host ${this.host}`,
      'HostName 127.0.0.1',
      `Port ${(this.#listener.address() as AddressInfo).port}`,
      'ProxyCommand none',
      `IdentityFile "${file('key')}"`,
      'IdentitiesOnly yes',
      `HostKeyAlias ${this.host}`,
      `UserKnownHostsFile "${file('known')}"`,
    ]
    mkdirSync(dir, { recursive: true })
    writeFileSync(file('key'), this.#clientKey, { mode: 0o600 })
    project.write({
      [file('known')]:
        `${this.host} ${hostKey.type} ${hostKey.getPublicSSH().toString('base64')}\n`,
      [file('host')]: `${settings.join('\n')}\n`,
      [join(dir, 'config')]: `Include "${join(dir, '*.host')}"\nHost *\nProxyCommand false\n`,
    })
    project.stub('ssh', `exec ${shellQuoted(client)} -F ${shellQuoted(join(dir, 'config'))} "$@"`)
  }

  #greet(client: Connection): void {
    const allowed = parsed(this.#clientKey)
    // A client that is killed resets its connection.
    client.on('error', () => {})
    client.on('authentication', attempt => {
      const isAllowed =
        attempt.method === 'publickey' &&
        attempt.key.data.equals(allowed.getPublicSSH()) &&
        (!attempt.signature ||
          (attempt.blob &&
            allowed.verify(attempt.blob, attempt.signature, attempt.hashAlgo) === true))
      if (isAllowed) attempt.accept()
      else attempt.reject(['publickey'])
    })
    client.on('session', accept => {
      accept().on('exec', (open, _, { command }) => this.#run(command, open()))
    })
  }

  /** As sshd does without a terminal, a lost client closes the command's pipes and sends no signal. */
  #run(command: string, channel: ServerChannel): void {
    this.commands.push(command)
    const env = {
      PATH: '/usr/local/bin:/usr/bin:/bin',
      HOME: this.home,
      SHELL: '/bin/sh',
      SSH_CONNECTION: '127.0.0.1 0 127.0.0.1 22',
      ...this.#options.env,
    }
    const script = `${this.#options.profile ?? ''}\n${command}`
    const child = spawn(pathOfProgram('sh'), ['-c', script], {
      cwd: this.home,
      env,
      detached: !IS_WINDOWS,
    })
    this.#children.add(child)
    channel.pipe(child.stdin.on('error', () => {}))
    child.stdout.pipe(channel, { end: false })
    child.stderr.pipe(channel.stderr, { end: false })
    channel.on('error', () => {})
    channel.on('close', () => {
      for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy()
    })
    child.on('close', (code, signal) => {
      this.#children.delete(child)
      // The status must follow all output, which may still be waiting for the client's window.
      channel.stderr.write('', () =>
        channel.write('', () => {
          if (signal) channel.exit(signal)
          else channel.exit(code ?? 1)
          channel.end()
        }),
      )
    })
  }
}
