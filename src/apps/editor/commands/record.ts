import { listIn } from '../../../assets/json-edit/tree.js'
import { AXES } from '../../../sequence/names.js'
import { removeWhere, tidy } from '../sequence/lists.js'
import { fitPath, pointOf, type Sample } from '../sequence/recording.js'
import { walkingClips } from '../sequence/walking.js'
import { edit } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { clipsOf } from '../state/rigs.js'
import { duration } from '../state/view.js'
import { fromOrigin, keyTime } from './keys.js'

/** Makes recorded movement the binding's path from the playhead on, in place of whatever moved it before. */
export function addRecordedPath(binding: string, samples: readonly Sample[]): void {
  const path = fitPath(samples)
  if (!path) {
    notify('Nothing moved, so nothing was recorded.')
    return
  }
  const start = keyTime() - samples[0].time
  edit('Record', (data) => {
    const points = path.points.map(([x, y, z]) => pointOf(fromOrigin(data, { x, y, z })))
    const keys = path.keys.map(({ time, value }) => ({ time: Math.max(0, tidy(start + time, 2)), value }))
    const entry = { binding, points, ...walkingClips(clipsOf(binding)), keys }
    removeWhere(data.paths, (other) => other.binding === binding)
    removeWhere(
      data.tracks,
      (track) => track.binding === binding && AXES.slice(0, points[0].length).includes(String(track.property)),
    )
    listIn(data, 'paths').push(entry)
    data.duration = Math.max(duration.value, keys[keys.length - 1].time)
    return [entry]
  })
  notify(`Recorded a path of ${path.points.length} points and ${path.keys.length} keys for ${binding}.`)
}
