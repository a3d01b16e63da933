import type { IncomingMessage, ServerResponse } from 'node:http'
import { guarded } from '../loopback.js'
import { createEditor, type EditorOptions } from './server.js'

export interface MiddlewareOptions extends EditorOptions {
  /** The folder of the built page. */
  readonly page: string
  /** Such as `/__cradl/`. */
  readonly prefix: string
}

/** The edit server for a Connect app, such as Vite's. Its own origin may show the page in a frame. */
export function editMiddleware(
  pack: string,
  { page, prefix, ...options }: MiddlewareOptions,
): (request: IncomingMessage, response: ServerResponse, next: () => void) => void {
  const editor = createEditor(pack, page, options)
  const answer = guarded((request, response, url) => {
    url.pathname = url.pathname.slice(prefix.length - 1)
    return editor(request, response, url)
  }, 'SAMEORIGIN')
  return (request, response, next) => (request.url?.startsWith(prefix) ? void answer(request, response) : next())
}
