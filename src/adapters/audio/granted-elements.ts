import { onGesture } from './gestures.js'

/** Enough for a crossfade, and for the next scene's file. */
const KEPT = 4

const granted: Record<'audio' | 'video', HTMLMediaElement[]> = { audio: [], video: [] }

/**
 * Safari allows sound for each element apart, once that has been loaded or played within a gesture. So some are made
 * ready in each gesture, for files that open later.
 */
export function keepGrantedElements(tag: 'audio' | 'video', signal: AbortSignal): void {
  onGesture(() => {
    while (granted[tag].length < KEPT) granted[tag].push(document.createElement(tag))
    for (const element of granted[tag]) element.load()
  }, signal)
}

export function newMediaElement<Tag extends 'audio' | 'video'>(tag: Tag): HTMLElementTagNameMap[Tag] {
  return (granted[tag].pop() as HTMLElementTagNameMap[Tag] | undefined) ?? document.createElement(tag)
}
