import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { PassThrough } from 'node:stream'

const START_LIMIT_MS = 60_000

async function fetchText(url: URL): Promise<string> {
  const response = await fetch(url)
  assert.equal(response.status, 200, `${url} answered ${response.status}`)
  return response.text()
}

/** Starts an installed `cradl` server, and fetches its page, the page's scripts and the named files. */
export async function checkServes(project: string, args: string[], files: string[] = []): Promise<void> {
  const server = spawn(join(project, 'node_modules/.bin/cradl'), args, { cwd: project, timeout: START_LIMIT_MS })
  const closed = once(server, 'close')
  const output = new PassThrough()
  for (const stream of [server.stdout, server.stderr]) stream.pipe(output, { end: false })
  closed.then(() => output.end())
  try {
    let printed = ''
    for await (const line of createInterface(output)) {
      printed += `${line}\n`
      if (line.includes('http://')) break
    }
    const address = printed.match(/http:\/\/(127\.0\.0\.1|localhost):\d+\S*/)?.[0]
    assert(address, `cradl ${args.join(' ')} printed no loopback address:\n${printed}`)
    const page = await fetchText(new URL(address))
    const scripts = [...page.matchAll(/<script[^>]* src="([^"]+)"/g)].map(([, source]) => source)
    assert.notEqual(scripts.length, 0, `${address} names no script`)
    for (const file of [...scripts, ...files]) await fetchText(new URL(file, address))
  } finally {
    server.kill()
    await closed
  }
}
