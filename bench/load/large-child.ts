// Builds a large pack, then loads its story and one language over HTTP as a game would, and prints what that cost.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { loadPack } from 'cradl/built'
import { ink } from 'cradl/ink'
import { buildPack } from '../../src/adapters/node/build/build-pack.js'
import { PackFolder } from '../../src/adapters/node/build/pack-folder.js'
import { writeBuild } from '../../src/adapters/node/build/write-build.js'
import { pathIn, sendFile } from '../../src/adapters/node/folder.js'
import { serveLoopback } from '../../src/adapters/node/loopback.js'

export interface LargeCost {
  /** Processor time. */
  readonly buildMs: number
  readonly loadMs: number
  /** In order, so the manifest is the first. */
  readonly fetched: readonly (readonly [file: string, bytes: number])[]
}

const [pack, out] = process.argv.slice(2)
const msSince = (start: NodeJS.CpuUsage): number => {
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

function build(): number {
  const start = process.cpuUsage()
  const folder = new PackFolder(pack)
  writeBuild(folder, buildPack(folder), out)
  return msSince(start)
}

const buildMs = build()
const fetched: [string, number][] = []
const server = await serveLoopback((request, response, url) => {
  const file = pathIn(url, '/')
  fetched.push([file, statSync(join(out, file)).size])
  return sendFile(request, response, out, file)
})
const start = process.cpuUsage()
const { content, loader } = await loadPack(`${server.url}content.json`)
const loads = [loader.language('ru', content.languages?.ru ?? ''), loader.story('story.ink', ink)]
while (loads.some(({ status }) => status === 'pending')) await new Promise((resolve) => setTimeout(resolve, 5))
const loadMs = msSince(start)
await server.close()
const failed = loads.find(({ error }) => error)
if (failed) throw new Error(failed.error)
console.log(JSON.stringify({ buildMs, loadMs, fetched } satisfies LargeCost))
