import { basename, dirname, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { diskSource } from '../../adapters/node/disk.js'
import { readText } from '../../adapters/node/files.js'
import { confine, pathIn, sendFile, sendPackFile } from '../../adapters/node/folder.js'
import { type Handler, parsePort, serveLoopback } from '../../adapters/node/loopback.js'
import { builtPage, packFile } from '../../adapters/node/pages.js'
import { UsageError } from '../../adapters/node/usage.js'
import { validateOnDisk } from '../../adapters/node/validate.js'
import { parsePack } from '../../assets/pack-read.js'
import type { Report } from '../../assets/validate/index.js'
import { withRigKinds } from './rig-kinds.js'
import { printFindings } from './validate.js'

const PREFERRED_PORT = 4700
const PACK_PREFIX = '/pack/'

export async function run(args: string[]): Promise<void> {
  const options = { port: { type: 'string' }, 'rig-kinds': { type: 'string' } } as const
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options })
  const rigKinds = values['rig-kinds']
  if (positionals.length > 1) throw new UsageError('name one pack, or none for the game')
  if (positionals.length === 0 && rigKinds !== undefined) throw new UsageError('--rig-kinds needs a pack')
  const port = parsePort(values.port)
  const pack = positionals.length === 0 ? undefined : packFile(positionals[0])
  if (pack !== undefined) {
    // Only a fault in the pack itself leaves nothing to play. The runtime goes on without any other file.
    parsePack(readText(pack), pack)
    if (rigKinds === undefined) printFindings(inspect(pack, []))
  }
  const handler =
    pack === undefined
      ? pageHandler(builtPage('game'))
      : await withRigKinds(rigKinds, (endings) => playerHandler(builtPage('player'), pack, endings))
  const { url } = await serveLoopback(handler, { port, preferredPort: PREFERRED_PORT })
  console.log(url)
  console.error(`Open that address to play ${pack ?? 'the game'}. Ctrl+C stops the server.`)
}

function pageHandler(page: string): Handler {
  return (request, response, url) => sendFile(request, response, page, pathIn(url, '/') || 'index.html')
}

/** Serves the player's page, the pack's folder under /pack/, and the pack's name and present findings as /pack.json. */
export function playerHandler(page: string, pack: string, rigKinds: readonly string[] = []): Handler {
  const [folder, file] = [dirname(resolve(pack)), basename(pack)]
  const servePage = pageHandler(page)
  return (request, response, url) => {
    if (url.pathname.startsWith(PACK_PREFIX)) return sendPackFile(request, response, folder, pathIn(url, PACK_PREFIX))
    if (url.pathname !== '/pack.json') return servePage(request, response, url)
    const { faults, warnings } = inspect(pack, rigKinds)
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
    response.end(JSON.stringify({ name: basename(folder), file, faults, warnings }))
  }
}

/** The pack's faults, and the files that a host could serve but this server will not. */
function inspect(pack: string, rigKinds: readonly string[]): Report {
  const folder = dirname(resolve(pack))
  const report = validateOnDisk([basename(pack)], diskSource(folder), { rigKinds })
  const cause = "cradl play serves no file that is hidden or outside the pack's folder, by a link or otherwise"
  const unserved = report.files.filter((file) => !isServed(folder, file)).map((file) => ({ file, place: '', cause }))
  return { ...report, faults: [...report.faults, ...unserved] }
}

function isServed(folder: string, file: string): boolean {
  try {
    confine(folder, file)
    return !file.startsWith('../')
  } catch {
    return false
  }
}
