import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished, vi } from 'vitest'
import { serveLoopback } from '../../src/adapters/node/loopback.js'
import { ContentError, formatFault } from '../../src/assets/fault.js'

export const STARTER = fileURLToPath(new URL('../../src/apps/cli/starter', import.meta.url))

export const starterFile = (name) => readFileSync(join(STARTER, name))

export const rig = (kind, more = {}) => ({ version: 1, kind, parts: [{ name: 'body', box: [10, 10] }], ...more })
export const sequence = (more = {}) => ({ version: 1, duration: 4, ...more })
export const track = (binding, property, value = 1) => ({ binding, property, keys: [{ time: 0, value }] })

export const bytesOf = (content) =>
  typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content, null, 2)

/** A folder that lasts for one test. An object is written as JSON. */
export function folderWith(files = {}, { starter = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'cradl é #'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  if (starter) cpSync(STARTER, folder, { recursive: true })
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), bytesOf(content))
  }
  return folder
}

/** A server that lasts for one test. */
export async function serve(handler) {
  const server = await serveLoopback(handler)
  onTestFinished(server.close)
  return server.url
}

export async function settled(load) {
  await vi.waitUntil(() => load.status !== 'pending', { interval: 2, timeout: 30_000 })
  return load
}

/** The lines of the ContentError that `read` throws. */
export function faultsFrom(read) {
  try {
    read()
    return []
  } catch (error) {
    if (error instanceof ContentError) return error.faults.map(formatFault)
    throw error
  }
}
