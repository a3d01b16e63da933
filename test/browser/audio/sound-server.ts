import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'

const RATE = 44_100

function wav(seconds, frameAt) {
  const frames = Math.round(seconds * RATE)
  const file = Buffer.alloc(44 + frames * 4)
  file.write('RIFF....WAVEfmt ')
  file.write('data', 36)
  const header = { 4: file.length - 8, 16: 16, 20: 0x2_0001, 24: RATE, 28: RATE * 4, 32: 0x10_0004, 40: frames * 4 }
  for (const [at, value] of Object.entries(header)) file.writeUInt32LE(value, Number(at))
  for (let frame = 0; frame < frames; frame++) {
    for (const [side, sample] of frameAt(frame / RATE).entries()) {
      file.writeInt16LE(Math.round(sample * 32_767), 44 + frame * 4 + side * 2)
    }
  }
  return file
}

const sine = (hertz, time) => 0.2 * Math.sin(2 * Math.PI * hertz * time)

function fileNamed(name) {
  const [, hertz, seconds] = /tone-(\d+)-([\d.]+)\.wav$/.exec(name) ?? []
  if (hertz) return wav(seconds, (time) => [sine(hertz, time), sine(hertz, time)])
  if (name.endsWith('clock.wav')) return wav(20, (time) => [(0.2 * time) / 20, 0.2])
  if (name.startsWith('garbage.')) return Buffer.from('<!doctype html><p>Not a sound.')
  const [video] = /clock\.(webm|mp4)$/.exec(name) ?? []
  return video && readFileSync(new URL(`../video/${video}`, import.meta.url))
}

/**
 * Serves sounds that can be told apart at the output, all at a level of 0.2, and the ways in which a file goes wrong:
 * - `tone-HERTZ-SECONDS.wav` is a sine.
 * - `clock.wav` lasts 20 s. Its right channel is steady and its left one rises, so their ratio gives the position.
 * - `clock.webm` and `clock.mp4` last 12 s, and their red rises by 20 a second.
 * - `held-…` is any of those once `/release` has been fetched. Until then it hangs, as `half-…` does after half of it.
 * - `whole-…` is served with no regard for ranges.
 * - `garbage.…` is no audio, `cut.wav` loses its connection, and anything else is a 404.
 */
export async function serveSounds() {
  const held = []
  const open = new Set()
  const files = new Map()
  const requests = []
  let released = false
  const server = createServer(async (request, response) => {
    const name = request.url.slice(1)
    open.add(name)
    requests.push(name)
    released ||= name === 'release'
    response.on('close', () => open.delete(name))
    response.setHeader('Access-Control-Allow-Origin', '*')
    if (name === 'release') for (const release of held.splice(0)) release()
    if (name.startsWith('held-') && !released) await new Promise((resolve) => held.push(resolve))
    if (name === 'cut.wav') return response.destroy()
    if (!files.has(name)) files.set(name, fileNamed(name))
    const file = files.get(name)
    if (!file) return response.writeHead(name === 'release' ? 204 : 404).end()
    const range = !name.startsWith('whole-') && /\d+/.exec(request.headers.range ?? '')
    const from = Number(range || 0)
    response.setHeader('Content-Length', file.length - from)
    if (range) response.writeHead(206, { 'Content-Range': `bytes ${from}-${file.length - 1}/${file.length}` })
    const half = name.startsWith('half-') && !released ? Math.max(from, file.length >> 1) : file.length
    response.write(file.subarray(from, half))
    if (half < file.length) await new Promise((resolve) => held.push(resolve))
    response.end(file.subarray(half))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    /** The requests that are neither answered nor cancelled. */
    open,
    requests,
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}
