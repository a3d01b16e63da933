import type { Page } from '@playwright/test'

/** A moment, as the time on the clock of each audio context in the page. */
export type Mark = number[]

/** What one context sent to the speakers. `start` is on its clock. */
export interface Recording {
  rate: number
  start: number
  left: Float32Array
  right: Float32Array
  peak: number
}

declare global {
  const tap: {
    mark(): Mark
    /** Every sample between two moments, of the loudest context. It throws if nothing was recorded. */
    between(from: Mark, to?: Mark): Promise<Recording>
    /** Records what comes next, from the moment at which a context runs. */
    listen(seconds?: number): Promise<Recording>
  }
}

/** Records all that the page sends to the speakers, and gives it the global `tap`. Call it before `goto`. */
export const installTap = (page: Page) => page.addInitScript(tapSpeakers)

/** The highest sample of the next stretch of output. Silence is exactly 0. */
export const peakOf = (page: Page, seconds = 0.2) =>
  page.evaluate(async (length) => (await tap.listen(length)).peak, seconds)

/** Runs in the page. A worklet hears every sample, even through a stall, where an AnalyserNode hears only glimpses. */
function tapSpeakers() {
  const BLOCK = 1024
  const processor = `registerProcessor('tap', class extends AudioWorkletProcessor {
    samples = new Float32Array(${BLOCK * 2})
    filled = 0
    reached = 0
    process([[left, right]]) {
      // Chromium leaves currentFrame a quantum behind while the page's thread holds the graph.
      this.reached = Math.max(this.reached, currentFrame) + 128
      if (left) { this.samples.set(left, this.filled); this.samples.set(right, ${BLOCK} + this.filled) }
      if ((this.filled += 128) < ${BLOCK}) return true
      this.port.postMessage({ frame: this.reached - ${BLOCK}, samples: this.samples.some(Boolean) && this.samples })
      this.samples.fill(0)
      this.filled = 0
      return true
    }
  })`
  const lines = []
  const speakersOf = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'destination').get
  const pause = () => new Promise((resolve) => setTimeout(resolve, 10))

  function open(context) {
    const line = { context, bus: new GainNode(context), blocks: [], reached: 0 }
    line.bus.connect(speakersOf.call(context))
    lines.push(line)
    context.audioWorklet.addModule(URL.createObjectURL(new Blob([processor], { type: 'text/javascript' }))).then(() => {
      const node = new AudioWorkletNode(context, 'tap', { channelCount: 2, channelCountMode: 'explicit' })
      line.bus.connect(node).connect(speakersOf.call(context))
      node.port.onmessage = ({ data }) => {
        line.reached = data.frame + BLOCK
        if (data.samples) line.blocks.push(data)
      }
    })
    return line
  }

  Object.defineProperty(AudioContext.prototype, 'destination', {
    get() {
      return (lines.find(({ context }) => context === this) ?? open(this)).bus
    },
  })

  async function read(line, start, end) {
    const rate = line.context.sampleRate
    const [first, last] = [start, end].map((time) => Math.round(time * rate))
    while (line.reached < last && line.context.state === 'running') await pause()
    const left = new Float32Array(Math.max(0, Math.min(last, line.reached) - first))
    const right = new Float32Array(left.length)
    let peak = 0
    for (const { frame, samples } of line.blocks) {
      for (let at = Math.max(first, frame); at < Math.min(first + left.length, frame + BLOCK); at++) {
        left[at - first] = samples[at - frame]
        right[at - first] = samples[BLOCK + at - frame]
        peak = Math.max(peak, Math.abs(left[at - first]), Math.abs(right[at - first]))
      }
    }
    return { rate, start, left, right, peak }
  }

  const mark = () => lines.map(({ context }) => context.currentTime)

  async function between(from, to = mark()) {
    const all = await Promise.all(to.map((end, index) => read(lines[index], from[index] ?? 0, end)))
    const [loudest] = all.filter(({ left }) => left.length > 0).sort((one, other) => other.peak - one.peak)
    if (!loudest) throw new Error('No audio context ran, so its silence would prove nothing.')
    return loudest
  }

  async function listen(seconds = 0.2) {
    const live = ({ context, reached }) => context.state === 'running' && reached > 0
    while (!lines.some(live)) await pause()
    const from = mark()
    while (lines.some((line, index) => live(line) && line.context.currentTime < from[index] + seconds)) await pause()
    return between(from)
  }

  Object.assign(window, { tap: { mark, between, listen } })
}
