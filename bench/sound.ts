import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createServer as createHttpServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Browser, chromium } from '@playwright/test'
import { createServer } from 'vite'
import { ROOT } from '../scripts/root.js'
import { chromiumLaunchOptions } from '../test/browser/chromium.js'
import { check } from './check.js'

const SECONDS = 600
/** 20 Mbit/s. */
const BYTES_PER_SECOND = 2_500_000
const CHUNK = 50_000

function encode(name: string, seconds: number): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'cradl-sound-'))
  const source = `-loglevel error -f lavfi -i sine=440:d=${seconds} -ac 2 -b:a 128k -compression_level 9`
  execFileSync('ffmpeg', [...source.split(' '), join(folder, name)])
  const file = readFileSync(join(folder, name))
  rmSync(folder, { recursive: true })
  return file
}

const files: Record<string, Buffer> = { '/long.mp3': encode('long.mp3', SECONDS), '/bed.mp3': encode('bed.mp3', 1) }
let sent = 0
const sounds = createHttpServer(async (request, response) => {
  const file = files[request.url ?? '']
  const range = /\d+/.exec(request.headers.range ?? '')
  const from = Number(range ?? 0)
  response.writeHead(range ? 206 : 200, {
    'Access-Control-Allow-Origin': '*',
    'Content-Length': file.length - from,
    ...(range && { 'Content-Range': `bytes ${from}-${file.length - 1}/${file.length}` }),
  })
  for (let at = from; at < file.length && !response.destroyed; at += CHUNK) {
    response.write(file.subarray(at, at + CHUNK))
    sent += Math.min(CHUNK, file.length - at)
    await sleep((CHUNK / BYTES_PER_SECOND) * 1000)
  }
  response.end()
})
await once(sounds.listen(0, '127.0.0.1'), 'listening')
const soundsUrl = `http://127.0.0.1:${(sounds.address() as AddressInfo).port}/`

/** The proportional set size of all of the browser's processes, in MB. Linux alone reports it. */
async function memoryOf(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
  const sizeOf = ({ id }: { id: number }): number =>
    ['Pss_Anon', 'Pss_Shmem']
      .map((field) => readFileSync(`/proc/${id}/smaps_rollup`, 'utf8').match(`${field}: +(\\d+)`)?.[1])
      .reduce((sum, kilobytes) => sum + Number(kilobytes) * 1024, 0)
  return processInfo.reduce((sum, process) => sum + sizeOf(process), 0) / 1e6
}

async function measure(
  site: string,
  streamAboveSeconds: number,
): Promise<{ seconds: number; share: number; atStart: number; atEnd: number }> {
  // A private window would keep its HTTP cache in memory, where a player's is on the disk.
  const profile = await chromium.launchPersistentContext('', chromiumLaunchOptions())
  const browser = profile.browser() as Browser
  const page = await profile.newPage()
  await page.goto(`${site}test/browser/audio/page.html?sounds=${soundsUrl}`)
  await page.keyboard.press('KeyQ')
  await page.evaluate(`(async () => {
    window.host = tools.createHost({
      audio: { streamAboveSeconds: ${streamAboveSeconds} },
      ambience: [{ id: 'bed', category: 'Ambience.Bed', sound: 'bed.mp3' }],
    })
    const meter = new AnalyserNode(Howler.ctx)
    const samples = new Float32Array(meter.fftSize)
    host.audio.master.connect(meter)
    window.sounding = () => (meter.getFloatTimeDomainData(samples), samples.some(Boolean))
    const { play } = HTMLMediaElement.prototype
    HTMLMediaElement.prototype.play = function () { return play.call(window.stream = this) }
    host.arrive()
    await tools.until(sounding)
    host.cradl.removeAmbience('bed')
    await tools.wait(3)
  })()`)
  await page.requestGC()
  const before = await memoryOf(browser)
  sent = 0
  const asked = performance.now()
  await page.evaluate(`host.cradl.playMusic('long.mp3'), tools.until(sounding)`)
  const [seconds, share] = [(performance.now() - asked) / 1000, sent / files['/long.mp3'].length]
  await sleep(3000)
  const atStart = (await memoryOf(browser)) - before
  // A browser keeps some of what it has played, so a stream is played to its end, at the highest rate there is.
  await page.evaluate(
    `window.stream && (stream.playbackRate = 16, tools.until(() => stream.currentTime > ${SECONDS - 10}))`,
  )
  await page.requestGC()
  await sleep(1000)
  const atEnd = (await memoryOf(browser)) - before
  await profile.close()
  return { seconds, share, atStart, atEnd }
}

const vite = await createServer({ configFile: join(ROOT, 'test/browser/vite.config.ts'), logLevel: 'warn' })
const site = (await vite.listen()).resolvedUrls?.local[0] ?? ''
const streamed = await measure(site, 90)
const decoded = await measure(site, Number.POSITIVE_INFINITY)
sounds.close()
await vite.close()

console.log('A ten-minute stereo MP3 at 128 kbit/s, over a 20 Mbit/s link:')
for (const [name, { seconds, share, atStart, atEnd }] of Object.entries({ streamed, decoded })) {
  console.log(
    `${name}: heard after ${seconds.toFixed(2)} s, with ${Math.round(share * 100)}% sent; ${atStart.toFixed(1)} MB at its start and ${atEnd.toFixed(1)} MB at its end`,
  )
}
check('memory of the stream', Math.max(streamed.atStart, streamed.atEnd), '<', 20, ' MB')
check('share sent when it is first heard', streamed.share * 100, '<', 50, '%')
