import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { CommandError, UsageError } from './usage.js'

/** Answers a request. `url` is on the server's own origin. */
export type Handler = (request: IncomingMessage, response: ServerResponse, url: URL) => void | Promise<void>

export interface Loopback {
  /** Such as `http://127.0.0.1:4700/`. */
  readonly url: string
  close(): Promise<void>
}

/** Throw this from a handler to answer with a status and a line of plain text. */
export class HttpError extends Error {
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

const ADDRESS = '127.0.0.1'

/** Reads a `--port` option. */
export function parsePort(text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new UsageError(`--port takes 0 to 65535, not "${text}"`)
  return Number(text)
}

/** Refuses other machines, hosts and origins before the handler sees them, and answers with what it throws. */
export function guarded(
  handler: Handler,
  framing: 'DENY' | 'SAMEORIGIN',
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  return async (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff')
    response.setHeader('Cross-Origin-Resource-Policy', 'same-origin')
    response.setHeader('X-Frame-Options', framing)
    try {
      await handler(request, response, admit(request))
    } catch (error) {
      if (response.headersSent) return void response.destroy()
      response.writeHead(error instanceof HttpError ? error.status : 500, {
        'Content-Type': 'text/plain; charset=utf-8',
      })
      response.end((error as Error).message)
    }
  }
}

/**
 * Listens on loopback only, and refuses other hosts and origins before the handler sees them.
 * With no `port` it tries `preferredPort`, so that a page keeps its origin between runs, and then any free one.
 */
export async function serveLoopback(
  handler: Handler,
  options: { readonly port?: number; readonly preferredPort?: number } = {},
): Promise<Loopback> {
  const server = createServer(guarded(handler, 'DENY'))
  const { port, preferredPort = 0 } = options
  await listen(server, port ?? preferredPort).catch((error: NodeJS.ErrnoException) => {
    if (port === undefined) return listen(server, 0)
    const cause = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${error.code})`
    throw new CommandError(`port ${port} ${cause}. Choose another with --port`)
  })
  return {
    url: `http://${ADDRESS}:${(server.address() as AddressInfo).port}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}

function listen(server: Server, port: number): Promise<void> {
  return new Promise((resolve, reject) => server.once('error', reject).listen(port, ADDRESS, resolve))
}

/** Another site can reach loopback through the user's browser: by a name that resolves here, or from its own origin. */
function admit({ headers, method, socket, url = '/' }: IncomingMessage): URL {
  const host = headers.host ?? String(headers[':authority'])
  // A host's dev server may listen on every address.
  const local = /^(::1|(::ffff:)?127\.[\d.]+)$/.test(socket.remoteAddress ?? '')
  if (!local || !/^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(host)) {
    throw new HttpError(403, 'This server answers only to 127.0.0.1 and localhost.')
  }
  const origin = `${'encrypted' in socket ? 'https' : 'http'}://${host}`
  const fromAnotherSite = headers['sec-fetch-site'] === 'cross-site' || headers['sec-fetch-site'] === 'same-site'
  const followsLink = method === 'GET' && headers['sec-fetch-dest'] === 'document'
  if ((headers.origin ?? origin) !== origin || (fromAnotherSite && !followsLink)) {
    throw new HttpError(403, 'This server answers only its own pages.')
  }
  if (!url.startsWith('/') || !URL.canParse(origin + url)) throw new HttpError(400, 'The address is malformed.')
  return new URL(origin + url)
}
