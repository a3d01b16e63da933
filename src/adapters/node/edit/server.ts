import { realpathSync } from 'node:fs'
import type { IncomingMessage } from 'node:http'
import { basename, dirname, join, resolve } from 'node:path'
import { buffer, json } from 'node:stream/consumers'
import { parse } from 'jsonc-parser'
import * as z from 'zod/mini'
import { fileError, MAX_FILE_BYTES } from '../../../assets/text.js'
import { kindOf } from '../../../assets/validate/file-kind.js'
import { readText } from '../files.js'
import { confine, pathIn, sendFile, sendPackFile } from '../folder.js'
import { type Handler, HttpError } from '../loopback.js'
import { Changes } from './changes.js'
import { checkPack } from './check.js'
import { importFiles, type Upload } from './import.js'
import { MAX_IMPORT_BYTES, MAX_TRANSLATION_BYTES, type PackInfo } from './protocol.js'
import { hashOf, listStored, moveToTrash, readStored, saveStored } from './store.js'
import { exportStrings, mergeStrings } from './strings.js'

const MAX_BODY_BYTES = 4 * MAX_FILE_BYTES
const FORM_OVERHEAD_BYTES = 2 ** 20
/** The number changes when an image or a sound does, which takes the page past every cache that goes by URL. */
const MEDIA_PREFIX = /^\/pack\/\d+\//
const PAGE_POLICY = [
  "default-src 'self'",
  // The text editor adds its own style element.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "media-src 'self' data: blob:",
  "worker-src 'self' blob:",
  "base-uri 'none'",
].join('; ')

const saveSchema = z.object({ text: z.nullable(z.string()), base: z.nullable(z.string()) })
const checkSchema = z.object({
  files: z.array(z.string()),
  drafts: z.array(z.tuple([z.string(), z.nullable(z.string())])),
})

function refuseLongerThan(bytes: number, { headers }: IncomingMessage): void {
  if (!(Number(headers['content-length']) <= bytes))
    throw new HttpError(413, 'the request is too large, or does not say its length')
}

async function uploadsOf(request: IncomingMessage): Promise<Upload[]> {
  refuseLongerThan(MAX_IMPORT_BYTES + FORM_OVERHEAD_BYTES, request)
  const headers = { 'content-type': request.headers['content-type'] ?? '' }
  const form = await new Response(await buffer(request), { headers }).formData().catch(() => {
    throw new HttpError(400, 'the request is malformed')
  })
  const files = form.getAll('file').filter((file) => typeof file !== 'string')
  return Promise.all(files.map(async (file) => ({ name: file.name, bytes: Buffer.from(await file.arrayBuffer()) })))
}

async function bodyOf<Body>(request: IncomingMessage, schema: z.ZodMiniType<Body>): Promise<Body> {
  refuseLongerThan(MAX_BODY_BYTES, request)
  const { data } = schema.safeParse(await json(request).catch(() => undefined))
  if (!data) throw new HttpError(400, 'the request is malformed')
  return data
}

/** A pack with faults opens, so that they can be mended. A file that cannot be read, or is no pack, does not. */
function refuseOtherFiles(pack: string, root: string): void {
  const text = readText(pack)
  let kind: string | undefined
  try {
    confine(root, basename(pack))
  } catch {
    throw fileError(pack, 'this is a hidden file, or a link that leads out of its folder')
  }
  try {
    kind = kindOf(parse(text))
  } catch {
    // Nested too deeply to parse, which the page reports.
  }
  if (kind && kind !== 'pack')
    throw fileError(pack, `this is a ${kind}. Name the pack that uses it, such as content.json`)
}

export interface EditorOptions {
  /** The endings of a host's own kinds of rig, such as `.glb`. */
  readonly rigKinds?: readonly string[]
  /** The endings of stories for a host's own engine, such as `.yarn`. */
  readonly storyKinds?: readonly string[]
}

/** Serves the built page in `page`, the pack's folder, and the routes that read, check and save its files. */
export function createEditor(pack: string, page: string, kinds: EditorOptions = {}): Handler {
  const [root, file] = [dirname(resolve(pack)), basename(pack)]
  refuseOtherFiles(pack, root)
  const info: PackInfo = { id: hashOf(join(realpathSync(root), file)), folder: basename(root), file }
  const changes = new Changes(root)

  async function answer(request: IncomingMessage, url: URL): Promise<unknown> {
    const path = url.searchParams.get('path') ?? ''
    const language = url.searchParams.get('language') ?? ''
    switch (`${request.method} ${url.pathname}`) {
      case 'GET /api/pack':
        return info
      case 'GET /api/files':
        return listStored(root)
      case 'GET /api/file':
        changes.watch(path)
        return readStored(root, path)
      case 'PUT /api/file':
        return saveStored(root, path, await bodyOf(request, saveSchema))
      case 'DELETE /api/file':
        moveToTrash(root, path)
        return null
      case 'POST /api/import':
        return importFiles(root, await uploadsOf(request))
      case 'GET /api/strings':
        return exportStrings(join(root, file), language, path, url.searchParams.get('from') ?? '')
      case 'POST /api/strings':
        refuseLongerThan(MAX_TRANSLATION_BYTES, request)
        return mergeStrings(join(root, file), language, path, await buffer(request))
      case 'POST /api/check': {
        const { files, ...findings } = checkPack(root, file, await bodyOf(request, checkSchema), kinds)
        for (const read of files) changes.watch(read)
        return findings
      }
      default:
        throw new HttpError(404, 'there is no such route')
    }
  }

  return async (request, response, url) => {
    const [media] = MEDIA_PREFIX.exec(url.pathname) ?? []
    if (media) {
      changes.watch(pathIn(url, media))
      return sendPackFile(request, response, root, pathIn(url, media))
    }
    if (url.pathname === '/api/changes') return changes.stream(response)
    if (!url.pathname.startsWith('/api/')) {
      response.setHeader('Content-Security-Policy', PAGE_POLICY)
      return sendFile(request, response, page, pathIn(url, '/') || 'index.html')
    }
    const body = JSON.stringify(await answer(request, url))
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' }).end(body)
  }
}
