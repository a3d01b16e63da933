import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { expect, test } from '@playwright/test'
import { pathIn } from '../../src/adapters/node/folder.js'

const FILES = { 'ship.svg': 'src/apps/cli/starter/ships/kite.svg', 'film.webm': 'test/browser/video/clock.webm' }

test('a slow picture and a slow video count what arrives, and a retry picks their downloads up', async ({ page }) => {
  const requests = []
  const server = createServer((request, response) => {
    const bytes = readFileSync(FILES[pathIn(new URL(request.url, 'http://127.0.0.1'), '/')])
    response
      .writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Length': bytes.length })
      .write(bytes.subarray(0, 200))
    requests.push(() => response.end(bytes.subarray(200)))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  try {
    await page.goto('/test/browser/pixi/page.html')
    await page.evaluate(`(async () => {
      const { createLoader } = await import('/src/assets/index.ts')
      const loader = createLoader({ baseUrl: 'http://127.0.0.1:${(server.address() as { port }).port}/' })
      loader.media.provide('image', (await import('/src/adapters/host/images.ts')).provideImage)
      loader.media.provide('video', (await import('/src/adapters/video/load-video.ts')).provideVideo)
      window.start = () => (window.loads = [loader.rig('ship.svg', 'prop'), loader.video('film.webm')])
      start()
    })()`)
    await expect
      .poll(() => page.evaluate('loads.map((load) => load.received > 0 && load.status)'))
      .toEqual(['pending', 'pending'])
    await page.evaluate('loads.forEach((load) => load.release()), void start()')
    for (const finish of requests) finish()
    await expect.poll(() => page.evaluate('loads.map((load) => load.status)')).toEqual(['done', 'done'])
    expect(requests).toHaveLength(2)
  } finally {
    server.closeAllConnections()
    server.close()
  }
})
