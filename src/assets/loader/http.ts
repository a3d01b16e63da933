import { ContentError } from '../fault.js'
import type { OnProgress } from '../loader-port.js'
import { decodeText, fileError, refuseOversize } from '../text.js'
import { readBody } from './body.js'
import { messageOf } from './load.js'

const FILE_URL_ADVICE =
  'If the file is there, fetch cannot read file: URLs here. Serve the folder over HTTP, or pass readText'

/** Resolves a relative URL against the page, as `fetch` would. */
export function absoluteUrl(url: string | URL): string {
  try {
    return new Request(url).url
  } catch {
    throw new TypeError(`"${url}" is not an absolute URL, and there is no page to resolve it against`)
  }
}

export interface FetchOptions {
  readonly signal?: AbortSignal
  readonly onProgress?: OnProgress
  /** The limit on a source's size, if not the usual one. */
  readonly mostBytes?: number
}

interface FetchRules extends FetchOptions {
  readonly cache?: RequestCache
  /** Throws if the file may not be so large. */
  checkSize?(bytes: number): void
}

/** Fetches a text file, or throws a `ContentError` that calls it `file`. */
export async function fetchText(url: string, file: string, rules: FetchRules = {}): Promise<string> {
  const { signal, cache, onProgress, checkSize } = rules
  let response: Response | undefined
  try {
    response = await fetch(url, { signal, cache })
    const refusal = refusalIn(response)
    if (refusal) throw fileError(file, refusal)
    checkSize?.(Number(response.headers.get('content-length')))
    const body = await readBody(response, (share, total, received = 0) => {
      checkSize?.(received)
      onProgress?.(share, total, received)
    })
    return decodeText(new Uint8Array(await body.arrayBuffer()), file)
  } catch (error) {
    if (error instanceof ContentError) throw error
    const advice = url.startsWith('file:') ? `. ${FILE_URL_ADVICE}` : ''
    throw fileError(file, `could not be fetched: ${messageOf(error)}${advice}`)
  } finally {
    if (response) discard(response)
  }
}

/** A source keeps its name when it changes, so a cache must ask the server whether its copy still holds. */
export function fetchSource(
  url: string,
  file: string,
  { signal, onProgress, mostBytes }: FetchOptions = {},
): Promise<string> {
  return fetchText(url, file, {
    signal,
    onProgress,
    cache: 'no-cache',
    checkSize: (size) => refuseOversize(size, file, mostBytes),
  })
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
  response.body?.cancel().catch(() => {})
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
