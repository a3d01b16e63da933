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

async function drawWaveform(url: string): Promise<Waveform> {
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

export interface VideoFacts {
  readonly seconds: number
  /** False for a WebM that is only a sound. */
  readonly hasPicture: boolean
}

/** Undefined if this browser cannot play the file. */
export function probeVideo(url: string): Promise<VideoFacts | undefined> {
  const video = document.createElement('video')
  return new Promise<VideoFacts | undefined>((resolve) => {
    // A recorded WebM may not say how long it is.
    video.onloadedmetadata = () =>
      resolve({ seconds: Number.isFinite(video.duration) ? video.duration : 0, hasPicture: video.videoWidth > 0 })
    video.onerror = () => resolve(undefined)
    Object.assign(video, { preload: 'metadata', src: url })
  }).finally(() => {
    video.removeAttribute('src')
    video.load()
  })
}

/** Reads each file once. Gives undefined until then, and for good if it cannot be read, which validation reports. */
function readOnce<Value>(read: (url: string) => Promise<Value>): (path: string) => Value | undefined {
  const results = new Map<string, { readonly url: string; readonly value: Signal<Value | undefined> }>()
  return (path) => {
    const url = mediaUrl(path)
    let result = results.get(path)
    if (result?.url !== url) {
      const value = signal<Value>()
      result = { url, value }
      results.set(path, result)
      read(url).then(
        (found) => (value.value = found),
        () => {},
      )
    }
    return result.value.value
  }
}

export const waveformOf = readOnce(drawWaveform)
export const videoOf = readOnce(probeVideo)
