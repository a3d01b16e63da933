import { type Json, type JsonObject, objectsIn } from '../../../assets/json-edit/tree.js'
import { SCREEN } from '../../../sequence/names.js'
import { setKey } from '../sequence/edits.js'
import { findTrack, itemAt, removeWhere, tidy, timeOf } from '../sequence/lists.js'
import { trackValueAt } from '../sequence/values.js'
import { edit } from '../state/editing.js'
import { lengthFrom } from './keys.js'

const LETTERBOX_SECONDS = 0.5

/** Keys a screen effect from one value to another, and leaves all that comes before as it was. */
function addRamp(
  data: JsonObject,
  property: string,
  time: number,
  end: number,
  values: readonly [Json, Json],
): JsonObject[] {
  const track = findTrack(data, SCREEN, property)
  const justBefore = tidy(time - 0.001)
  const earlier = track ? trackValueAt({ ...track }, justBefore) : 0
  if (justBefore >= 0 && earlier !== values[0]) {
    const previous = objectsIn(track?.keys).findLast((key) => timeOf(key) <= justBefore)
    const level =
      previous?.value === earlier ? previous : setKey(data, SCREEN, property, previous ? justBefore : 0, earlier)
    level.ease = 'hold'
  }
  removeWhere(track?.keys, (key) => timeOf(key) > justBefore && timeOf(key) < end)
  return [setKey(data, SCREEN, property, time, values[0]), setKey(data, SCREEN, property, end, values[1])]
}

export function addFadeIn(time: number): void {
  edit('Add fade', (data) => addRamp(data, 'fade', time, tidy(time + lengthFrom(time, 1)), [1, 0]))
}

/** Brings the bars in at the playhead, or takes them away if they are in. */
export function addLetterbox(time: number): void {
  edit('Add letterbox', (data) => {
    const track = findTrack(data, SCREEN, 'letterbox')
    if (time === 0 && !itemAt(track?.keys, 0)) return [setKey(data, SCREEN, 'letterbox', 0, 1)]
    const now = track ? trackValueAt({ ...track }, time) : 0
    return addRamp(data, 'letterbox', time, tidy(time + LETTERBOX_SECONDS), [now, now === 1 ? 0 : 1])
  })
}
