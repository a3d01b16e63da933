import type { MediaFile } from './media-file.js'
import { createMediaPlayer, type MediaPlayer } from './media-player.js'

/** An element can be given to Web Audio only once, for good. */
const sources = new WeakMap<HTMLMediaElement, MediaElementAudioSourceNode>()

/** Plays a long sound into the node, until the signal aborts. */
export function playStream(file: MediaFile, destination: AudioNode, signal: AbortSignal): MediaPlayer {
  const context = destination.context as AudioContext
  const player = createMediaPlayer({
    ...file,
    take() {
      let element = file.take()
      // One that belongs to a context which the host has closed is of no more use.
      if ((sources.get(element)?.context ?? context) !== context) element = file.take()
      return element
    },
  })
  const source = sources.get(player.element) ?? context.createMediaElementSource(player.element)
  sources.set(player.element, source)
  source.connect(destination)
  signal.addEventListener('abort', () => {
    source.disconnect()
    player.dispose()
  })
  return player
}
