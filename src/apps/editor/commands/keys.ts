import { type Json, objectsAt } from '../json/tree.js'
import { setKey, setKeyOn } from '../sequence/edits.js'
import { findIn, findTrack, isKeyed, kindOf, tidy } from '../sequence/lists.js'
import { snapTime } from '../sequence/snap.js'
import { trackValueAt } from '../sequence/values.js'
import { edit } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { duration, playhead, playing, seek, selection, timeStep } from '../state/view.js'

/** The time at which an edit lands. A playhead that playback left between two steps is moved onto one. */
export function keyTime(): number {
  const time = playhead.value
  const settled = !playing.value && tidy(time) === time
  seek(settled ? time : Math.min(duration.value, snapTime(time, timeStep())))
  return playhead.value
}

/** Sets a key at the playhead. A camera's property that has no track is set for good instead, unless `keyed`. */
export function setProperty(binding: string, property: string, value: Json, keyed = false): void {
  const time = keyTime()
  edit(`Set ${binding} ${property}`, (data) => {
    const camera = findIn(data, 'cameras', binding)
    if (camera && !keyed && !findTrack(data, binding, property)) camera[property] = value
    else setKey(data, binding, property, time, value)
  })
}

/** Keys every selected track at the playhead, with the value that it has there. */
export function keySelection(): void {
  const paths = selection.value.paths.filter((path) => isKeyed(kindOf(path.slice(0, 2))))
  if (paths.length === 0) notify('Select a track to key it.')
  else {
    const time = keyTime()
    edit('Add key', (data) => {
      const tracks = new Set(
        objectsAt(
          data,
          paths.map((path) => path.slice(0, 2)),
        ),
      )
      return [...tracks].map((track) => setKeyOn(track, time, trackValueAt(track, time)))
    })
  }
}
