import { type Signal, signal } from '@preact/signals'
import { mediaUrl } from '../state/pack.js'

export interface Waveform {
  readonly seconds: number
  readonly viewBox: string
  readonly outline: string
}

const COLUMNS = 400
/** Plenty for a picture, and quick to decode. */
const SAMPLE_RATE = 8000
const waveforms = new Map<string, Signal<Waveform | undefined>>()

async function draw(url: string): Promise<Waveform> {
  const bytes = await (await fetch(url)).arrayBuffer()
  const buffer = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes)
  const peaks = new Array<number>(COLUMNS).fill(0)
  buffer.getChannelData(0).forEach((sample, index) => {
    const column = Math.floor((index / buffer.length) * COLUMNS)
    peaks[column] = Math.max(peaks[column], Math.abs(sample))
  })
  const loudest = Math.max(...peaks, 0.01)
  const edge = (sign: number): string[] =>
    peaks.map((peak, column) => `${column} ${((sign * peak) / loudest).toFixed(2)}`)
  return {
    seconds: buffer.duration,
    viewBox: `0 -1 ${COLUMNS - 1} 2`,
    outline: `M${[...edge(-1), ...edge(1).reverse()].join('L')}z`,
  }
}

/** Undefined until the file is decoded, and for good if it cannot be, which validation reports. */
export function waveformOf(path: string): Waveform | undefined {
  const url = mediaUrl(path)
  const waveform = waveforms.get(url) ?? signal<Waveform>()
  if (!waveforms.has(url)) {
    waveforms.set(url, waveform)
    draw(url).then(
      (drawn) => (waveform.value = drawn),
      () => {},
    )
  }
  return waveform.value
}
