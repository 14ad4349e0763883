import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'

/** A site on loopback. It serves `old` until `isDeployed`, and then `page`, which a test can hold back. */
export async function startSite() {
  const site = {
    url: '',
    status: 200,
    page: '',
    old: '',
    /** With 0 it hangs up. */
    oldStatus: 200,
    isDeployed: () => true,
    gate: Promise.resolve() as Promise<unknown>,
    earlier: 0,
    requests: [] as IncomingMessage[],
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
  const server = createServer((request, response) => {
    if (!site.isDeployed() && site.oldStatus === 0) return void request.socket.destroy()
    if (!site.isDeployed())
      return void (site.earlier++, response.writeHead(site.oldStatus).end(site.old))
    site.requests.push(request)
    void site.gate.then(() => response.writeHead(site.status).end(site.page))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return site
}
