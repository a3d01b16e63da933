import { createReadStream, lstatSync, realpathSync, statSync } from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { lookup } from 'mrmime'
import { HttpError } from './loopback.js'

/**
 * The real path of a file under `root`, which need not exist yet. Throws a 403 for a path that leaves the folder, by
 * `..` or through a link, and for a hidden file, such as those of `.git`.
 */
export function confine(root: string, path: string): string {
  const realRoot = realpathSync(root)
  const real = path.includes('\0') ? undefined : realPathOf(resolve(realRoot, path))
  const inside = real === undefined ? '..' : relative(realRoot, real)
  if (isAbsolute(inside) || inside.split(sep).some((name) => name.startsWith('.'))) {
    throw new HttpError(403, `${path} is hidden, or outside the folder that is served`)
  }
  return real as string
}

/** Undefined for a link that leads nowhere, since writing through it could land anywhere. */
function realPathOf(path: string): string | undefined {
  try {
    return realpathSync(path)
  } catch {
    const folder = realPathOf(dirname(path))
    return folder === undefined || isLink(path) ? undefined : join(folder, basename(path))
  }
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink()
  } catch {
    return false
  }
}

/** The file path that a URL spells after `prefix`, such as `/pack/`. */
export function pathIn(url: URL, prefix: string): string {
  try {
    return decodeURIComponent(url.pathname.slice(prefix.length))
  } catch {
    throw new HttpError(400, 'The address is malformed.')
  }
}

/** Answers with a file that `confine` allows, never from a cache, or throws an `HttpError`. */
export async function sendFile(
  request: IncomingMessage,
  response: ServerResponse,
  root: string,
  path: string,
): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') throw new HttpError(405, 'Files are only read here.')
  const file = confine(root, path)
  if (!isFile(file)) throw new HttpError(404, `${path} does not exist`)
  const type = lookup(extname(path)) ?? 'application/octet-stream'
  const { size } = statSync(file)
  const headers = { 'Content-Type': type, 'Cache-Control': 'no-store', 'Accept-Ranges': 'bytes' }
  // A browser seeks in a video or a streamed sound by asking for a range.
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? '') ?? []
  const range = { start: Number(from), end: Math.min(to ? Number(to) : size, size - 1) }
  const partial = range.start <= range.end
  if (!partial) response.writeHead(200, headers)
  else {
    response.writeHead(206, {
      ...headers,
      'Content-Range': `bytes ${range.start}-${range.end}/${size}`,
      'Content-Length': range.end - range.start + 1,
    })
  }
  await pipeline(createReadStream(file, partial ? range : {}), response)
}

/** As `sendFile`, for a user's files. An SVG or a page among them cannot run scripts on the server's origin. */
export function sendPackFile(
  request: IncomingMessage,
  response: ServerResponse,
  root: string,
  path: string,
): Promise<void> {
  response.setHeader('Content-Security-Policy', 'sandbox')
  return sendFile(request, response, root, path)
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile()
  } catch {
    return false
  }
}
