import { ContentError } from '../fault.js'
import type { OnProgress } from '../loader-port.js'
import { decodeText, fileError, refuseOversize } from '../text.js'
import { readBody } from './body.js'
import { messageOf } from './load.js'

/** Resolves a relative URL against the page, as `fetch` would. */
export function absoluteUrl(url: string | URL): string {
  try {
    return new Request(url).url
  } catch {
    throw new TypeError(`"${url}" is not an absolute URL, and there is no page to resolve it against`)
  }
}

/** Fetches a UTF-8 file, or throws a `ContentError` that calls it `file`. */
export async function fetchText(
  url: string,
  file: string,
  signal?: AbortSignal,
  onProgress?: OnProgress,
): Promise<string> {
  if (url.startsWith('file:'))
    throw fileError(file, 'a file: URL cannot be fetched. Serve the folder over HTTP, or pass readText')
  try {
    const response = await fetch(url, { signal })
    try {
      const refusal = refusalIn(response)
      if (refusal) throw fileError(file, refusal)
      refuseOversize(Number(response.headers.get('content-length')), file)
      return decodeText(await (await readBody(response, onProgress)).arrayBuffer(), file)
    } finally {
      discard(response)
    }
  } catch (error) {
    throw error instanceof ContentError ? error : fileError(file, `could not be fetched: ${messageOf(error)}`)
  }
}

/** Why the server has no such file to give, if it has none. A decoder's error does not tell missing from corrupt. */
export async function whyUnavailable(url: string, signal: AbortSignal): Promise<string | undefined> {
  try {
    const response = await fetch(url, { signal })
    discard(response)
    return refusalIn(response)
  } catch {
    return undefined
  }
}

function refusalIn({ ok, status, headers }: Response): string | undefined {
  if (status === 404 || status === 410) return `the file is missing (HTTP ${status})`
  if (!ok) return `the server answered HTTP ${status}`
  // Dev servers and single-page hosts answer any unknown path with index.html and a 200.
  if (headers.get('content-type')?.startsWith('text/html'))
    return 'the file is missing (the server sent a web page in its place)'
  return undefined
}

/** An unread body keeps its connection open. */
function discard(response: Response): void {
  if (!response.bodyUsed) response.body?.cancel().catch(() => {})
}

/** The name of the file at a URL. */
export function fileNameOf(url: string): string {
  const name = new URL(url).pathname.split('/').at(-1) || url
  try {
    return decodeURIComponent(name)
  } catch {
    return name
  }
}
